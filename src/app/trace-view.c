#include "app/trace-view.h"

#include "app/dialogs.h"
#include "app/resources.h"
#include "board/trace.h"
#include "core/format.h"
#include "core/i18n.h"

enum {
    PREVIEW_BYTES = 20000
};

struct _LabTraceView {
    GtkBox parent;
    GtkTextBuffer *preview;
    GtkWidget *view, *cut_short;
    const LabBoard *board;
    const LabDrop *drop;
};

G_DEFINE_FINAL_TYPE(LabTraceView, lab_trace_view, GTK_TYPE_BOX)

/* Stops at the first part that reaches `enough` bytes. */
static GString *write_trace(LabTraceView *self, gsize enough)
{
    GString *text = g_string_new(NULL);
    for (guint part = 0; self->drop && text->len < enough; part++)
        if (!lab_trace_append(text, self->board, self->drop, lab_trace_shows_boards(self->board),
                              part))
            break;
    return text;
}

static void show_preview(LabTraceView *self)
{
    if (!gtk_widget_get_mapped(GTK_WIDGET(self)))
        return;
    g_autoptr(GString) text = write_trace(self, PREVIEW_BYTES);
    gtk_text_buffer_set_text(self->preview, text->str, (int)text->len);
    /* If the view has just lost the focus, GTK 4.8 would measure the text only while drawing it,
     * which is too late for the scroll bar. */
    gtk_widget_queue_resize(self->view);
    gtk_widget_set_visible(self->cut_short, text->len >= PREVIEW_BYTES);
}

void lab_trace_view_set_drop(LabTraceView *self, const LabBoard *board, const LabDrop *drop)
{
    self->board = board;
    self->drop = drop;
    show_preview(self);
}

static void on_copy(LabTraceView *self)
{
    g_autoptr(GString) text = write_trace(self, G_MAXSIZE);
    lab_copy_text(self, text->str, _("Copied the trace"));
}

static void on_save(LabTraceView *self)
{
    const LabText name = lab_text(_("trace-column-%d.txt"), lab_drop_move(self->drop, 0)->column);
    lab_save_as(self, _("Save the Trace"), name.text,
                g_string_free_to_bytes(write_trace(self, G_MAXSIZE)));
}

static void lab_trace_view_class_init(LabTraceViewClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget_class, LAB_RESOURCES "trace-view.ui");
    gtk_widget_class_bind_template_child(widget_class, LabTraceView, preview);
    gtk_widget_class_bind_template_child(widget_class, LabTraceView, view);
    gtk_widget_class_bind_template_child(widget_class, LabTraceView, cut_short);
    gtk_widget_class_bind_template_callback(widget_class, show_preview);
    gtk_widget_class_bind_template_callback(widget_class, on_copy);
    gtk_widget_class_bind_template_callback(widget_class, on_save);
}

static void lab_trace_view_init(LabTraceView *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
