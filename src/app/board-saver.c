#include "app/board-saver.h"

#include "app/dialogs.h"
#include "board/writer.h"
#include "core/i18n.h"

typedef struct {
    GtkWidget *widget;
    LabBoard *board;
    GBytes *text;
    LabBoardSource *source;
    GFile *target;
    LabBoardSaved saved;
    gpointer data;
} Save;

static void choose_place(Save *save);
static void write_to(Save *save, GFile *file);

static void finish(Save *save, LabBoardSource *written)
{
    save->saved(save->data, written ? g_steal_pointer(&save->board) : NULL, written);
    g_free(save->board);
    g_bytes_unref(save->text);
    lab_board_source_free(save->source);
    g_clear_object(&save->target);
    g_free(save);
}

static void on_answer(gpointer data, LabAnswer answer)
{
    Save *save = data;
    if (answer == LAB_ANSWER_SAFE)
        choose_place(save);
    else if (answer == LAB_ANSWER_RISKY)
        write_to(save, save->source->file);
    else
        finish(save, NULL);
}

/* The safe way out of every trouble is another file. */
static void ask(Save *save, const char *heading, const char *message, const char *risky)
{
    lab_ask(save->widget, &(LabPrompt){heading, message, risky, _("_Save As…"), NULL}, on_answer,
            save);
}

static void on_written(gpointer data, const char *failure)
{
    Save *save = data;
    if (failure) {
        g_autofree char *message = g_strdup_printf(_("%s Your board is still open here."), failure);
        ask(save, _("Cannot Save the Board"), message, NULL);
        return;
    }
    g_autofree char *name = lab_file_name(save->target);
    LabBoardSource *written = lab_board_source_new(name, save->target);
    written->text = g_bytes_ref(save->text);
    finish(save, written);
}

static void write_to(Save *save, GFile *file)
{
    g_set_object(&save->target, file);
    lab_save(save->widget, file, save->text, on_written, save);
}

static void look_at_file(GTask *task, gpointer unused G_GNUC_UNUSED, gpointer source,
                         GCancellable *cancellable G_GNUC_UNUSED)
{
    g_task_return_boolean(task, lab_board_source_has_changed(source));
}

static void on_looked(GObject *unused G_GNUC_UNUSED, GAsyncResult *result, gpointer data)
{
    Save *save = data;
    g_autofree char *extras = lab_board_source_describe_extras(save->source);
    g_autofree char *message = NULL;
    if (g_task_propagate_boolean(G_TASK(result), NULL)) {
        message = g_strdup_printf(_("“%s” has been changed elsewhere since it was opened or saved "
                                    "here. Replacing it loses those changes."),
                                  save->source->name);
        ask(save, _("Replace the Changed File?"), message, _("_Replace"));
    } else if (extras) {
        message = g_strdup_printf(_("Only the size and the cells are saved. “%s” would lose:\n%s"),
                                  save->source->name, extras);
        ask(save, _("Replace It with the Plain Board?"), message, _("_Replace"));
    } else {
        write_to(save, save->source->file);
    }
}

static void save_over_source(Save *save)
{
    g_autoptr(GTask) task = g_task_new(NULL, NULL, on_looked, save);
    g_task_set_task_data(task, save->source, NULL);
    g_task_run_in_thread(task, look_at_file);
}

static void on_place_chosen(gpointer data, GFile *file)
{
    Save *save = data;
    if (!file)
        finish(save, NULL);
    else if (save->source->file && g_file_equal(file, save->source->file))
        save_over_source(save);
    else
        write_to(save, file);
}

static void choose_place(Save *save)
{
    g_autofree char *name = lab_board_source_suggest_name(save->source);
    lab_choose_file_to_save(save->widget, _("Save the Board"), name, save->source->file,
                            on_place_chosen, save);
}

void lab_save_board(GtkWidget *widget, const LabBoard *board, const LabBoardSource *source,
                    gboolean choose, LabBoardSaved saved, gpointer data)
{
    Save *save = g_new(Save, 1);
    *save = (Save){widget,
                   lab_board_copy(board),
                   lab_board_write(board),
                   lab_board_source_copy(source),
                   NULL,
                   saved,
                   data};
    if (choose || !source->file)
        choose_place(save);
    else
        save_over_source(save);
}
