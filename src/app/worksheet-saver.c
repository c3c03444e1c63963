#include "app/worksheet-saver.h"

#include "app/dialogs.h"
#include "core/i18n.h"
#include "quiz/worksheet.h"

typedef struct {
    LabQuiz quiz;
    guint32 seed;
    guint versions;
} Order;

static void make(GTask *task, gpointer button G_GNUC_UNUSED, gpointer data,
                 GCancellable *cancellable G_GNUC_UNUSED)
{
    const Order *order = data;
    GError *error = NULL;
    GBytes *pdf = lab_worksheet_new(&order->quiz, order->seed, order->versions, &error);
    if (pdf)
        g_task_return_pointer(task, pdf, (GDestroyNotify)g_bytes_unref);
    else
        g_task_return_error(task, error);
}

static void on_made(GObject *button, GAsyncResult *result, gpointer unused G_GNUC_UNUSED)
{
    const Order *order = g_task_get_task_data(G_TASK(result));
    g_autoptr(GError) error = NULL;
    if (!gtk_widget_get_root(GTK_WIDGET(button)))
        return;

    GBytes *pdf = g_task_propagate_pointer(G_TASK(result), &error);
    gtk_widget_set_sensitive(GTK_WIDGET(button), TRUE);
    if (pdf)
        lab_save_as(button, _("Save the Worksheet"),
                    lab_text(_("worksheet-%u.pdf"), order->seed).text, pdf);
    else
        lab_show_error(button, _("Cannot Make the Worksheet"), error->message);
}

void lab_save_worksheet(GtkWidget *button, const LabQuiz *quiz, guint32 seed, guint versions)
{
    const Order order = {*quiz, seed, versions};
    g_autoptr(GTask) task = g_task_new(button, NULL, on_made, NULL);
    gtk_widget_set_sensitive(button, FALSE);
    g_task_set_task_data(task, g_memdup2(&order, sizeof order), g_free);
    g_task_run_in_thread(task, make);
}
