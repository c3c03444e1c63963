#include "app/why-view.h"

#include "app/figure-view.h"
#include "app/resources.h"
#include "core/report.h"

typedef struct {
    LabFigure figure;
    const LabScene *scene;
    LabReport *report;
} WhyFigure;

struct _LabWhyView {
    GtkBox parent;
    GtkWidget *picture;
    GtkLabel *words;
    WhyFigure why;
};

G_DEFINE_FINAL_TYPE(LabWhyView, lab_why_view, GTK_TYPE_BOX)

static void draw(LabFigure *figure, LabCanvas *canvas)
{
    const WhyFigure *why = (WhyFigure *)figure;
    why->scene->draw_why(why->report, NULL, canvas);
}

void lab_why_view_set_report(LabWhyView *self, LabReport *report)
{
    g_autofree char *words = self->why.scene->explain(report);
    g_clear_pointer(&self->why.report, lab_report_unref);
    self->why.report = lab_report_ref(report);
    gtk_label_set_label(self->words, words);
    gtk_widget_queue_draw(self->picture);
}

static void finalize(GObject *object)
{
    g_clear_pointer(&LAB_WHY_VIEW(object)->why.report, lab_report_unref);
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
}

LabWhyView *lab_why_view_new(const LabScene *scene)
{
    LabWhyView *self = g_object_new(LAB_TYPE_WHY_VIEW, NULL);
    self->why = (WhyFigure){.figure = {.draw = draw}, .scene = scene};
    lab_figure_view_set_figure(LAB_FIGURE_VIEW(self->picture), &self->why.figure);
    return self;
}
