#include "app/lab-files.h"

#include "app/descendants.h"
#include "app/dialogs.h"
#include "app/resources.h"
#include "app/setting-field.h"
#include "app/theory-switch.h"
#include "app/ticker.h"
#include "core/i18n.h"
#include "core/input.h"
#include "lab/file.h"

#define LESSONS LAB_RESOURCES "labs/"
#define LAST_FILE "lab-last-file"     /* on a page */
#define LEFT_BEHIND "lab-left-behind" /* on a page, while the window is trying to close */
#define ASKING "lab-asking"           /* on the window */
#define AWAITED "lab-awaited"         /* on the window: a slow file must not replace a later one */

typedef struct {
    LabWindow *window;
    GFile *file;
    Lab *lab;
    GError *error; /* in place of the lab */
} Opening;

/* A lab on its way into a page, or out of one. */
typedef struct {
    LabPage *page;
    Lab *lab;
    GFile *file;
    GBytes *text;
    gboolean then_close;
} Transfer;

static void transfer_free(Transfer *transfer)
{
    g_object_unref(transfer->page);
    lab_free(transfer->lab);
    g_clear_object(&transfer->file);
    g_bytes_unref(transfer->text);
    g_free(transfer);
}
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Transfer, transfer_free)

static Transfer *transfer_new(LabPage *page, Lab *lab)
{
    return g_memdup2(&(Transfer){.page = g_object_ref(page), .lab = lab}, sizeof(Transfer));
}

static void remember_file(const Transfer *transfer)
{
    g_object_set_data_full(G_OBJECT(transfer->page), LAST_FILE, g_object_ref(transfer->file),
                           g_object_unref);
}

gboolean lab_is_lab_file(GFile *file)
{
    g_autofree char *name = lab_file_name(file);
    g_autofree char *lower = g_ascii_strdown(name, -1);

    /* Windows editors add .txt unseen. */
    return g_str_has_suffix(lower, LAB_FILE_SUFFIX) ||
           g_str_has_suffix(lower, LAB_FILE_SUFFIX ".txt");
}

static Lab *read_lab(GFile *file, GError **error)
{
    g_autofree char *name = lab_file_name(file);
    g_autoptr(GError) cause = NULL;
    g_autoptr(GFileInputStream) stream = g_file_read(file, NULL, &cause);

    return stream ? lab_file_read(G_INPUT_STREAM(stream), name, error)
                  : lab_fail_to_read(name, cause, error);
}

static void on_answer(gpointer data, LabAnswer answer)
{
    g_autoptr(Transfer) transfer = data;

    if (answer == LAB_ANSWER_CANCEL)
        return;
    if (answer == LAB_ANSWER_SAFE) {
        LabWindow *window = lab_window_new(GTK_APPLICATION(g_application_get_default()));
        g_set_object(&transfer->page, lab_window_show_page(window, transfer->lab->page));
        gtk_window_present(GTK_WINDOW(window));
    }
    if (transfer->lab->model)
        g_action_group_change_action_state(G_ACTION_GROUP(g_application_get_default()),
                                           LAB_HIDE_THEORY,
                                           g_variant_new_boolean(transfer->lab->theory_hidden));
    lab_page_load(transfer->page, transfer->lab);
    remember_file(transfer);
}

static void opening_free(Opening *opening)
{
    g_object_unref(opening->window);
    g_object_unref(opening->file);
    g_clear_pointer(&opening->lab, lab_free);
    g_clear_error(&opening->error);
    g_free(opening);
}
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Opening, opening_free)

static gboolean is_awaited(const Opening *opening)
{
    return gtk_window_get_application(GTK_WINDOW(opening->window)) &&
           g_object_get_data(G_OBJECT(opening->window), AWAITED) == opening;
}

static void read_in_thread(GTask *task, gpointer source G_GNUC_UNUSED, gpointer data,
                           GCancellable *cancellable G_GNUC_UNUSED)
{
    Opening *opening = data;

    opening->lab = read_lab(opening->file, &opening->error);
    g_task_return_boolean(task, TRUE);
}

static void show_lab(gpointer data)
{
    g_autoptr(Opening) opening = data;

    if (!is_awaited(opening))
        return;

    LabPage *page = lab_window_show_page(opening->window, opening->lab->page);
    Transfer *transfer = transfer_new(page, g_steal_pointer(&opening->lab));
    transfer->file = g_object_ref(opening->file);
    if (lab_page_has_unsaved(page))
        lab_ask(
            page,
            &(LabPrompt){
                .heading = _("Replace Unsaved Work?"),
                .message = _("The lab is for this page, which holds work that has not been saved."),
                .risky = _("_Discard"),
                .safe = _("Open in a _New Window")},
            on_answer, transfer);
    else
        on_answer(transfer, LAB_ANSWER_RISKY);
}

static void on_read(GObject *source G_GNUC_UNUSED, GAsyncResult *result G_GNUC_UNUSED,
                    gpointer data)
{
    g_autoptr(Opening) opening = data;

    if (!is_awaited(opening))
        return;
    if (!opening->lab) {
        lab_show_error(opening->window, _("Cannot Open the Lab"), opening->error->message);
        return;
    }
    lab_window_build_page(opening->window, opening->lab->page);
    lab_after_a_frame(show_lab, g_steal_pointer(&opening));
}

void lab_open_lab(LabWindow *window, GFile *file)
{
    Opening *opening = g_new(Opening, 1);
    g_autoptr(GTask) task = g_task_new(NULL, NULL, on_read, opening);

    *opening = (Opening){.window = g_object_ref(window), .file = g_object_ref(file)};
    g_object_set_data(G_OBJECT(window), AWAITED, opening);
    g_task_set_task_data(task, opening, NULL);
    g_task_run_in_thread(task, read_in_thread);
}

static void on_saved(gpointer data, const char *failure)
{
    g_autoptr(Transfer) transfer = data;

    if (!gtk_widget_get_root(GTK_WIDGET(transfer->page)))
        return;
    if (failure) {
        lab_show_error(transfer->page, _("Cannot Save the Lab"), failure);
        return;
    }
    lab_page_mark_saved(transfer->page, transfer->lab);
    remember_file(transfer);
    if (transfer->then_close)
        gtk_window_close(GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(transfer->page))));
}

/* The dialog has asked about replacing only the name that was typed. */
static void on_place_chosen(gpointer data, GFile *file)
{
    g_autoptr(Transfer) transfer = data;

    if (!file)
        return;

    g_autofree char *uri = g_file_get_uri(file);
    g_autofree char *longer = g_strconcat(uri, LAB_FILE_SUFFIX, NULL);
    transfer->file = lab_is_lab_file(file) ? g_object_ref(file) : g_file_new_for_uri(longer);
    if (transfer->file != file && g_file_query_exists(transfer->file, NULL)) {
        g_autofree char *name = lab_file_name(transfer->file);
        g_autofree char *failure = g_strdup_printf(
            _("There is already a file “%s”. To replace it, type its whole name."), name);
        on_saved(g_steal_pointer(&transfer), failure);
        return;
    }

    Transfer *saving = g_steal_pointer(&transfer);
    lab_save(saving->page, saving->file, saving->text, on_saved, saving);
}

static void save_page(LabPage *page, gboolean then_close)
{
    g_autoptr(GError) error = NULL;
    GFile *last = g_object_get_data(G_OBJECT(page), LAST_FILE);

    if (!lab_setting_fields_settle(GTK_WIDGET(page)))
        return;

    Transfer *transfer = transfer_new(page, lab_page_save(page));
    transfer->lab->theory_hidden = transfer->lab->model && lab_theory_is_hidden();
    transfer->then_close = then_close;
    transfer->text = lab_file_write(transfer->lab, &error);
    if (error) {
        on_saved(transfer, error->message);
        return;
    }

    g_autofree char *name =
        last ? lab_file_name(last) : g_strconcat(transfer->lab->page, LAB_FILE_SUFFIX, NULL);
    lab_choose_file_to_save(page, _("Save the Lab"), name,
                            last && !g_file_has_uri_scheme(last, "resource") ? last : NULL,
                            on_place_chosen, transfer);
}

void lab_save_lab(LabPage *page)
{
    save_page(page, FALSE);
}

static void forget_answers(gpointer window)
{
    g_autoptr(GPtrArray) pages = lab_descendants(window, LAB_TYPE_PAGE);

    for (guint i = 0; i < pages->len; i++)
        g_object_set_data(pages->pdata[i], LEFT_BEHIND, NULL);
}

static void on_closing_answered(gpointer page, LabAnswer answer)
{
    GtkWindow *window = GTK_WINDOW(gtk_widget_get_root(page));

    g_object_set_data(G_OBJECT(window), ASKING, NULL);
    if (answer == LAB_ANSWER_RISKY) {
        g_object_set_data(page, LEFT_BEHIND, page);
        gtk_window_close(window);
        return;
    }
    forget_answers(window);
    if (answer == LAB_ANSWER_SAFE)
        save_page(page, TRUE);
}

/* An edited board has a question of its own, since it can be saved as a board. */
static gboolean needs_asking(LabPage *page)
{
    return !g_object_get_data(G_OBJECT(page), LEFT_BEHIND) &&
           (LAB_IS_BOARD_PAGE(page) ? lab_instructions_are_unsaved(lab_page_instructions(page))
                                    : lab_page_has_unsaved(page));
}

gboolean lab_allow_closing(LabWindow *window)
{
    g_autoptr(GPtrArray) pages = lab_descendants(window, LAB_TYPE_PAGE);

    if (g_object_get_data(G_OBJECT(window), ASKING))
        return FALSE;
    for (guint i = 0; i < pages->len; i++) {
        if (!needs_asking(pages->pdata[i]))
            continue;

        g_autoptr(Lab) lab = lab_page_save(pages->pdata[i]);
        g_object_set_data(G_OBJECT(window), ASKING, window);
        lab_ask(lab_window_show_page(window, lab->page),
                &(LabPrompt){.heading = _("Save the Lab?"),
                             .message = _("This page has real throws or instructions that are lost "
                                          "unless you save them."),
                             .risky = _("_Discard"),
                             .safe = _("_Save As…")},
                on_closing_answered, pages->pdata[i]);
        return FALSE;
    }
    forget_answers(window);
    return TRUE;
}

static int compare_titles(gconstpointer one, gconstpointer other, gpointer unused G_GNUC_UNUSED)
{
    return g_utf8_collate(one, other);
}

static gboolean add_lesson(gpointer title, gpointer uri, gpointer menu)
{
    g_autoptr(GMenuItem) item = g_menu_item_new(title, NULL);

    g_menu_item_set_action_and_target(item, "win.open-uri", "s", uri);
    g_menu_append_item(menu, item);
    return FALSE;
}

void lab_list_lessons(GMenu *menu)
{
    g_auto(GStrv) names =
        g_resources_enumerate_children(LESSONS, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
    g_autoptr(GTree) lessons = g_tree_new_full(compare_titles, NULL, g_free, g_free);

    for (guint i = 0; names[i]; i++) {
        char *uri = g_strconcat("resource://" LESSONS, names[i], NULL);
        g_autoptr(GFile) file = g_file_new_for_uri(uri);
        g_autoptr(Lab) lab = read_lab(file, NULL);

        g_tree_insert(lessons, g_strdup(lab->title), uri);
    }
    g_tree_foreach(lessons, add_lesson, menu);
}
