#include "app/counts-view.h"

#include "app/figure-view.h"
#include "app/resources.h"
#include "core/i18n.h"
#include "core/verdict.h"
#include "draw/histogram.h"

struct _LabCountsView {
    GtkBox parent;
    LabFigureView *chart;

    GtkWidget *verdict_line;
    GtkLabel *verdict, *figures;
    GSimpleActionGroup *options;
    LabHistogram *histogram;
    LabEvent event;
};

G_DEFINE_FINAL_TYPE(LabCountsView, lab_counts_view, GTK_TYPE_BOX)

static guint event_chosen;

void lab_counts_view_set_report(LabCountsView *self, LabReport *report)
{
    g_autofree char *verdict = lab_verdict(report);
    g_autofree char *figures = lab_verdict_figures(report);
    GAction *reach = g_action_map_lookup_action(G_ACTION_MAP(self->options), "reach");

    /* Labels have no order, and so no "at least". */
    if (!lab_model_has_mean(report->model))
        g_action_change_state(reach, g_variant_new_int32(LAB_EXACTLY));
    g_simple_action_set_enabled(G_SIMPLE_ACTION(reach), lab_model_has_mean(report->model));
    self->event = report->event;
    lab_histogram_set_report(self->histogram, report);
    gtk_widget_queue_draw(GTK_WIDGET(self->chart));
    gtk_widget_set_visible(self->verdict_line, lab_report_is_compared(report));
    gtk_label_set_label(self->verdict, verdict);
    gtk_label_set_label(self->figures, figures ? figures : _("There is no test yet."));
}

static void on_range(LabCountsView *self, int one_part, int other_part)
{
    const LabEvent event = lab_histogram_event(self->histogram, one_part, other_part);
    if (!lab_event_equal(event, self->event))
        g_signal_emit(self, event_chosen, 0, &event);
}

static void on_bar(LabCountsView *self, int part)
{
    const LabEvent event = lab_histogram_event(self->histogram, part, part);
    g_signal_emit(self, event_chosen, 0,
                  lab_event_equal(event, self->event) ? &(LabEvent){0} : &event);
}

static int option(LabCountsView *self, const char *name)
{
    g_autoptr(GVariant) state =
        g_action_group_get_action_state(G_ACTION_GROUP(self->options), name);
    return g_variant_get_int32(state);
}

static void on_option(LabCountsView *self)
{
    lab_histogram_set_view(self->histogram, (LabReach)option(self, "reach"),
                           (LabScale)option(self, "scale"));
    gtk_widget_queue_draw(GTK_WIDGET(self->chart));
}

static gboolean grab_focus(GtkWidget *view)
{
    return gtk_widget_grab_focus(GTK_WIDGET(LAB_COUNTS_VIEW(view)->chart));
}

static void finalize(GObject *object)
{
    lab_histogram_free(LAB_COUNTS_VIEW(object)->histogram);
    g_object_unref(LAB_COUNTS_VIEW(object)->options);
    G_OBJECT_CLASS(lab_counts_view_parent_class)->finalize(object);
}

static void lab_counts_view_class_init(LabCountsViewClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = finalize;
    widget_class->grab_focus = grab_focus;
    g_type_ensure(LAB_TYPE_FIGURE_VIEW);
    gtk_widget_class_set_template_from_resource(widget_class, LAB_RESOURCES "counts-view.ui");
    gtk_widget_class_bind_template_child(widget_class, LabCountsView, chart);

    gtk_widget_class_bind_template_child(widget_class, LabCountsView, verdict_line);
    gtk_widget_class_bind_template_child(widget_class, LabCountsView, verdict);
    gtk_widget_class_bind_template_child(widget_class, LabCountsView, figures);
    gtk_widget_class_bind_template_callback(widget_class, on_bar);
    gtk_widget_class_bind_template_callback(widget_class, on_range);
    event_chosen = g_signal_new("event-chosen", LAB_TYPE_COUNTS_VIEW, G_SIGNAL_RUN_LAST, 0, NULL,
                                NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void lab_counts_view_init(LabCountsView *self)
{
    static const GActionEntry options[] = {
        {.name = "reach", .parameter_type = "i", .state = "0"},
        {.name = "scale", .parameter_type = "i", .state = "0"},
    };
    self->options = g_simple_action_group_new();
    g_action_map_add_action_entries(G_ACTION_MAP(self->options), options, G_N_ELEMENTS(options),
                                    NULL);
    g_signal_connect_swapped(self->options, "action-state-changed", G_CALLBACK(on_option), self);
    gtk_widget_insert_action_group(GTK_WIDGET(self), "chart", G_ACTION_GROUP(self->options));

    gtk_widget_init_template(GTK_WIDGET(self));
    self->histogram = lab_histogram_new();
    lab_figure_view_set_figure(self->chart, lab_histogram_figure(self->histogram));
}
