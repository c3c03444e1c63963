#include "app/results-view.h"

#include "app/figure-view.h"
#include "app/outcome-table.h"
#include "app/resources.h"
#include "app/why-view.h"
#include "core/i18n.h"
#include "core/summary.h"
#include "draw/histogram.h"

typedef struct {
    GtkWidget *widget;
    GtkLabel *name, *value;
} Tile;

struct _LabResultsView {
    GtkBox parent;
    GtkWidget *summary;
    GtkLabel *headline, *detail;
    GtkFlowBox *facts;
    LabFigureView *chart;
    LabOutcomeTable *table;
    GtkStack *views;
    LabWhyView *why; /* may be NULL */

    Tile tiles[1 + LAB_MOST_FACTS]; /* the number of trials, then the facts */
    LabHistogram *histogram;
};

G_DEFINE_FINAL_TYPE(LabResultsView, lab_results_view, GTK_TYPE_BOX)

static void show_fact(const Tile *tile, const LabFact *fact)
{
    gtk_widget_set_visible(tile->widget, fact != NULL);
    if (!fact)
        return;
    gtk_label_set_label(tile->name, fact->name);
    gtk_label_set_label(tile->value, fact->value.text);
    gtk_accessible_update_property(GTK_ACCESSIBLE(tile->widget), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   lab_text("%s: %s", fact->name, fact->value.text).text, -1);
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
    show_fact(&self->tiles[0], &(LabFact){_(report->model->experiment->trials_title),
                                          lab_format_whole((gint64)report->tally->trials)});
    for (guint i = 0; i < LAB_MOST_FACTS; i++)
        show_fact(&self->tiles[1 + i], i < summary->n_facts ? &summary->facts[i] : NULL);

    lab_histogram_set_report(self->histogram, report);
    gtk_widget_queue_draw(GTK_WIDGET(self->chart));
    lab_outcome_table_set_report(self->table, report);
    if (self->why)
        lab_why_view_set_report(self->why, report);
}

void lab_results_view_set_scene(LabResultsView *self, const LabScene *scene)
{
    if (!scene->draw_why)
        return;
    self->why = lab_why_view_new(scene);
    gtk_stack_add_titled(self->views, GTK_WIDGET(self->why), NULL, _("Why"));
    if (scene->is_puzzle)
        gtk_stack_set_visible_child(self->views, GTK_WIDGET(self->why));
}

void lab_results_view_announce(LabResultsView *self)
{
    GtkWidget *focus = gtk_root_get_focus(gtk_widget_get_root(GTK_WIDGET(self)));
    if (!focus || GTK_IS_BUTTON(focus))
        gtk_widget_grab_focus(self->summary);
}

static void finalize(GObject *object)
{
    lab_histogram_free(LAB_RESULTS_VIEW(object)->histogram);
    G_OBJECT_CLASS(lab_results_view_parent_class)->finalize(object);
}

static void lab_results_view_class_init(LabResultsViewClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = finalize;
    g_type_ensure(LAB_TYPE_FIGURE_VIEW);
    g_type_ensure(LAB_TYPE_OUTCOME_TABLE);
    gtk_widget_class_set_template_from_resource(widget_class, LAB_RESOURCES "results-view.ui");
    gtk_widget_class_bind_template_child(widget_class, LabResultsView, summary);
    gtk_widget_class_bind_template_child(widget_class, LabResultsView, headline);
    gtk_widget_class_bind_template_child(widget_class, LabResultsView, detail);
    gtk_widget_class_bind_template_child(widget_class, LabResultsView, facts);
    gtk_widget_class_bind_template_child(widget_class, LabResultsView, chart);
    gtk_widget_class_bind_template_child(widget_class, LabResultsView, table);
    gtk_widget_class_bind_template_child(widget_class, LabResultsView, views);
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
    self->histogram = lab_histogram_new();
    lab_figure_view_set_figure(self->chart, lab_histogram_figure(self->histogram));

    for (Tile *tile = self->tiles; tile < self->tiles + G_N_ELEMENTS(self->tiles); tile++) {
        GtkWidget *box = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL,
                                      "hexpand", TRUE, NULL);
        tile->name = add_label(box, "caption");
        tile->value = add_label(box, "heading");
        tile->widget =
            g_object_new(GTK_TYPE_FLOW_BOX_CHILD, "child", box, "focusable", FALSE, NULL);
        gtk_flow_box_append(self->facts, tile->widget);
    }
}
