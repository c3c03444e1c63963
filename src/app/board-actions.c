#include "app/board-actions.h"

#include "app/dialogs.h"
#include "board/random.h"
#include "board/reader.h"
#include "board/writer.h"
#include "core/i18n.h"
#include "core/stream.h"

typedef struct {
    GtkWidget *page;
    LabBoardDocument *document;
} Target;

typedef struct {
    const Target *target; /* with a reference to its page */
    char *text;           /* NULL if the clipboard has none */
    LabBoard *board;
    char *notice;
    GError *error;
} Pasting;

static void replace(const Target *target, LabBoard *board, const char *notice)
{
    lab_editor_replace(lab_board_document_editor(target->document), board);
    lab_board_document_edited(target->document, notice ? notice : "");
}

static void start_anew(const Target *target, GVariant *parameter G_GNUC_UNUSED)
{
    lab_board_document_open_blank(target->document);
}

static void open_uri(const Target *target, GVariant *uri)
{
    g_autoptr(GFile) file = g_file_new_for_uri(g_variant_get_string(uri, NULL));
    lab_board_document_open(target->document, file, NULL);
}

static void save(const Target *target, GVariant *parameter G_GNUC_UNUSED)
{
    lab_board_document_save(target->document, FALSE);
}

static void save_as(const Target *target, GVariant *parameter G_GNUC_UNUSED)
{
    lab_board_document_save(target->document, TRUE);
}

static void undo(const Target *target, GVariant *parameter G_GNUC_UNUSED)
{
    lab_editor_undo(lab_board_document_editor(target->document));
    lab_board_document_edited(target->document, "");
}

static void redo(const Target *target, GVariant *parameter G_GNUC_UNUSED)
{
    lab_editor_redo(lab_board_document_editor(target->document));
    lab_board_document_edited(target->document, "");
}

static void scatter(const Target *target, GVariant *percent)
{
    const LabBoard *board = lab_board_document_board(target->document);
    replace(target,
            lab_board_new_random(board->rows, board->columns, g_variant_get_uint32(percent),
                                 lab_fresh_seed()),
            NULL);
}

static void clear(const Target *target, GVariant *parameter G_GNUC_UNUSED)
{
    const LabBoard *board = lab_board_document_board(target->document);
    replace(target, lab_board_new(board->rows, board->columns), NULL);
}

static void copy(const Target *target, GVariant *parameter G_GNUC_UNUSED)
{
    g_autoptr(GBytes) text = lab_board_write(lab_board_document_board(target->document));
    lab_copy_text(target->page, g_bytes_get_data(text, NULL), _("Copied the board as text"));
}

static void read_pasting(GTask *task, gpointer source G_GNUC_UNUSED, gpointer data,
                         GCancellable *cancellable G_GNUC_UNUSED)
{
    Pasting *pasting = data;
    if (pasting->text) {
        g_autoptr(GInputStream) stream = g_memory_input_stream_new_from_data(
            pasting->text, (gssize)strlen(pasting->text), g_free);
        pasting->board =
            lab_board_read(stream, _("The clipboard"), &pasting->notice, &pasting->error);
    }
    g_task_return_boolean(task, TRUE);
}

static void on_read(GObject *source G_GNUC_UNUSED, GAsyncResult *result G_GNUC_UNUSED,
                    gpointer data)
{
    g_autofree Pasting *pasting = data;
    g_autoptr(GtkWidget) page = pasting->target->page;
    g_autoptr(LabBoard) board = pasting->board;
    g_autoptr(GError) error = pasting->error;
    g_autofree char *notice = pasting->notice;
    if (!gtk_widget_get_root(page))
        return;
    if (board)
        replace(pasting->target, g_steal_pointer(&board), notice);
    else
        lab_show_error(page, _("Cannot Paste the Board"),
                       error ? error->message : _("The clipboard holds no text."));
}

static void on_pasted(GObject *clipboard, GAsyncResult *result, gpointer target)
{
    Pasting *pasting = g_new0(Pasting, 1);
    g_autoptr(GTask) task = g_task_new(NULL, NULL, on_read, pasting);
    pasting->target = target;
    pasting->text = gdk_clipboard_read_text_finish(GDK_CLIPBOARD(clipboard), result, NULL);
    g_task_set_task_data(task, pasting, NULL);
    g_task_run_in_thread(task, read_pasting);
}

static void paste(const Target *target, GVariant *parameter G_GNUC_UNUSED)
{
    gdk_clipboard_read_text_async(gtk_widget_get_clipboard(g_object_ref(target->page)), NULL,
                                  on_pasted, (gpointer)target);
}

static const struct {
    const char *name, *type;
    void (*run)(const Target *target, GVariant *parameter);
} commands[] = {
    {"new", NULL, start_anew},  {"open-uri", "s", open_uri}, {"save", NULL, save},
    {"save-as", NULL, save_as}, {"undo", NULL, undo},        {"redo", NULL, redo},
    {"random", "u", scatter},   {"clear", NULL, clear},      {"copy", NULL, copy},
    {"paste", NULL, paste},
};

static void enable(GActionMap *actions, const char *name, gboolean enabled)
{
    g_simple_action_set_enabled(G_SIMPLE_ACTION(g_action_map_lookup_action(actions, name)),
                                enabled);
}

static void on_changed(LabBoardDocument *document, GActionMap *actions)
{
    enable(actions, "undo", lab_editor_can_undo(lab_board_document_editor(document)));
    enable(actions, "redo", lab_editor_can_redo(lab_board_document_editor(document)));
}

void lab_board_actions_add(GtkWidget *page, LabBoardDocument *document)
{
    g_autoptr(GSimpleActionGroup) actions = g_simple_action_group_new();
    Target *target = g_new(Target, 1);
    *target = (Target){page, document};
    g_object_set_data_full(G_OBJECT(page), "board-target", target, g_free);

    for (guint i = 0; i < G_N_ELEMENTS(commands); i++) {
        g_autoptr(GSimpleAction) action =
            g_simple_action_new(commands[i].name, (const GVariantType *)commands[i].type);
        g_signal_connect_swapped(action, "activate", G_CALLBACK(commands[i].run), target);
        g_action_map_add_action(G_ACTION_MAP(actions), G_ACTION(action));
    }
    g_signal_connect_object(document, "changed", G_CALLBACK(on_changed), actions, 0);
    on_changed(document, G_ACTION_MAP(actions));
    gtk_widget_insert_action_group(page, "board", G_ACTION_GROUP(actions));
}
