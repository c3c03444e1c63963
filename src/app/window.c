#include "app/window.h"

#include "app/board-page.h"
#include "app/descendants.h"
#include "app/dialogs.h"
#include "app/experiment-page.h"
#include "app/export-menu.h"
#include "app/lab-files.h"
#include "app/lazy-page.h"
#include "app/memory.h"
#include "app/menu-focus.h"
#include "app/page-actions.h"
#include "app/projector.h"
#include "app/puzzles-page.h"
#include "app/quiz-page.h"
#include "app/resources.h"
#include "app/shrinker.h"
#include "app/throws-view.h"
#include "core/i18n.h"
#include "experiments/list.h"

enum {
    NUMBERED_PAGES = 9
};

struct _LabWindow {
    AdwApplicationWindow parent;
    AdwViewStack *pages;
    LabBoardPage *board;
    GtkDropTarget *drop_target;
    GMenu *lessons;
    GtkMenuButton *export_button;
};

G_DEFINE_FINAL_TYPE(LabWindow, lab_window, ADW_TYPE_APPLICATION_WINDOW)

LabPage *lab_window_page(LabWindow *self)
{
    GtkWidget *page = lab_real_page(adw_view_stack_get_visible_child(self->pages));
    return LAB_PAGE(LAB_IS_PUZZLES_PAGE(page) ? lab_puzzles_page_show(LAB_PUZZLES_PAGE(page), NULL)
                                              : page);
}

void lab_window_build_page(LabWindow *self, const char *id)
{
    GtkWidget *tab = adw_view_stack_get_child_by_name(self->pages, id);

    lab_real_page(tab ? tab : adw_view_stack_get_child_by_name(self->pages, "puzzles"));
}

LabPage *lab_window_show_page(LabWindow *self, const char *id)
{
    GtkWidget *tab = adw_view_stack_get_child_by_name(self->pages, id);

    if (!tab) {
        tab = adw_view_stack_get_child_by_name(self->pages, "puzzles");
        lab_puzzles_page_show(LAB_PUZZLES_PAGE(lab_real_page(tab)), id);
    }
    adw_view_stack_set_visible_child(self->pages, tab);
    gtk_widget_grab_focus(tab);
    return lab_window_page(self);
}

void lab_window_open(LabWindow *self, GFile *file)
{
    if (lab_is_lab_file(file)) {
        lab_open_lab(self, file);
        return;
    }
    adw_view_stack_set_visible_child(self->pages, GTK_WIDGET(self->board));
    lab_board_page_open(self->board, file);
}

LabBoardPage *lab_window_board_page(LabWindow *self)
{
    return self->board;
}

static void on_file_chosen(gpointer window, GFile *file)
{
    lab_window_open(window, file);
}

static void on_open(GtkWidget *window, const char *name G_GNUC_UNUSED,
                    GVariant *parameter G_GNUC_UNUSED)
{
    lab_choose_file_to_open(window, _("Open a Board or a Lab"), on_file_chosen);
}

static void on_open_uri(GtkWidget *window, const char *name G_GNUC_UNUSED, GVariant *uri)
{
    g_autoptr(GFile) file = g_file_new_for_uri(g_variant_get_string(uri, NULL));
    lab_window_open(LAB_WINDOW(window), file);
}

static void on_save_lab(GtkWidget *window, const char *name G_GNUC_UNUSED,
                        GVariant *parameter G_GNUC_UNUSED)
{
    lab_save_lab(lab_window_page(LAB_WINDOW(window)));
}

/* GTK would build this at every start, and so delay the first frame. */
static void on_shortcuts(GtkWidget *window, const char *name G_GNUC_UNUSED,
                         GVariant *parameter G_GNUC_UNUSED)
{
    GtkApplicationWindow *self = GTK_APPLICATION_WINDOW(window);

    if (!gtk_application_window_get_help_overlay(self)) {
        g_autoptr(GtkBuilder) builder =
            gtk_builder_new_from_resource(LAB_RESOURCES "help-overlay.ui");
        gtk_application_window_set_help_overlay(
            self, GTK_SHORTCUTS_WINDOW(gtk_builder_get_object(builder, "help_overlay")));
    }
    gtk_window_present(GTK_WINDOW(gtk_application_window_get_help_overlay(self)));
}

static void on_instructions(GtkWidget *window, const char *name G_GNUC_UNUSED,
                            GVariant *parameter G_GNUC_UNUSED)
{
    lab_instructions_edit(lab_page_instructions(lab_window_page(LAB_WINDOW(window))));
}

/* Files dropped while real throws are on show are more of them. */
static gboolean on_file_dropped(LabWindow *self, const GValue *list)
{
    g_autoptr(GPtrArray) views = lab_descendants(self, LAB_TYPE_THROWS_VIEW);
    g_autoptr(GListStore) files = g_list_store_new(G_TYPE_FILE);
    const GSList *dropped = g_value_get_boxed(list);
    if (!dropped)
        return FALSE;
    for (const GSList *file = dropped; file; file = file->next)
        g_list_store_append(files, file->data);

    for (guint i = 0; i < views->len; i++)
        if (gtk_widget_get_mapped(views->pdata[i]) && !lab_is_lab_file(dropped->data)) {
            lab_throws_view_open(views->pdata[i], G_LIST_MODEL(files));
            return TRUE;
        }
    lab_window_open(self, dropped->data);
    return TRUE;
}

static gboolean show_page(GtkWidget *window, GVariant *index, gpointer unused G_GNUC_UNUSED)
{
    g_autoptr(GtkSelectionModel) pages = adw_view_stack_get_pages(LAB_WINDOW(window)->pages);
    return g_variant_get_uint32(index) < g_list_model_get_n_items(G_LIST_MODEL(pages)) &&
           gtk_selection_model_select_item(pages, g_variant_get_uint32(index), TRUE);
}

static gboolean forward_to_page(GtkWidget *window, GVariant *action, gpointer unused G_GNUC_UNUSED)
{
    GtkWidget *page = adw_view_stack_get_visible_child(LAB_WINDOW(window)->pages);
    return gtk_widget_activate_action(lab_real_page(page), g_variant_get_string(action, NULL),
                                      NULL);
}

static void on_page_shown(LabWindow *self)
{
    GtkWidget *page = self->pages ? adw_view_stack_get_visible_child(self->pages) : NULL;
    if (page && gtk_widget_get_mapped(page))
        lab_page_take_focus(page);
}

static gboolean close_request(GtkWindow *window)
{
    LabWindow *self = LAB_WINDOW(window);
    if (!lab_allow_closing(self))
        return TRUE;
    if (lab_board_page_may_close(self->board))
        return GTK_WINDOW_CLASS(lab_window_parent_class)->close_request(window);
    adw_view_stack_set_visible_child(self->pages, GTK_WIDGET(self->board));
    return TRUE;
}

static void lab_window_class_init(LabWindowClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    GTK_WINDOW_CLASS(class)->close_request = close_request;
    gtk_widget_class_install_action(widget_class, "win.open", NULL, on_open);
    gtk_widget_class_install_action(widget_class, "win.open-uri", "s", on_open_uri);
    gtk_widget_class_install_action(widget_class, "win.save-lab", NULL, on_save_lab);
    gtk_widget_class_install_action(widget_class, "win.shortcuts", NULL, on_shortcuts);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_question, GDK_CONTROL_MASK,
                                        "win.shortcuts", NULL);
    gtk_widget_class_install_action(widget_class, "win.instructions", NULL, on_instructions);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_s, GDK_CONTROL_MASK, "win.save-lab",
                                        NULL);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_o, GDK_CONTROL_MASK, "win.open",
                                        NULL);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_q, GDK_CONTROL_MASK, "window.close",
                                        NULL);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_h, GDK_CONTROL_MASK,
                                        "app.hide-theory", NULL);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_F11, 0, "win.projector", NULL);
    for (guint i = 0; i < NUMBERED_PAGES; i++)
        gtk_widget_class_add_binding(widget_class, GDK_KEY_1 + i, GDK_ALT_MASK, show_page, "u", i);
    lab_page_bind_keys(widget_class, forward_to_page);

    g_type_ensure(LAB_TYPE_BOARD_PAGE);
    g_type_ensure(LAB_TYPE_SHRINKER);
    gtk_widget_class_set_template_from_resource(widget_class, LAB_RESOURCES "window.ui");
    gtk_widget_class_bind_template_child(widget_class, LabWindow, pages);
    gtk_widget_class_bind_template_child(widget_class, LabWindow, board);
    gtk_widget_class_bind_template_child(widget_class, LabWindow, lessons);
    gtk_widget_class_bind_template_child(widget_class, LabWindow, drop_target);
    gtk_widget_class_bind_template_child(widget_class, LabWindow, export_button);
    gtk_widget_class_bind_template_callback(widget_class, on_file_dropped);
    gtk_widget_class_bind_template_callback(widget_class, on_page_shown);
}

static GtkWidget *build_puzzles(gconstpointer unused G_GNUC_UNUSED)
{
    return g_object_new(LAB_TYPE_PUZZLES_PAGE, NULL);
}

static GtkWidget *build_quiz(gconstpointer unused G_GNUC_UNUSED)
{
    return lab_memory_restore_page(g_object_new(LAB_TYPE_QUIZ_PAGE, NULL), LAB_PAGE_QUIZ);
}

static void lab_window_init(LabWindow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    lab_projector_attach(GTK_WINDOW(self));
    lab_export_button_set_up(self->export_button);
    gtk_drop_target_set_gtypes(self->drop_target, (GType[]){GDK_TYPE_FILE_LIST}, 1);
    for (guint i = 0; lab_scenes[i]; i++) {
        const LabExperiment *experiment = lab_scenes[i]->experiment;
        if (!lab_scenes[i]->is_puzzle)
            adw_view_stack_add_titled_with_icon(
                self->pages, lab_experiment_page_new_lazy(lab_scenes[i]), experiment->id,
                _(experiment->title), lab_scenes[i]->icon);
    }
    adw_view_stack_add_titled_with_icon(self->pages, lab_lazy_page_new(build_puzzles, NULL),
                                        "puzzles", _("Puzzles"), "lab-puzzles-symbolic");
    adw_view_stack_add_titled_with_icon(self->pages, lab_lazy_page_new(build_quiz, NULL), "quiz",
                                        _("Quiz"), "lab-quiz-symbolic");
    lab_list_lessons(self->lessons);
    lab_menu_focus_attach(GTK_WINDOW(self));
    gtk_widget_grab_focus(GTK_WIDGET(self->board));
}

LabWindow *lab_window_new(GtkApplication *application)
{
    LabWindow *self = g_object_new(LAB_TYPE_WINDOW, "application", application, NULL);

    lab_memory_restore_window(self);
    return self;
}
