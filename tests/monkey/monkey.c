/* MONKEY_SEED chooses the actions, and MONKEY_ACTIONS says after how many the window is closed. */
#include "monkey.h"

#include "app/descendants.h"

enum {
    REST_MILLISECONDS = 25
};

static GRand *choices;
static guint actions_left;

guint monkey_below(guint bound)
{
    return (guint)g_rand_int_range(choices, 0, (gint32)bound);
}

static guint number_from(const char *variable)
{
    g_assert_nonnull(g_getenv(variable));
    return (guint)g_ascii_strtoull(g_getenv(variable), NULL, 10);
}

static void answer(GtkWindow *dialog)
{
    g_autoptr(GPtrArray) buttons = lab_descendants(dialog, GTK_TYPE_BUTTON);

    g_print("answer %s\n", G_OBJECT_TYPE_NAME(dialog));
    if (ADW_IS_MESSAGE_DIALOG(dialog) && buttons->len > 0)
        g_signal_emit_by_name(buttons->pdata[monkey_below(buttons->len)], "clicked");
    else
        gtk_window_close(dialog);
}

static gboolean answer_dialog(GtkWindow *window)
{
    g_autoptr(GList) windows = gtk_window_list_toplevels();

    for (const GList *other = windows; other; other = other->next)
        if (other->data != window && gtk_widget_get_visible(other->data)) {
            answer(other->data);
            return TRUE;
        }
    return monkey_answer_file_dialog();
}

static void take_turn(gpointer application)
{
    const GList *windows = gtk_application_get_windows(application);

    if (!windows || gtk_widget_get_width(windows->data) == 0 || answer_dialog(windows->data))
        return;
    if (actions_left > 0) {
        actions_left--;
        monkey_act(windows->data);
    } else {
        monkey_start_run(windows->data);
        g_print("close\n");
        gtk_window_close(windows->data);
    }
}

/* At the priority of real input, with a rest after each turn in which the window can draw. */
static void keep_going(gpointer application)
{
    take_turn(application);
    g_timeout_add_once(REST_MILLISECONDS, keep_going, application);
}

int __real_g_application_run(GApplication *application, int argc, char **argv);
int __wrap_g_application_run(GApplication *application, int argc, char **argv);

int __wrap_g_application_run(GApplication *application, int argc, char **argv)
{
    choices = g_rand_new_with_seed(number_from("MONKEY_SEED"));
    g_random_set_seed(number_from("MONKEY_SEED"));
    actions_left = number_from("MONKEY_ACTIONS");

    g_timeout_add_once(REST_MILLISECONDS, keep_going, application);
    const int status = __real_g_application_run(application, argc, argv);
    g_assert_cmpuint(actions_left, ==, 0);
    return status;
}
