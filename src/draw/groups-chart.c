#include "draw/groups-chart.h"

#include "core/i18n.h"
#include "draw/axis.h"
#include "draw/plot.h"

#include <math.h>

typedef struct {
    guint group;
    guint64 trials;
    double own, pooled; /* infinite where there is no estimate */
    LabInterval band;
} Point;

struct LabGroupsChart {
    LabFigure figure;
    LabReport *report;

    /* As last drawn. */
    LabReport *drawn;
    LabGauge gauge;
    GArray *points;
    LabPlot plot;
};

static const Point *point_at(const LabGroupsChart *self, guint index)
{
    return &g_array_index(self->points, Point, index);
}

static double pitch(const LabGroupsChart *self)
{
    return self->plot.box.width / MAX(self->points->len, 1);
}

static double middle(const LabGroupsChart *self, guint index)
{
    return self->plot.box.x + (index + 0.5) * pitch(self);
}

static void gather(LabGroupsChart *self)
{
    const LabReport *report = self->report;
    guint64 all_trials = 0, all_sum = 0;
    if (self->drawn == report)
        return;

    lab_report_hold(&self->drawn, self->report);
    self->gauge = lab_gauge_new(report->model, report->judged, report->event);
    g_array_set_size(self->points, 0);
    for (guint i = 0; i < report->groups->len; i++) {
        const LabTally *tally = lab_groups_at(report->groups, i)->tally;
        if (tally->trials == 0)
            continue;
        const guint64 sum = lab_gauge_sum(&self->gauge, tally);
        all_trials += tally->trials;
        all_sum += sum;
        const Point point = {i, tally->trials,
                             lab_gauge_value(&self->gauge, (double)sum / (double)tally->trials),
                             lab_gauge_value(&self->gauge, (double)all_sum / (double)all_trials),
                             report->judged ? lab_gauge_funnel(&self->gauge, tally->trials)
                                            : (LabInterval){NAN, NAN}};
        g_array_append_val(self->points, point);
    }
}

static double truth(const LabGroupsChart *self)
{
    return self->drawn->judged ? lab_gauge_value(&self->gauge, self->gauge.mean) : NAN;
}

static LabPlot scale(const LabGroupsChart *self)
{
    LabPlot plot = {
        .low = truth(self), .high = truth(self), .shares = lab_gauge_is_share(&self->gauge)};
    for (guint i = 0; i < self->points->len; i++) {
        const Point *point = point_at(self, i);
        const double values[] = {point->own, point->pooled, point->band.low, point->band.high};
        for (guint v = 0; v < G_N_ELEMENTS(values); v++)
            lab_plot_stretch(&plot, values[v]);
    }
    if (!isfinite(plot.low))
        plot.low = plot.high = 0.5;
    const double margin = plot.high > plot.low ? (plot.high - plot.low) / 12 : 0.5;
    plot.low -= margin;
    plot.high += margin;
    return plot;
}

/* Names where all of them fit, and otherwise the groups' numbers. */
static void draw_group_axis(const LabGroupsChart *self, LabCanvas *canvas)
{
    const LabTextStyle style = lab_plot_style(canvas, 0.5, 0);
    const double em = canvas->look.em, base = self->plot.box.y + self->plot.box.height;
    const gboolean has_room = pitch(self) >= 4 * em;
    const guint every =
        (guint)lab_round_step(fmax(1, (self->points->len > 99 ? 2.6 : 1.4) * em / pitch(self)));
    for (guint i = 0; i < self->points->len; i++) {
        const guint group = point_at(self, i)->group;
        g_autofree char *title = has_room ? lab_groups_title(self->drawn->groups, group) : NULL;
        if (title)
            lab_canvas_text_within(canvas, &style, middle(self, i), base + 0.35 * em,
                                   pitch(self) - 0.3 * em, title);
        else if ((i + 1) % every == 0)
            lab_plot_draw_tick(&self->plot, canvas, middle(self, i),
                               lab_format_whole(group + 1).text);
    }
    lab_plot_draw_x_title(&self->plot, canvas, _("Group"));
}

static void draw_theory(const LabGroupsChart *self, LabCanvas *canvas)
{
    const LabPlot *plot = &self->plot;
    const double width =
        fmin(pitch(self) < 6 ? pitch(self) : 0.7 * pitch(self), 3 * canvas->look.em);
    for (guint i = 0; i < self->points->len; i++) {
        const double top = lab_plot_y(plot, point_at(self, i)->band.high);
        cairo_rectangle(canvas->cr, middle(self, i) - width / 2, top, width,
                        lab_plot_y(plot, point_at(self, i)->band.low) - top);
    }
    lab_canvas_fill(canvas, canvas->look.palette->accent, LAB_BAND_ALPHA);
    lab_canvas_line(canvas, plot->box.x, lab_plot_y(plot, truth(self)),
                    plot->box.x + plot->box.width, lab_plot_y(plot, truth(self)));
    lab_canvas_stroke(canvas, canvas->look.palette->accent, 1, 0.12 * canvas->look.em);
}

static void draw_estimates(const LabGroupsChart *self, LabCanvas *canvas)
{
    const double em = canvas->look.em, radius = CLAMP(pitch(self) / 3, 0.12 * em, 0.34 * em);
    for (guint i = 0; i < self->points->len; i++)
        if (isfinite(point_at(self, i)->pooled))
            cairo_line_to(canvas->cr, middle(self, i),
                          lab_plot_y(&self->plot, point_at(self, i)->pooled));
    cairo_set_line_join(canvas->cr, CAIRO_LINE_JOIN_BEVEL);
    lab_canvas_stroke(canvas, canvas->look.palette->ink, 1, 0.16 * em);
    for (guint i = 0; i < self->points->len; i++)
        if (isfinite(point_at(self, i)->own))
            lab_canvas_circle(canvas, middle(self, i),
                              lab_plot_y(&self->plot, point_at(self, i)->own),
                              (int)i == self->figure.lit_part ? 0.5 * em : radius);
    lab_canvas_fill(canvas, canvas->look.palette->real, 1);
}

static LabText format_estimate(const LabGroupsChart *self, const Point *point, double value)
{
    const double precision = isfinite(point->band.high) ? (point->band.high - point->band.low) / 4
                                                        : 0.1 / sqrt((double)point->trials);
    return isfinite(value) ? lab_gauge_format(&self->gauge, value, precision) : (LabText){"–"};
}

static char *describe_part(const LabFigure *figure, int part)
{
    const LabGroupsChart *self = (const LabGroupsChart *)figure;
    const Point *point = point_at(self, (guint)part);
    g_autofree char *name = lab_groups_title(self->drawn->groups, point->group);
    g_autofree char *title = lab_gauge_title(&self->gauge);
    return g_strdup_printf("%s\n%s: %s\n%s: %s\n%s: %s", name,
                           _(self->drawn->model->experiment->trials_title),
                           lab_format_whole((gint64)point->trials).text, title,
                           format_estimate(self, point, point->own).text, _("Pooled so far"),
                           format_estimate(self, point, point->pooled).text);
}

static char *tabulate(const LabFigure *figure)
{
    const LabGroupsChart *self = (const LabGroupsChart *)figure;
    g_autofree char *title = lab_gauge_title(&self->gauge);
    GString *text = g_string_new(NULL);

    g_string_printf(text, "%s\t%s\t%s\t%s", _("Group"),
                    _(self->drawn->model->experiment->trials_title),
                    g_strdelimit(title, "\t\n", ' '), _("Pooled so far"));
    if (self->drawn->judged)
        g_string_append_printf(text, "\t%s", _("Chance band"));
    for (guint i = 0; i < self->points->len; i++) {
        const Point *point = point_at(self, i);
        g_autofree char *name = lab_groups_title(self->drawn->groups, point->group);
        g_string_append_printf(text, "\n%s\t%s\t%s\t%s\t", g_strdelimit(name, "\t\n", ' '),
                               lab_format_whole((gint64)point->trials).text,
                               format_estimate(self, point, point->own).text,
                               format_estimate(self, point, point->pooled).text);
        if (isfinite(point->band.high))
            g_string_append_printf(text, _("%s to %s"),
                                   format_estimate(self, point, point->band.low).text,
                                   format_estimate(self, point, point->band.high).text);
    }
    return g_string_free(text, FALSE);
}

static void draw_chart(LabGroupsChart *self, LabCanvas *canvas)
{
    const LabPalette *palette = canvas->look.palette;
    const double em = canvas->look.em;
    const int lit = self->figure.lit_part;
    lab_canvas_wipe(canvas);
    self->figure.n_parts = 0;
    if (!self->report || !(self->report->judged || self->report->theory_hidden))
        return;

    gather(self);
    self->figure.n_parts = (int)self->points->len;
    self->plot = scale(self);
    lab_plot_place(&self->plot, canvas, LAB_PLOT_HEAD * em, canvas->height - LAB_PLOT_FOOT * em);
    g_autofree char *title = lab_gauge_title(&self->gauge);
    lab_plot_draw_y_axis(&self->plot, canvas, title);
    draw_group_axis(self, canvas);
    lab_plot_clip(&self->plot, canvas);
    if (self->drawn->judged)
        draw_theory(self, canvas);
    draw_estimates(self, canvas);
    cairo_restore(canvas->cr);

    const LabLegendKey keys[] = {
        lab_plot_truth_key(self->drawn->judged != NULL, self->drawn->against_fair, palette->accent),
        {_("Pooled so far"), 1, palette->ink, LAB_KEY_LINE},
        {_("Group"), 1, palette->real, LAB_KEY_BLOCK},
        {self->drawn->judged ? _("Chance band") : NULL, LAB_BAND_ALPHA, palette->accent,
         LAB_KEY_BLOCK},
    };
    lab_plot_draw_legend(canvas, 0.5 * em, keys, G_N_ELEMENTS(keys));
    if (lab_figure_has_lit_part(&self->figure)) {
        g_autofree char *text = describe_part(&self->figure, lit);
        lab_canvas_callout(canvas, middle(self, (guint)lit) < canvas->width / 2 ? canvas->width : 0,
                           self->plot.box.y, text);
    }
}

static void draw(LabFigure *figure, LabCanvas *canvas)
{
    LabGroupsChart *self = (LabGroupsChart *)figure;
    g_autoptr(LabGroupsChart) copy = canvas->look.is_export ? lab_groups_chart_new() : NULL;
    if (copy && self->report)
        lab_groups_chart_set_report(copy, self->report);
    draw_chart(copy ? copy : self, canvas);
}

static LabCaption *write_caption(const LabFigure *figure)
{
    const LabReport *report = ((const LabGroupsChart *)figure)->report;
    return report ? lab_caption_of_report(report, _("Trend by Group")) : NULL;
}

static int part_at(const LabFigure *figure, double x, double y G_GNUC_UNUSED)
{
    const LabGroupsChart *self = (const LabGroupsChart *)figure;
    const double place = (x - self->plot.box.x) / pitch(self);
    return place >= 0 && place < figure->n_parts ? (int)place : LAB_NO_PART;
}

LabGroupsChart *lab_groups_chart_new(void)
{
    LabGroupsChart *chart = g_new0(LabGroupsChart, 1);
    chart->figure = (LabFigure){.draw = draw,
                                .caption = write_caption,
                                .part_at = part_at,
                                .describe_part = describe_part,
                                .tabulate = tabulate,
                                .lit_part = LAB_NO_PART};
    chart->points = g_array_new(FALSE, FALSE, sizeof(Point));
    return chart;
}

void lab_groups_chart_free(LabGroupsChart *chart)
{
    g_clear_pointer(&chart->report, lab_report_unref);
    g_clear_pointer(&chart->drawn, lab_report_unref);
    g_array_unref(chart->points);
    g_free(chart);
}

LabFigure *lab_groups_chart_figure(LabGroupsChart *chart)
{
    return &chart->figure;
}

void lab_groups_chart_set_report(LabGroupsChart *chart, LabReport *report)
{
    g_assert(lab_report_is_real(report));
    lab_report_hold(&chart->report, report);
}
