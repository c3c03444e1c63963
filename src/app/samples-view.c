#include "app/samples-view.h"

#include "app/figure-numbers.h"
#include "app/figure-view.h"
#include "app/resources.h"
#include "app/setting-field.h"
#include "app/ticker.h"
#include "core/i18n.h"
#include "draw/samples-chart.h"

static const LabSetting size_setting = {
    .label = N_("Size of each"),
    .help = N_("How many trials one sample has"),
    .type = &lab_type_whole,
    .initial = "25",
    .lowest = 1,
    .highest = LAB_MOST_TRIALS,
    .shares_row = TRUE,
};

struct _LabSamplesView {
    GtkBox parent;
    LabSettingField *count, *size;
    GtkButton *take;
    GtkProgressBar *progress;
    GtkStack *pages;
    LabFigureView *figure;
    GtkLabel *invitation, *outcome;

    GtkWidget *settings;
    LabSeedField *seed;
    LabReport *report;
    LabSamplesChart *chart;
    LabSampler *sampler;
    gboolean waiting; /* for the exact law, to begin */
    LabTicker ticker;
};

G_DEFINE_FINAL_TYPE(LabSamplesView, lab_samples_view, GTK_TYPE_BOX)

static void show_chart(LabSamplesView *self)
{
    const LabSamples *samples = lab_samples_chart_judge(self->chart, self->report);
    g_autofree char *held = samples ? lab_samples_describe(samples) : NULL;
    g_autofree char *outcome =
        samples ? g_strdup_printf(_("%s Seed %u."), held, samples->seed) : g_strdup("");
    gtk_label_set_text(self->outcome, outcome);
    gtk_stack_set_visible_child_name(self->pages, samples ? "chart" : "empty");
    gtk_widget_queue_draw(GTK_WIDGET(self->figure));
}

static void show_samples(LabSamplesView *self, LabSamples *samples)
{
    lab_samples_chart_add(self->chart, samples);
    show_chart(self);
}

static void finish(LabSamplesView *self)
{
    g_autoptr(LabSamples) samples =
        self->sampler ? lab_sampler_finish(g_steal_pointer(&self->sampler)) : NULL;
    self->waiting = FALSE;
    if (samples && samples->count > 0)
        show_samples(self, g_steal_pointer(&samples));
}

static gboolean read_fields(LabSamplesView *self, gint64 *count, gint64 *size)
{
    g_autoptr(GError) error = NULL;
    const gboolean has_count = lab_setting_field_read_whole(self->count, count);
    if (!lab_setting_field_read_whole(self->size, size) || !has_count)
        return FALSE;
    lab_samples_check((guint64)*count, (guint64)*size, &error);
    return lab_setting_field_report(self->size, error);
}

static LabTickNeed take_step(GtkWidget *view, double now G_GNUC_UNUSED)
{
    LabSamplesView *self = LAB_SAMPLES_VIEW(view);
    if (self->waiting && (self->report->judged || self->report->theory_hidden)) {
        const guint32 seed =
            lab_seed_field_is_kept(self->seed) ? lab_seed_field_seed(self->seed) : lab_fresh_seed();
        gint64 count = 0, size = 0;
        self->waiting = FALSE;
        if (read_fields(self, &count, &size))
            self->sampler = lab_sampler_start(self->report, seed, (guint)count, (guint64)size, 0);
    }
    if (self->sampler && lab_sampler_progress(self->sampler) == 1)
        finish(self);

    const gboolean busy = self->sampler || self->waiting;
    gtk_button_set_label(self->take, busy ? _("Stop") : _("Take"));
    gtk_widget_set_opacity(GTK_WIDGET(self->progress), busy);
    gtk_progress_bar_set_fraction(self->progress,
                                  self->sampler ? lab_sampler_progress(self->sampler) : 0);
    return busy ? LAB_TICK_STEPS : LAB_TICK_IDLE;
}

void lab_samples_view_stop(LabSamplesView *self)
{
    finish(self);
    lab_ticker_wake(&self->ticker);
}

void lab_samples_view_clear(LabSamplesView *self)
{
    lab_samples_view_stop(self);
    show_samples(self, NULL);
}

void lab_samples_view_set_report(LabSamplesView *self, LabReport *report)
{
    if (self->report && self->report->model != report->model)
        lab_samples_view_clear(self);
    const gboolean same_laws =
        self->report && self->report->law == report->law && self->report->judged == report->judged;
    lab_report_hold(&self->report, report);
    if (!same_laws)
        show_chart(self);
}

static void on_typed(LabSamplesView *self)
{
    read_fields(self, &(gint64){0}, &(gint64){0});
}

static void on_take(LabSamplesView *self)
{
    if (self->sampler || self->waiting)
        finish(self);
    else
        self->waiting = lab_setting_fields_settle(self->settings) &&
                        lab_setting_fields_settle(GTK_WIDGET(self));
    lab_ticker_wake(&self->ticker);
}

static void finalize(GObject *object)
{
    LabSamplesView *self = LAB_SAMPLES_VIEW(object);
    if (self->sampler)
        lab_samples_free(lab_sampler_finish(self->sampler));
    lab_samples_chart_free(self->chart);
    g_clear_pointer(&self->report, lab_report_unref);
    G_OBJECT_CLASS(lab_samples_view_parent_class)->finalize(object);
}

static void lab_samples_view_class_init(LabSamplesViewClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = finalize;
    g_type_ensure(LAB_TYPE_FIGURE_VIEW);
    g_type_ensure(LAB_TYPE_SETTING_FIELD);
    gtk_widget_class_set_template_from_resource(widget_class, LAB_RESOURCES "samples-view.ui");
    gtk_widget_class_bind_template_child(widget_class, LabSamplesView, count);
    gtk_widget_class_bind_template_child(widget_class, LabSamplesView, size);
    gtk_widget_class_bind_template_child(widget_class, LabSamplesView, take);
    gtk_widget_class_bind_template_child(widget_class, LabSamplesView, progress);
    gtk_widget_class_bind_template_child(widget_class, LabSamplesView, pages);
    gtk_widget_class_bind_template_child(widget_class, LabSamplesView, figure);
    gtk_widget_class_bind_template_child(widget_class, LabSamplesView, outcome);
    gtk_widget_class_bind_template_child(widget_class, LabSamplesView, invitation);
    gtk_widget_class_bind_template_callback(widget_class, lab_show_figure_numbers);
    gtk_widget_class_bind_template_callback(widget_class, on_take);
    gtk_widget_class_bind_template_callback(widget_class, on_typed);
}

static void lab_samples_view_init(LabSamplesView *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));

    /* Not in the template, where nothing can tell xgettext that "% i" is no format. */
    gtk_label_set_text(self->invitation,
                       /* xgettext:no-c-format */
                       _("Take many samples to see how much their estimates differ, and how often "
                         "a 95% interval misses. Then take larger ones and compare."));
    self->chart = lab_samples_chart_new();
    lab_figure_view_set_figure(self->figure, lab_samples_chart_figure(self->chart));
    lab_setting_field_set_setting(self->count, &lab_samples_setting);
    lab_setting_field_set_text(self->count, "100");
    lab_setting_field_set_setting(self->size, &size_setting);
    self->ticker = (LabTicker){.page = GTK_WIDGET(self), .step = take_step};
    lab_ticker_attach(&self->ticker);
}

LabSamplesView *lab_samples_view_new(GtkWidget *settings, LabSeedField *seed)
{
    LabSamplesView *self = g_object_new(LAB_TYPE_SAMPLES_VIEW, NULL);
    self->settings = settings;
    self->seed = seed;
    return self;
}
