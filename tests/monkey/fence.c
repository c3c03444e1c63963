/* The linker sends the window's calls here, so that the monkey can reach no printer, no browser and
 * no file but its own, and so that every report is checked on its way to the screen. */
#define _GNU_SOURCE
#include "monkey.h"

#include "../unit/support.h"
#include "app/dialogs.h"
#include "app/results-view.h"

#include <dlfcn.h>

#define STAND_IN(type, name, ...)                                                                  \
    type __real_##name(__VA_ARGS__);                                                               \
    type __wrap_##name(__VA_ARGS__);                                                               \
    type __wrap_##name(__VA_ARGS__)

typedef struct {
    gpointer data;
    LabFileChosen open, save;
    LabFilesChosen open_many;
    gboolean cancels;
} FileDialog;

static FileDialog file_dialog;

GFile *monkey_pick_file(void)
{
    g_auto(GStrv) names = g_strsplit(g_getenv("MONKEY_FILES"), "/", -1);
    const char *name = names[monkey_below(g_strv_length(names))];

    g_print("file %s\n", name);
    return g_file_new_for_path(name);
}

gboolean monkey_answer_file_dialog(void)
{
    static const char *const places[] = {"saved.chancelab", "saved.csv", "saved.txt", "saved.pdf",
                                         "saved.png",       "folder",    "no/folder", NULL};
    const FileDialog dialog = file_dialog;

    file_dialog = (FileDialog){0};
    if (dialog.save) {
        const char *place = dialog.cancels ? NULL : MONKEY_PICK(places);
        g_autoptr(GFile) file = place ? g_file_new_for_path(place) : NULL;
        g_print("save %s\n", place ? place : "nowhere");
        dialog.save(dialog.data, file);
    } else if (dialog.open) {
        g_autoptr(GFile) file = monkey_pick_file();
        dialog.open(dialog.data, file);
    } else if (dialog.open_many) {
        g_autoptr(GListStore) files = g_list_store_new(G_TYPE_FILE);
        for (guint left = 1 + monkey_below(2); left > 0; left--) {
            g_autoptr(GFile) file = monkey_pick_file();
            g_list_store_append(files, file);
        }
        dialog.open_many(dialog.data, G_LIST_MODEL(files));
    }
    return dialog.data != NULL;
}

STAND_IN(void, lab_choose_file_to_open, gpointer widget, const char *title G_GNUC_UNUSED,
         LabFileChosen chosen)
{
    file_dialog = (FileDialog){widget, .open = chosen};
}

STAND_IN(void, lab_choose_files_to_open, gpointer widget, const char *title G_GNUC_UNUSED,
         LabFilesChosen chosen)
{
    file_dialog = (FileDialog){widget, .open_many = chosen};
}

STAND_IN(void, lab_choose_file_to_save, gpointer widget G_GNUC_UNUSED,
         const char *title G_GNUC_UNUSED, const char *name, GFile *beside G_GNUC_UNUSED,
         LabFileChosen chosen, gpointer data)
{
    /* Never as SVG: see leaks-svg.txt. */
    file_dialog = (FileDialog){data, .save = chosen, .cancels = g_str_has_suffix(name, ".svg")};
}

STAND_IN(void, lab_save_as, gpointer widget, const char *title G_GNUC_UNUSED, const char *name,
         GBytes *contents)
{
    g_autofree char *path = g_strconcat("saved", strrchr(name, '.'), NULL);
    g_autoptr(GFile) file = g_file_new_for_path(path);

    lab_save(widget, file, contents, lab_tell_of_failure, widget);
    g_bytes_unref(contents);
}

STAND_IN(void, gtk_native_dialog_show, GtkNativeDialog *dialog)
{
    g_error("“%s” needs a stand-in here", gtk_native_dialog_get_title(dialog));
}

STAND_IN(GtkPrintOperationResult, gtk_print_operation_run, void)
{
    return GTK_PRINT_OPERATION_RESULT_CANCEL;
}

/* The list of recent files leaks dates inside the libraries. */
STAND_IN(gboolean, gtk_recent_manager_add_full, void)
{
    return TRUE;
}

/* Weak, since the monkey is also built without LeakSanitizer. */
__attribute__((weak)) void __lsan_ignore_object(const void *object);

/* GTK 4.8 never frees the task of a paste that finds no text. Its own entries paste too, out of the
 * linker's reach, so this takes the place of GLib's function. */
void(g_task_set_source_tag)(GTask *task, gpointer tag)
{
    void (*real)(GTask *, gpointer) = NULL;

    *(void **)&real = dlsym(RTLD_NEXT, "g_task_set_source_tag");
    real(task, tag);
    if (__lsan_ignore_object && tag == (gpointer)gdk_clipboard_read_text_async)
        __lsan_ignore_object(task);
}

STAND_IN(void, adw_show_about_window, void)
{
}

STAND_IN(void, lab_results_view_set_report, LabResultsView *view, LabReport *report)
{
    g_assert_cmpuint(report->tally->n_outcomes, ==, report->model->n_outcomes);
    lab_test_assert_adds_up(report->tally);
    if (report->groups) {
        g_autoptr(LabTally) pooled = lab_groups_pool(report->groups, report->model->n_outcomes);
        lab_assert_same_tally(report->tally, pooled);
    } else if (report->tally->trials <= report->model->block_trials) {
        g_autoptr(LabTally) again =
            lab_test_count(report->model, report->seed, report->tally->trials);
        lab_assert_same_tally(report->tally, again);
    }
    __real_lab_results_view_set_report(view, report);
}
