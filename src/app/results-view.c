#include "app/results-view.h"

#include "app/counts-view.h"
#include "app/figure-numbers.h"
#include "app/figure-view.h"
#include "app/outcome-table.h"
#include "app/resources.h"
#include "app/style.h"

#include "core/i18n.h"
#include "core/summary.h"
#include "core/verdict.h"
#include "draw/groups-chart.h"
#include "draw/trend.h"

typedef struct {
    GtkWidget *widget;
    GtkLabel *name, *value;
} Tile;

struct _LabResultsView {
    GtkBox parent;
    GtkWidget *summary;
    GtkLabel *headline, *detail;
    GtkFlowBox *facts;
    LabCountsView *counts;
    LabFigureView *trend_view;
    GtkWidget *zoom;
    GtkLabel *event;
    GtkWidget *event_bar, *clear_event;
    LabOutcomeTable *table;
    GtkStack *views;
    GtkWidget *lead; /* may be NULL */

    Tile tiles[1 + LAB_MOST_FACTS]; /* the number of trials, then the facts */
    LabTrend *trend;
    LabGroupsChart *groups_chart;
    gboolean shows_real;
};

G_DEFINE_FINAL_TYPE(LabResultsView, lab_results_view, GTK_TYPE_BOX)

static guint event_chosen;

static void on_event(LabResultsView *self, const LabEvent *event)
{
    g_signal_emit(self, event_chosen, 0, event);
}

static void on_clear_event(LabResultsView *self)
{
    on_event(self, &(LabEvent){0});
}

/* With no event the bar holds a hint, which makes sense only under the counts. */
static void place_event_bar(LabResultsView *self)
{
    if (self->views)
        gtk_widget_set_visible(self->event_bar, gtk_widget_get_visible(self->clear_event) ||
                                                    gtk_stack_get_visible_child(self->views) ==
                                                        GTK_WIDGET(self->counts));
}

static void show_event(LabResultsView *self, const LabReport *report)
{
    g_autofree char *text =
        report->event.chosen
            ? lab_report_describe_event(report, report->event, "\n")
            : g_strdup(lab_report_is_compared(report)
                           ? _("Click a bar, or drag across bars, for their chance.")
                           : _("Click a bar, or drag across bars, to choose them."));
    g_auto(GStrv) parts = g_strsplit(text, "\n", 3);
    g_autofree char *lines = g_strv_length(parts) == 3
                                 ? g_strdup_printf("%s\n%s · %s", parts[0], parts[1], parts[2])
                                 : g_strdup(text);

    gtk_label_set_label(self->event, lines);
    gtk_widget_set_visible(self->clear_event, report->event.chosen);
    lab_set_css_class(self->event_bar, "chosen", report->event.chosen);
    place_event_bar(self);
}

static void on_zoom(LabResultsView *self, GtkToggleButton *zoom)
{
    lab_trend_set_zoomed(self->trend, gtk_toggle_button_get_active(zoom));
    gtk_widget_queue_draw(GTK_WIDGET(self->trend_view));
}

static void show_fact(const Tile *tile, const LabFact *fact)
{
    gtk_widget_set_visible(tile->widget, fact != NULL);
    if (!fact)
        return;
    g_autofree char *spoken = g_strjoin(": ", fact->name, fact->value.text, NULL);

    gtk_label_set_label(tile->name, fact->name);
    gtk_label_set_label(tile->value, fact->value.text);
    gtk_accessible_update_property(GTK_ACCESSIBLE(tile->widget), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   spoken, -1);
}

/* Real results have no order but that of their groups. */
static void show_trend(LabResultsView *self, LabReport *report)
{
    const gboolean is_real = lab_report_is_real(report);
    if (is_real)
        lab_groups_chart_set_report(self->groups_chart, report);
    else
        lab_trend_set_report(self->trend, report);
    gtk_widget_queue_draw(GTK_WIDGET(self->trend_view));
    if (is_real == self->shows_real)
        return;

    self->shows_real = is_real;
    lab_figure_view_swap_figure(self->trend_view, is_real
                                                      ? lab_groups_chart_figure(self->groups_chart)
                                                      : lab_trend_figure(self->trend));
    gtk_widget_set_visible(self->zoom, !is_real);
    if (is_real && gtk_stack_get_visible_child(self->views) == self->lead)
        gtk_stack_set_visible_child(self->views, GTK_WIDGET(self->counts));
}

void lab_results_view_set_report(LabResultsView *self, LabReport *report)
{
    g_autoptr(LabSummary) summary = lab_summary_new(report);
    g_autofree char *spoken = g_strjoin("\n", summary->headline, summary->detail, NULL);
    gtk_label_set_label(self->headline, summary->headline);
    gtk_label_set_label(self->detail, summary->detail);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->summary), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   spoken, -1);

    gtk_flow_box_set_max_children_per_line(self->facts, 1 + summary->n_facts);
    show_fact(&self->tiles[0],
              &(LabFact){lab_report_is_real(report) ? _("Real throws")
                                                    : _(report->model->experiment->trials_title),
                         lab_format_whole((gint64)report->tally->trials)});
    for (guint i = 0; i < LAB_MOST_FACTS; i++)
        show_fact(&self->tiles[1 + i], i < summary->n_facts ? &summary->facts[i] : NULL);

    lab_counts_view_set_report(self->counts, report);
    show_trend(self, report);
    lab_outcome_table_set_report(self->table, report);
    show_event(self, report);
}

LabReport *lab_results_view_report(LabResultsView *self)
{
    return lab_outcome_table_report(self->table);
}

void lab_results_view_lead_with(LabResultsView *self, GtkWidget *view, const char *title)
{
    self->lead = view;
    gtk_stack_add_titled(self->views, view, NULL, title);
    gtk_stack_set_visible_child(self->views, view);
}

void lab_results_view_focus_counts(LabResultsView *self)
{
    gtk_stack_set_visible_child(self->views, GTK_WIDGET(self->counts));
    gtk_widget_grab_focus(GTK_WIDGET(self->counts));
}

void lab_results_view_announce(LabResultsView *self)
{
    GtkWidget *focus = gtk_root_get_focus(gtk_widget_get_root(GTK_WIDGET(self)));
    if (!focus || !gtk_widget_get_mapped(focus)) {
        gtk_widget_grab_focus(self->summary);
    } else if (gtk_widget_get_mapped(self->summary)) {
        /* The control keeps the focus, to be used again; a new description is read out. */
        gtk_accessible_update_property(
            GTK_ACCESSIBLE(GTK_IS_TEXT(focus) ? gtk_widget_get_parent(focus) : focus),
            GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, gtk_label_get_text(self->headline), -1);
    }
}

static void finalize(GObject *object)
{
    lab_trend_free(LAB_RESULTS_VIEW(object)->trend);
    lab_groups_chart_free(LAB_RESULTS_VIEW(object)->groups_chart);
    G_OBJECT_CLASS(lab_results_view_parent_class)->finalize(object);
}

static void lab_results_view_class_init(LabResultsViewClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = finalize;
    g_type_ensure(LAB_TYPE_COUNTS_VIEW);
    g_type_ensure(LAB_TYPE_FIGURE_VIEW);
    g_type_ensure(LAB_TYPE_OUTCOME_TABLE);
    gtk_widget_class_set_template_from_resource(widget_class, LAB_RESOURCES "results-view.ui");
    gtk_widget_class_bind_template_child(widget_class, LabResultsView, summary);
    gtk_widget_class_bind_template_child(widget_class, LabResultsView, headline);
    gtk_widget_class_bind_template_child(widget_class, LabResultsView, detail);
    gtk_widget_class_bind_template_child(widget_class, LabResultsView, facts);
    gtk_widget_class_bind_template_child(widget_class, LabResultsView, counts);
    gtk_widget_class_bind_template_child(widget_class, LabResultsView, trend_view);
    gtk_widget_class_bind_template_child(widget_class, LabResultsView, zoom);
    gtk_widget_class_bind_template_child(widget_class, LabResultsView, event);
    gtk_widget_class_bind_template_child(widget_class, LabResultsView, event_bar);
    gtk_widget_class_bind_template_child(widget_class, LabResultsView, clear_event);
    gtk_widget_class_bind_template_child(widget_class, LabResultsView, table);
    gtk_widget_class_bind_template_child(widget_class, LabResultsView, views);
    gtk_widget_class_bind_template_callback(widget_class, lab_show_figure_numbers);
    gtk_widget_class_bind_template_callback(widget_class, on_clear_event);
    gtk_widget_class_bind_template_callback(widget_class, on_event);
    gtk_widget_class_bind_template_callback(widget_class, on_zoom);
    gtk_widget_class_bind_template_callback(widget_class, place_event_bar);
    event_chosen = g_signal_new("event-chosen", LAB_TYPE_RESULTS_VIEW, G_SIGNAL_RUN_LAST, 0, NULL,
                                NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static GtkLabel *add_label(GtkWidget *box, const char *style)
{
    GtkWidget *label = gtk_label_new(NULL);
    gtk_widget_add_css_class(label, style);
    gtk_box_append(GTK_BOX(box), label);
    return GTK_LABEL(label);
}

static void lab_results_view_init(LabResultsView *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->trend = lab_trend_new();
    self->groups_chart = lab_groups_chart_new();
    lab_figure_view_set_figure(self->trend_view, lab_trend_figure(self->trend));

    for (Tile *tile = self->tiles; tile < self->tiles + G_N_ELEMENTS(self->tiles); tile++) {
        GtkWidget *box = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL,
                                      "hexpand", TRUE, NULL);
        tile->name = add_label(box, "caption");
        g_object_set(tile->name, "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars", 12, NULL);
        tile->value = add_label(box, "heading");
        tile->widget =
            g_object_new(GTK_TYPE_FLOW_BOX_CHILD, "child", box, "focusable", FALSE, NULL);
        gtk_flow_box_append(self->facts, tile->widget);
    }
}
