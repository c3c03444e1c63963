#include "app/throws-import.h"

#include "app/dialogs.h"
#include "core/i18n.h"
#include "core/input.h"
#include "core/observed.h"
#include "core/throws-text.h"

#include <string.h>

typedef struct {
    GtkWidget *widget;
    LabImported done;
    LabModel *model;
    LabLaw *law; /* may be NULL at first */
    LabLaw *(*exact)(const LabModel *model);
    GPtrArray *files;
    char *text;

    LabGroups *groups;
    LabGroups *bare_counts; /* the text read as one count for each outcome, if it can be */
    GString *notices;
    GError *error;
} Import;

static void import_free(Import *import)
{
    g_object_unref(import->widget);
    lab_model_unref(import->model);
    g_clear_pointer(&import->law, lab_law_unref);
    g_ptr_array_unref(import->files);
    g_free(import->text);
    g_clear_pointer(&import->groups, g_ptr_array_unref);
    g_clear_pointer(&import->bare_counts, g_ptr_array_unref);
    g_string_free(import->notices, TRUE);
    g_clear_error(&import->error);
    g_free(import);
}

static void read_file(Import *import, GFile *file)
{
    g_autofree char *name = lab_file_name(file);
    g_autoptr(GError) cause = NULL;
    g_autoptr(GFileInputStream) stream = g_file_read(file, NULL, &cause);
    if (stream)
        lab_observed_read(G_INPUT_STREAM(stream), name, import->model, import->law, import->groups,
                          import->notices, &import->error);
    else
        lab_fail_to_read(name, cause, &import->error);
}

static void read_all(GTask *task, gpointer source G_GNUC_UNUSED, gpointer data,
                     GCancellable *cancellable G_GNUC_UNUSED)
{
    Import *import = data;
    if (!import->law)
        import->law = import->exact(import->model);
    if (import->text) {
        import->groups =
            lab_observed_parse(import->text, strlen(import->text), _("The clipboard"),
                               import->model, import->law, import->notices, &import->error);
        import->bare_counts = lab_groups_from_bare_counts(import->text, import->model, import->law);
    } else {
        import->groups = lab_groups_new();
    }
    for (guint i = 0; i < import->files->len && !import->error; i++)
        read_file(import, import->files->pdata[i]);
    g_task_return_boolean(task, TRUE);
}

static void finish(Import *import, const LabGroups *groups)
{
    if (gtk_widget_get_root(import->widget))
        import->done(import->widget, import->model, groups);
    import_free(import);
}

static void on_reading_chosen(gpointer data, LabAnswer answer)
{
    Import *import = data;
    finish(import, answer == LAB_ANSWER_SAFE    ? import->bare_counts
                   : answer == LAB_ANSWER_OTHER ? import->groups
                                                : NULL);
}

static void on_read(GObject *source G_GNUC_UNUSED, GAsyncResult *result G_GNUC_UNUSED,
                    gpointer data)
{
    Import *import = data;
    if (!gtk_widget_get_root(import->widget)) {
        import_free(import);
    } else if (import->bare_counts && import->groups) {
        lab_ask(import->widget,
                &(LabPrompt){.heading = _("Counts or Single Results?"),
                             .message = _("The pasted numbers could be one count for each row of "
                                          "the grid, or one result each."),
                             .other = _("Single _Results"),
                             .safe = _("C_ounts")},
                on_reading_chosen, import);
    } else if (import->bare_counts) {
        finish(import, import->bare_counts);
    } else if (import->error) {
        lab_show_error(import->widget, _("Cannot Read the Results"), import->error->message);
        finish(import, NULL);
    } else {
        if (import->notices->len > 0)
            lab_show_error(import->widget, _("Check the Results"),
                           g_strchomp(import->notices->str));
        finish(import, import->groups);
    }
}

static void start(gpointer widget, LabReport *report, GListModel *files, const char *text,
                  LabImported done)
{
    /* To refuse what a mystery cannot give would tell its secret. */
    const LabExperiment *experiment = report->model->experiment;
    Import *import = g_new(Import, 1);
    *import =
        (Import){.widget = g_object_ref(widget),
                 .done = done,
                 .model = lab_model_ref(report->model),
                 .law = report->judged ? lab_law_ref(report->judged) : NULL,
                 .exact = report->model->is_secret ? experiment->exact_if_fair : experiment->exact,
                 .files = g_ptr_array_new_with_free_func(g_object_unref),
                 .text = g_strdup(text),
                 .notices = g_string_new(NULL)};
    for (guint i = 0; files && i < g_list_model_get_n_items(files); i++)
        g_ptr_array_add(import->files, g_list_model_get_item(files, i));

    g_autoptr(GTask) task = g_task_new(NULL, NULL, on_read, import);
    g_task_set_task_data(task, import, NULL);
    g_task_run_in_thread(task, read_all);
}

void lab_import_files(gpointer widget, LabReport *report, GListModel *files, LabImported done)
{
    start(widget, report, files, NULL, done);
}

void lab_import_text(gpointer widget, LabReport *report, const char *text, LabImported done)
{
    start(widget, report, NULL, text, done);
}
