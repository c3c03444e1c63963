#include "app/csv-export.h"

#include "app/dialogs.h"
#include "core/csv.h"
#include "core/i18n.h"
#include "core/replace.h"
#include "core/trial-list.h"
#include "draw/caption.h"

#include <adwaita.h>

enum {
    POLL_MILLISECONDS = 100,
    POLLS_BEFORE_DIALOG = 3,
};

typedef struct {
    GtkWidget *widget;
    GFile *file;
    LabTrialList *list;
    guint64 trials;
    int listed; /* atomic */
    GCancellable *cancellable;

    guint timer, polls;
    GtkWidget *dialog, *bar; /* weak; NULL until the wait is long */
} Job;

static char *suggest_name(const LabReport *report, const char *what)
{
    g_autoptr(LabCaption) caption = lab_caption_of_report(report, what);
    return g_strconcat(caption->name, ".csv", NULL);
}

void lab_save_table(GtkWidget *widget, const LabReport *report)
{
    g_autofree char *name = suggest_name(report, _("Table"));
    GString *text = g_string_new(NULL);
    lab_csv_append_report(text, report);
    lab_save_as(widget, _("Save the Table"), name, g_string_free_to_bytes(text));
}

static void free_job(Job *job)
{
    g_clear_object(&job->file);
    g_object_unref(job->cancellable);
    g_object_unref(job->widget);
    lab_trial_list_free(job->list);
    g_free(job);
}

static GBytes *next_piece(gpointer data)
{
    Job *job = data;
    g_autoptr(GString) text = g_string_new(NULL);
    if (!lab_trial_list_append(job->list, text))
        return NULL;
    g_atomic_int_set(&job->listed, (int)lab_trial_list_tally(job->list)->trials);
    return g_string_free_to_bytes(g_steal_pointer(&text));
}

static void write_trials(GTask *task, gpointer source G_GNUC_UNUSED, gpointer data,
                         GCancellable *unused G_GNUC_UNUSED)
{
    Job *job = data;
    GError *error = NULL;
    if (lab_file_replace_in_pieces(job->file, next_piece, job, job->cancellable, &error))
        g_task_return_boolean(task, TRUE);
    else
        g_task_return_error(task, error);
}

static void show_dialog(Job *job, GtkWindow *window)
{
    g_autofree char *name = lab_file_name(job->file);
    g_set_weak_pointer(&job->dialog, adw_message_dialog_new(window, _("Saving the Trials"), name));
    g_set_weak_pointer(&job->bar, gtk_progress_bar_new());
    gtk_progress_bar_set_show_text(GTK_PROGRESS_BAR(job->bar), TRUE);
    gtk_accessible_update_property(GTK_ACCESSIBLE(job->bar), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   _("Trials saved"), -1);
    adw_message_dialog_set_extra_child(ADW_MESSAGE_DIALOG(job->dialog), job->bar);
    adw_message_dialog_add_response(ADW_MESSAGE_DIALOG(job->dialog), "close", _("_Cancel"));
    g_signal_connect_object(job->dialog, "response", G_CALLBACK(g_cancellable_cancel),
                            job->cancellable, G_CONNECT_SWAPPED);
    gtk_window_present(GTK_WINDOW(job->dialog));
}

static gboolean show_progress(gpointer data)
{
    Job *job = data;
    GtkRoot *window = gtk_widget_get_root(job->widget);
    if (++job->polls == POLLS_BEFORE_DIALOG && window)
        show_dialog(job, GTK_WINDOW(window));
    if (job->bar)
        gtk_progress_bar_set_fraction(GTK_PROGRESS_BAR(job->bar),
                                      g_atomic_int_get(&job->listed) / (double)MAX(job->trials, 1));
    return G_SOURCE_CONTINUE;
}

static void on_written(GObject *source G_GNUC_UNUSED, GAsyncResult *result, gpointer data)
{
    Job *job = data;
    GtkWidget *dialog = job->dialog;
    g_autoptr(GError) error = NULL;

    g_source_remove(job->timer);
    g_clear_weak_pointer(&job->bar);
    g_clear_weak_pointer(&job->dialog);
    if (dialog)
        gtk_window_destroy(GTK_WINDOW(dialog));
    g_task_propagate_boolean(G_TASK(result), &error);
    if (!g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
        lab_tell_of_saving(job->widget, job->file, error, lab_tell_of_failure, job->widget);
    free_job(job);
    g_application_release(g_application_get_default());
}

static void on_place_chosen(gpointer data, GFile *file)
{
    Job *job = data;
    if (!file) {
        free_job(job);
        return;
    }
    g_autoptr(GTask) task = g_task_new(NULL, NULL, on_written, job);
    job->file = g_object_ref(file);
    job->timer = g_timeout_add(POLL_MILLISECONDS, show_progress, job);
    g_application_hold(g_application_get_default());
    g_task_set_task_data(task, job, NULL);
    g_task_run_in_thread(task, write_trials);
}

void lab_save_trials(GtkWidget *widget, LabReport *report)
{
    const guint64 trials = report->tally->trials;
    g_autoptr(GError) error = NULL;
    if (!lab_trial_list_check(report->model, report->seed, trials, &error)) {
        lab_show_error(widget, _("Too Many Trials to Save"), error->message);
        return;
    }

    g_autofree char *name = suggest_name(report, _("Trials"));
    const Job job = {.widget = g_object_ref(widget),
                     .list = lab_trial_list_new(report->model, report->seed, trials, TRUE, NULL),
                     .trials = trials,
                     .cancellable = g_cancellable_new()};
    lab_choose_file_to_save(widget, _("Save the Trials"), name, NULL, on_place_chosen,
                            g_memdup2(&job, sizeof job));
}
