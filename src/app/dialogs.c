#include "app/dialogs.h"

#include "core/i18n.h"
#include "core/replace.h"

#include <adwaita.h>

typedef struct {
    LabAnswered answered;
    gpointer data;
} Asking;

typedef struct {
    gpointer data;
    LabFileChosen one;
    LabFilesChosen many;
} Choosing;

typedef struct {
    GFile *file;
    GBytes *contents;
    LabFileSaved saved;
    gpointer data;
} Saving;

typedef struct {
    GtkWidget *widget;
    GBytes *contents;
} SavingAs;

static const char *const answers[] = {[LAB_ANSWER_CANCEL] = "close",
                                      [LAB_ANSWER_RISKY] = "risky",
                                      [LAB_ANSWER_OTHER] = "other",
                                      [LAB_ANSWER_SAFE] = "safe"};

static GtkWindow *window_of(gpointer widget)
{
    return GTK_WINDOW(gtk_widget_get_root(widget));
}

void lab_show_error(gpointer widget, const char *heading, const char *message)
{
    GtkWidget *dialog = adw_message_dialog_new(window_of(widget), heading, message);
    adw_message_dialog_add_response(ADW_MESSAGE_DIALOG(dialog), "close", _("Close"));
    adw_message_dialog_set_default_response(ADW_MESSAGE_DIALOG(dialog), "close");
    gtk_window_present(GTK_WINDOW(dialog));
}

void lab_show_toast(gpointer widget, const char *text)
{
    GtkWidget *overlay = gtk_widget_get_ancestor(widget, ADW_TYPE_TOAST_OVERLAY);
    g_autofree char *markup = g_markup_escape_text(text, -1);
    if (overlay)
        adw_toast_overlay_add_toast(
            ADW_TOAST_OVERLAY(overlay),
            g_object_new(ADW_TYPE_TOAST, "title", markup, "timeout", 3, NULL));
}

void lab_copy_text(gpointer widget, const char *text, const char *news)
{
    gdk_clipboard_set_text(gtk_widget_get_clipboard(widget), text);
    lab_show_toast(widget, news);
}

char *lab_file_name(GFile *file)
{
    g_autofree char *name = g_file_get_basename(file);
    return g_filename_display_name(name ? name : "");
}

static void on_answer(GObject *dialog, const char *response, Asking *asking)
{
    g_autofree Asking *owned G_GNUC_UNUSED = asking;
    LabAnswer answer = LAB_ANSWER_SAFE;
    while (answer != LAB_ANSWER_CANCEL && !g_str_equal(answers[answer], response))
        answer--;
    g_signal_handlers_disconnect_by_data(dialog, asking);
    gtk_window_set_transient_for(GTK_WINDOW(dialog), NULL); /* the answer may end that window */
    asking->answered(asking->data, answer);
}

GtkWindow *lab_ask(gpointer widget, const LabPrompt *question, LabAnswered answered, gpointer data)
{
    const Asking asking = {answered, data};
    const char *risky = answers[LAB_ANSWER_RISKY], *safe = answers[LAB_ANSWER_SAFE];
    AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG(
        adw_message_dialog_new(window_of(widget), question->heading, question->message));
    adw_message_dialog_add_response(dialog, answers[LAB_ANSWER_CANCEL], _("_Cancel"));
    if (question->risky) {
        adw_message_dialog_add_response(dialog, risky, question->risky);
        adw_message_dialog_set_response_appearance(dialog, risky, ADW_RESPONSE_DESTRUCTIVE);
    }
    if (question->other)
        adw_message_dialog_add_response(dialog, answers[LAB_ANSWER_OTHER], question->other);
    if (question->safe) {
        adw_message_dialog_add_response(dialog, safe, question->safe);
        adw_message_dialog_set_response_appearance(dialog, safe, ADW_RESPONSE_SUGGESTED);
    }
    adw_message_dialog_set_default_response(dialog,
                                            question->safe ? safe : answers[LAB_ANSWER_CANCEL]);
    g_signal_connect(dialog, "response", G_CALLBACK(on_answer), g_memdup2(&asking, sizeof asking));
    gtk_window_present(GTK_WINDOW(dialog));
    return GTK_WINDOW(dialog);
}

static void on_response(GtkFileChooser *dialog, int response, Choosing *choosing)
{
    g_autoptr(GListModel) files =
        response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_files(dialog) : NULL;
    g_autoptr(GFile) file = files ? g_list_model_get_item(files, 0) : NULL;
    if (choosing->many && file)
        choosing->many(choosing->data, files);
    else if (file || gtk_file_chooser_get_action(dialog) == GTK_FILE_CHOOSER_ACTION_SAVE)
        choosing->one(choosing->data, file);
    g_free(choosing);
    g_object_unref(dialog);
}

static void choose(gpointer widget, const char *title, Choosing choosing,
                   const char *suggested_name, GFile *beside)
{
    const GtkFileChooserAction action =
        suggested_name ? GTK_FILE_CHOOSER_ACTION_SAVE : GTK_FILE_CHOOSER_ACTION_OPEN;
    GtkFileChooserNative *dialog =
        gtk_file_chooser_native_new(title, window_of(widget), action, NULL, NULL);
    g_autoptr(GFile) folder = beside ? g_file_get_parent(beside) : NULL;
    gtk_file_chooser_set_select_multiple(GTK_FILE_CHOOSER(dialog), choosing.many != NULL);
    if (folder)
        gtk_file_chooser_set_current_folder(GTK_FILE_CHOOSER(dialog), folder, NULL);
    if (suggested_name)
        gtk_file_chooser_set_current_name(GTK_FILE_CHOOSER(dialog), suggested_name);
    g_signal_connect(dialog, "response", G_CALLBACK(on_response),
                     g_memdup2(&choosing, sizeof choosing));
    gtk_native_dialog_set_modal(GTK_NATIVE_DIALOG(dialog), TRUE);
    gtk_native_dialog_show(GTK_NATIVE_DIALOG(dialog));
}

void lab_choose_file_to_open(gpointer widget, const char *title, LabFileChosen chosen)
{
    choose(widget, title, (Choosing){widget, .one = chosen}, NULL, NULL);
}

void lab_choose_files_to_open(gpointer widget, const char *title, LabFilesChosen chosen)
{
    choose(widget, title, (Choosing){widget, .many = chosen}, NULL, NULL);
}

void lab_choose_file_to_save(gpointer widget, const char *title, const char *suggested_name,
                             GFile *beside, LabFileChosen chosen, gpointer data)
{
    choose(widget, title, (Choosing){data, .one = chosen}, suggested_name, beside);
}

static void write_file(GTask *task, gpointer widget G_GNUC_UNUSED, gpointer data,
                       GCancellable *cancellable G_GNUC_UNUSED)
{
    const Saving *saving = data;
    GError *error = NULL;
    if (lab_file_replace(saving->file, saving->contents, &error))
        g_task_return_boolean(task, TRUE);
    else
        g_task_return_error(task, error);
}

void lab_tell_of_saving(gpointer widget, GFile *file, const GError *error, LabFileSaved saved,
                        gpointer data)
{
    g_autofree char *name = lab_file_name(file);
    g_autofree char *news =
        error ? g_strdup_printf(_("Nothing was written to “%s”. %s"), name, error->message)
              : g_strdup_printf(_("Saved “%s”"), name);
    if (!error)
        lab_show_toast(widget, news);
    saved(data, error ? news : NULL);
}

static void on_written(GObject *widget, GAsyncResult *result, gpointer data)
{
    g_autofree Saving *saving = data;
    g_autoptr(GError) error = NULL;
    g_task_propagate_boolean(G_TASK(result), &error);
    lab_tell_of_saving(widget, saving->file, error, saving->saved, saving->data);
    g_object_unref(saving->file);
    g_bytes_unref(saving->contents);
    g_application_release(g_application_get_default());
}

void lab_save(gpointer widget, GFile *file, GBytes *contents, LabFileSaved saved, gpointer data)
{
    Saving *saving = g_new(Saving, 1);
    *saving = (Saving){g_object_ref(file), g_bytes_ref(contents), saved, data};
    g_autoptr(GTask) task = g_task_new(widget, NULL, on_written, saving);
    /* Closing the window must not cut the work short. */
    g_application_hold(g_application_get_default());
    g_task_set_task_data(task, saving, NULL);
    g_task_run_in_thread(task, write_file);
}

void lab_tell_of_failure(gpointer widget, const char *failure)
{
    if (failure)
        lab_show_error(widget, _("Cannot Save the File"), failure);
}

static void on_place_chosen(gpointer data, GFile *file)
{
    g_autofree SavingAs *saving = data;
    if (file)
        lab_save(saving->widget, file, saving->contents, lab_tell_of_failure, saving->widget);
    g_bytes_unref(saving->contents);
}

void lab_save_as(gpointer widget, const char *title, const char *suggested_name, GBytes *contents)
{
    const SavingAs saving = {widget, contents};
    lab_choose_file_to_save(widget, title, suggested_name, NULL, on_place_chosen,
                            g_memdup2(&saving, sizeof saving));
}
