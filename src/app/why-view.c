#include "app/why-view.h"

#include "app/figure-view.h"
#include "app/resources.h"
#include "draw/why.h"

struct _LabWhyView {
    GtkBox parent;
    GtkWidget *picture;
    GtkLabel *words;
    LabWhy why;
};

G_DEFINE_FINAL_TYPE(LabWhyView, lab_why_view, GTK_TYPE_BOX)

/* The words can take a count of ten thousand cells, so they wait until they can be seen. */
static void show_latest(LabWhyView *self)
{
    if (!self->why.report || self->why.report->theory_hidden ||
        !gtk_widget_get_mapped(GTK_WIDGET(self)))
        return;
    const LabScene *scene = self->why.scene;
    const gboolean drawn = lab_why_has_picture(scene, self->why.report->model);
    g_autofree char *words = scene->explain(self->why.report);
    gtk_label_set_label(self->words, words);
    gtk_widget_set_vexpand(GTK_WIDGET(self->words), !drawn);
    gtk_widget_set_visible(self->picture, drawn);
    gtk_widget_queue_draw(self->picture);
}

void lab_why_view_set_report(LabWhyView *self, LabReport *report, LabRecords *latest)
{
    const LabReport *shown = self->why.report;
    const gboolean same = self->why.scene->why_ignores_trials && shown &&
                          shown->model == report->model && shown->law == report->law &&
                          shown->theory_hidden == report->theory_hidden &&
                          lab_event_equal(shown->event, report->event);

    lab_why_set_report(&self->why, report, latest);
    g_object_set(
        gtk_stack_get_page(GTK_STACK(gtk_widget_get_parent(GTK_WIDGET(self))), GTK_WIDGET(self)),
        "visible", !report->theory_hidden, NULL);
    if (report->theory_hidden)
        gtk_label_set_label(self->words, "");
    if (!same)
        show_latest(self);
}

static void finalize(GObject *object)
{
    lab_why_clear(&LAB_WHY_VIEW(object)->why);
    G_OBJECT_CLASS(lab_why_view_parent_class)->finalize(object);
}

static void lab_why_view_class_init(LabWhyViewClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = finalize;
    g_type_ensure(LAB_TYPE_FIGURE_VIEW);
    gtk_widget_class_set_template_from_resource(widget_class, LAB_RESOURCES "why-view.ui");
    gtk_widget_class_bind_template_child(widget_class, LabWhyView, picture);
    gtk_widget_class_bind_template_child(widget_class, LabWhyView, words);
}

static void lab_why_view_init(LabWhyView *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    g_signal_connect(self, "map", G_CALLBACK(show_latest), NULL);
}

LabWhyView *lab_why_view_new(const LabScene *scene)
{
    LabWhyView *self = g_object_new(LAB_TYPE_WHY_VIEW, NULL);
    lab_why_init(&self->why, scene);
    lab_figure_view_set_figure(LAB_FIGURE_VIEW(self->picture), &self->why.figure);
    return self;
}
