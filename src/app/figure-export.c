#include "app/figure-export.h"

#include "app/dialogs.h"
#include "app/ticker.h"
#include "core/i18n.h"

#define PRINT_MARGIN 24.0 /* points, inside those of the printer */

typedef struct {
    GtkWidget *widget;
    LabPlate *plate;
    LabExportFormat format;
    GFile *file; /* NULL for the clipboard */
} Order;

static Order *new_order(GtkWidget *widget, LabFigure *figure, LabExportFormat format)
{
    LabPlate *plate = lab_plate_new(figure);
    return plate ? g_memdup2(&(Order){g_object_ref(widget), plate, format, NULL}, sizeof(Order))
                 : NULL;
}

static void free_order(Order *order)
{
    g_clear_object(&order->file);
    g_object_unref(order->widget);
    lab_plate_free(order->plate);
    g_free(order);
}

static void encode(GTask *task, gpointer source G_GNUC_UNUSED, gpointer data,
                   GCancellable *cancellable G_GNUC_UNUSED)
{
    const Order *order = data;
    GError *error = NULL;
    GBytes *contents = lab_plate_export(order->plate, order->format, &error);
    if (contents)
        g_task_return_pointer(task, contents, (GDestroyNotify)g_bytes_unref);
    else
        g_task_return_error(task, error);
}

static void put_on_clipboard(GtkWidget *widget, GBytes *png)
{
    g_autoptr(GdkContentProvider) content = gdk_content_provider_new_for_bytes("image/png", png);
    gdk_clipboard_set_content(gtk_widget_get_clipboard(widget), content);
    lab_show_toast(widget, _("Copied the picture"));
}

static void on_encoded(GObject *source G_GNUC_UNUSED, GAsyncResult *result, gpointer data)
{
    Order *order = data;
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) contents = g_task_propagate_pointer(G_TASK(result), &error);
    if (!contents)
        lab_show_error(order->widget, _("Cannot Export the Figure"), error->message);
    else if (order->file)
        lab_save(order->widget, order->file, contents, lab_tell_of_failure, order->widget);
    else
        put_on_clipboard(order->widget, contents);
    free_order(order);
    g_application_release(g_application_get_default());
}

static void start(Order *order)
{
    g_autoptr(GTask) task = g_task_new(NULL, NULL, on_encoded, order);
    /* Closing the window must not cut the work short. */
    g_application_hold(g_application_get_default());
    g_task_set_task_data(task, order, NULL);
    g_task_run_in_thread(task, encode);
}

static void on_place_chosen(gpointer data, GFile *file)
{
    Order *order = data;
    if (!file) {
        free_order(order);
        return;
    }
    g_autofree char *name = lab_file_name(file);
    lab_export_format_of(name, &order->format);
    order->file = g_object_ref(file);
    start(order);
}

void lab_save_figure(GtkWidget *widget, LabFigure *figure, LabExportFormat format)
{
    Order *order = new_order(widget, figure, format);
    if (!order)
        return;
    g_autofree char *name =
        g_strconcat(order->plate->caption->name, lab_export_extension(format), NULL);
    lab_choose_file_to_save(widget, _("Save the Figure"), name, NULL, on_place_chosen, order);
}

void lab_copy_figure(GtkWidget *widget, LabFigure *figure)
{
    Order *order = new_order(widget, figure, LAB_EXPORT_PNG);
    if (order)
        start(order);
}

static void write_page(GTask *task, gpointer source G_GNUC_UNUSED, gpointer job,
                       GCancellable *cancellable G_GNUC_UNUSED)
{
    gtk_print_operation_draw_page_finish(job);
    g_task_return_boolean(task, TRUE);
}

/* Cairo only notes the strokes here, and does the work at the end of the page. GTK keeps the job,
 * and leaves it alone, until the thread has ended that. */
static void on_draw_page(GtkPrintOperation *job, GtkPrintContext *context, int page,
                         GPtrArray *plates)
{
    g_autoptr(GTask) task = g_task_new(NULL, NULL, NULL, NULL);

    lab_handout_draw(plates, (guint)page, gtk_print_context_get_cairo_context(context),
                     (LabBox){PRINT_MARGIN, PRINT_MARGIN,
                              gtk_print_context_get_width(context) - 2 * PRINT_MARGIN,
                              gtk_print_context_get_height(context) - 2 * PRINT_MARGIN});
    gtk_print_operation_set_defer_drawing(job);
    g_task_set_task_data(task, job, NULL);
    g_task_run_in_thread(task, write_page);
}

static void on_printed(GtkWidget *widget, GtkPrintOperationResult result, GtkPrintOperation *job)
{
    g_autoptr(GError) error = NULL;
    if (result != GTK_PRINT_OPERATION_RESULT_ERROR)
        return;
    gtk_print_operation_get_error(job, &error);
    lab_show_error(widget, _("Cannot Print"), error ? error->message : NULL);
}

static void open_print_dialog(gpointer data)
{
    g_autoptr(GtkPrintOperation) job = data;
    g_autoptr(GtkWidget) widget = g_object_steal_data(G_OBJECT(job), "widget");

    if (gtk_widget_get_root(widget))
        gtk_print_operation_run(job, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG,
                                GTK_WINDOW(gtk_widget_get_root(widget)), NULL);
}

void lab_print_figures(GtkWidget *widget, const GPtrArray *figures)
{
    g_autoptr(GPtrArray) plates = g_ptr_array_new_with_free_func((GDestroyNotify)lab_plate_free);
    for (guint i = 0; i < figures->len; i++) {
        LabPlate *plate = lab_plate_new(figures->pdata[i]);
        if (plate)
            g_ptr_array_add(plates, plate);
    }
    if (plates->len == 0) {
        lab_show_toast(widget, _("This page has no figure to print"));
        return;
    }

    GtkPrintOperation *job =
        g_object_new(GTK_TYPE_PRINT_OPERATION, "allow-async", TRUE, "embed-page-setup", TRUE,
                     "unit", GTK_UNIT_POINTS, "n-pages", (int)lab_handout_pages(plates), "job-name",
                     ((const LabPlate *)plates->pdata[0])->caption->name, NULL);
    g_object_set_data_full(G_OBJECT(job), "plates", g_ptr_array_ref(plates),
                           (GDestroyNotify)g_ptr_array_unref);
    g_signal_connect(job, "draw-page", G_CALLBACK(on_draw_page), plates);
    g_signal_connect_object(job, "done", G_CALLBACK(on_printed), widget, G_CONNECT_SWAPPED);
    g_object_set_data(G_OBJECT(job), "widget", g_object_ref(widget));
    lab_after_a_frame(open_print_dialog, job);
}
