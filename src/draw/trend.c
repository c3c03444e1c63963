#include "draw/trend.h"

#include "core/i18n.h"
#include "draw/plot.h"

#include <math.h>

enum {
    FUNNEL_POINTS = 140,
    ZOOMED_DECADES = 2,
    FEW_POINTS = 30
};
#define FUNNEL_ALPHA 0.2
/* Before this many successes are due, an estimate swings too wildly to set the scale by. */
#define SETTLING_SUCCESSES 12

typedef struct {
    double trials;
    double value;
} Point;

struct LabTrend {
    LabFigure figure;
    LabReport *report;
    gboolean zoomed;

    /* As last drawn. */
    LabReport *drawn;
    LabGauge gauge;
    GArray *points;
    int first_decade, last_decade;
    LabPlot plot;
};

/* One of the two plots: the estimate, or the gap between two counts, which follows from it. */
typedef struct {
    LabPlot plot;
    gboolean is_gap;
} Panel;

static const Point *point_at(const LabTrend *self, int index)
{
    return &g_array_index(self->points, Point, index);
}

static double x_of(const LabTrend *self, double trials)
{
    return self->plot.box.x + self->plot.box.width * (log10(trials) - self->first_decade) /
                                  (self->last_decade - self->first_decade);
}

static double gap_of(double trials, double share)
{
    return round(trials * (2 * share - 1));
}

static double y_of(const Panel *panel, double trials, double value)
{
    return lab_plot_y(&panel->plot, panel->is_gap ? gap_of(trials, value) : value);
}

static LabInterval funnel_at(const LabTrend *self, double trials)
{
    return self->drawn->judged ? lab_gauge_funnel(&self->gauge, (guint64)round(trials))
                               : (LabInterval){NAN, NAN};
}

static void add_point(LabTrend *self, const LabTally *tally)
{
    const double trials = (double)tally->trials;
    if (trials < pow(10, self->first_decade))
        return;
    const Point point = {
        trials, lab_gauge_value(&self->gauge, (double)lab_gauge_sum(&self->gauge, tally) / trials)};
    if (isfinite(point.value))
        g_array_append_val(self->points, point);
}

static void gather(LabTrend *self)
{
    const LabReport *report = self->report;
    const LabHistory *history = report->history;
    lab_report_hold(&self->drawn, self->report);
    self->gauge = lab_gauge_new(report->model, report->judged, report->event);
    self->last_decade =
        report->tally->trials == 0 ? 3 : (int)fmax(1, ceil(log10((double)report->tally->trials)));
    self->first_decade = self->zoomed ? MAX(0, self->last_decade - ZOOMED_DECADES) : 0;

    g_array_set_size(self->points, 0);
    for (guint i = 0; history && i < history->len &&
                      ((const LabTally *)history->pdata[i])->trials < report->tally->trials;
         i++)
        add_point(self, history->pdata[i]);
    add_point(self, report->tally);
    self->figure.n_parts = (int)self->points->len;
}

static void pad(LabPlot *plot)
{
    const double margin = plot->high > plot->low ? 0.07 * (plot->high - plot->low)
                          : plot->shares         ? 0.1
                                                 : 1;
    plot->low -= margin;
    plot->high += margin;
}

/* The mean score that the scale is built around: the exact one or, with no law, the run's own. */
static double centre_of(const LabTrend *self)
{
    const LabTally *tally = self->drawn->tally;
    return self->drawn->judged
               ? self->gauge.mean
               : (double)lab_gauge_sum(&self->gauge, tally) / (double)MAX(tally->trials, 1);
}

static LabPlot scale_estimate(const LabTrend *self)
{
    const LabGauge *gauge = &self->gauge;
    const double score = centre_of(self), value = lab_gauge_value(gauge, score);
    const double centre = isfinite(value) ? value : 0;
    const double rarer = gauge->parts > 0 ? fmin(score, gauge->parts - score) : score;
    const gboolean wild =
        rarer > 0 &&
        (rarer < 0.05 || (gauge->model->experiment->from_mean && !gauge->event.chosen));
    const double from = CLAMP(wild ? ceil(SETTLING_SUCCESSES / rarer) : 1,
                              pow(10, self->first_decade), (double)LAB_MOST_TRIALS);
    const LabInterval funnel = funnel_at(self, from);
    LabPlot plot = {.low = centre, .high = centre, .shares = lab_gauge_is_share(gauge)};

    if (plot.shares && self->first_decade == 0)
        lab_plot_stretch(&plot, round(centre));
    if (self->figure.n_parts == 0 && !self->drawn->judged)
        lab_plot_stretch(&plot, lab_gauge_value(gauge, MAX(gauge->parts, 1)));
    lab_plot_stretch(&plot, funnel.low);
    lab_plot_stretch(&plot, funnel.high);
    for (int i = 0; i < self->figure.n_parts; i++)
        if (point_at(self, i)->trials >= from || i == self->figure.n_parts - 1)
            lab_plot_stretch(&plot, point_at(self, i)->value);
    pad(&plot);
    return plot;
}

static LabPlot scale_gap(const LabTrend *self)
{
    const double trials = pow(10, self->last_decade);
    const LabInterval funnel = funnel_at(self, trials);
    LabPlot plot = {.whole = TRUE};
    lab_plot_stretch(&plot, gap_of(trials, funnel.low));
    lab_plot_stretch(&plot, gap_of(trials, funnel.high));
    for (int i = 0; i < self->figure.n_parts; i++)
        lab_plot_stretch(&plot, gap_of(point_at(self, i)->trials, point_at(self, i)->value));
    pad(&plot);
    return plot;
}

static void draw_theory(const LabTrend *self, const Panel *panel, LabCanvas *canvas)
{
    const double truth = lab_gauge_value(&self->gauge, self->gauge.mean);
    double trials[FUNNEL_POINTS + 1];
    LabInterval funnel[FUNNEL_POINTS + 1];
    for (int i = 0; i <= FUNNEL_POINTS; i++) {
        trials[i] =
            round(pow(10, self->first_decade + (double)i / FUNNEL_POINTS *
                                                   (self->last_decade - self->first_decade)));
        funnel[i] = funnel_at(self, trials[i]);
        cairo_line_to(canvas->cr, x_of(self, trials[i]), y_of(panel, trials[i], funnel[i].high));
    }
    for (int i = FUNNEL_POINTS; i >= 0; i--)
        cairo_line_to(canvas->cr, x_of(self, trials[i]), y_of(panel, trials[i], funnel[i].low));
    lab_canvas_fill(canvas, canvas->look.palette->accent, FUNNEL_ALPHA);

    for (int i = 0; i <= FUNNEL_POINTS; i++)
        cairo_line_to(
            canvas->cr, x_of(self, trials[i]),
            lab_plot_y(&panel->plot, panel->is_gap ? trials[i] * (2 * truth - 1) : truth));
    lab_canvas_stroke(canvas, canvas->look.palette->accent, 1, 0.12 * canvas->look.em);
}

static void draw_panel(const LabTrend *self, const Panel *panel, LabCanvas *canvas,
                       const char *title)
{
    const int n = self->figure.n_parts;
    lab_plot_draw_y_axis(&panel->plot, canvas, title);
    lab_plot_clip(&panel->plot, canvas);
    if (self->drawn->judged)
        draw_theory(self, panel, canvas);
    for (int i = 0; i < n; i++)
        cairo_line_to(canvas->cr, x_of(self, point_at(self, i)->trials),
                      y_of(panel, point_at(self, i)->trials, point_at(self, i)->value));
    cairo_set_line_join(canvas->cr, CAIRO_LINE_JOIN_BEVEL);
    lab_canvas_stroke(canvas, canvas->look.palette->data, 1, 0.16 * canvas->look.em);
    cairo_restore(canvas->cr);

    for (int i = 0; i < n; i++) {
        const double y = y_of(panel, point_at(self, i)->trials, point_at(self, i)->value);
        const gboolean large = i == n - 1 || i == self->figure.lit_part;
        if ((large || n <= FEW_POINTS) && y >= panel->plot.box.y &&
            y <= panel->plot.box.y + panel->plot.box.height)
            lab_canvas_circle(canvas, x_of(self, point_at(self, i)->trials), y,
                              (large ? 0.3 : 0.2) * canvas->look.em);
    }
    lab_canvas_fill(canvas, canvas->look.palette->data, 1);
}

static void draw_decades(const LabTrend *self, const LabPlot *plot, LabCanvas *canvas)
{
    const LabText thousand = lab_format_whole(1000);
    const char *const powers[] = {"1",   "10",  "100", thousand.text, "10⁴",  "10⁵", "10⁶",
                                  "10⁷", "10⁸", "10⁹", "10¹⁰",        "10¹¹", "10¹²"};
    const int every =
        (int)fmax(1, ceil(2.7 * canvas->look.em * (self->last_decade - self->first_decade) /
                          plot->box.width));
    for (int decade = self->first_decade; decade <= self->last_decade; decade += every)
        lab_plot_draw_tick(plot, canvas, x_of(self, pow(10, decade)), powers[decade]);
    for (int trials = 2; self->last_decade == 1 && trials < 10; trials += 3)
        lab_plot_draw_tick(plot, canvas, x_of(self, trials), lab_format_whole(trials).text);
    lab_plot_draw_x_title(plot, canvas, _(self->drawn->model->experiment->trials_title));
}

static gboolean shows_gap(const LabTrend *self)
{
    return self->drawn->model->gap_title && !self->drawn->event.chosen;
}

static LabText format_at(const LabTrend *self, const Point *point, double value)
{
    const LabInterval funnel = funnel_at(self, point->trials);
    const double precision = isfinite(funnel.high) ? (funnel.high - funnel.low) / 10
                             : self->drawn->judged ? 0
                                                   : 0.1 / sqrt(point->trials);
    return lab_gauge_format(&self->gauge, value, precision);
}

static char *tabulate(const LabFigure *figure)
{
    const LabTrend *self = (const LabTrend *)figure;
    g_autofree char *title = lab_gauge_title(&self->gauge);
    GString *text = g_string_new(NULL);

    g_string_printf(text, "%s\t%s", _(self->drawn->model->experiment->trials_title),
                    g_strdelimit(title, "\t\n", ' '));
    if (shows_gap(self))
        g_string_append_printf(text, "\t%s", self->drawn->model->gap_title);
    if (self->drawn->judged)
        g_string_append_printf(text, "\t%s", _("95% of runs"));
    for (int i = 0; i < figure->n_parts; i++) {
        const Point *point = point_at(self, i);
        const LabInterval funnel = funnel_at(self, point->trials);
        g_string_append_printf(text, "\n%s\t%s\t", lab_format_whole((gint64)point->trials).text,
                               format_at(self, point, point->value).text);
        if (shows_gap(self))
            g_string_append_printf(
                text, "%s\t", lab_format_whole((gint64)gap_of(point->trials, point->value)).text);
        if (isfinite(funnel.high))
            g_string_append_printf(text, _("%s to %s"), format_at(self, point, funnel.low).text,
                                   format_at(self, point, funnel.high).text);
    }
    return g_string_free(text, FALSE);
}

static char *describe_part(const LabFigure *figure, int part)
{
    const LabTrend *self = (const LabTrend *)figure;
    const Point *point = point_at(self, part);
    const LabInterval funnel = funnel_at(self, point->trials);
    g_autofree char *title = lab_gauge_title(&self->gauge);
    GString *text = g_string_new(NULL);

    g_string_printf(text, "%s: %s\n%s: %s", _(self->drawn->model->experiment->trials_title),
                    lab_format_whole((gint64)point->trials).text, title,
                    format_at(self, point, point->value).text);
    if (shows_gap(self))
        g_string_append_printf(text, "\n%s: %s", self->drawn->model->gap_title,
                               lab_format_whole((gint64)gap_of(point->trials, point->value)).text);
    if (isfinite(funnel.high)) {
        g_string_append_c(text, '\n');
        g_string_append_printf(text, _("95%% of runs: %s to %s"),
                               format_at(self, point, funnel.low).text,
                               format_at(self, point, funnel.high).text);
    }
    return g_string_free(text, FALSE);
}

static void draw_chart(LabFigure *figure, LabCanvas *canvas)
{
    LabTrend *self = (LabTrend *)figure;
    const LabPalette *palette = canvas->look.palette;
    const double em = canvas->look.em, top = LAB_PLOT_HEAD * em,
                 bottom = canvas->height - LAB_PLOT_FOOT * em;
    lab_canvas_wipe(canvas);
    figure->n_parts = 0;
    if (!self->report || !(self->report->judged || self->report->theory_hidden))
        return;

    gather(self);
    Panel estimate = {scale_estimate(self), FALSE}, gap = {.is_gap = TRUE};
    lab_plot_place(&estimate.plot, canvas, top, shows_gap(self) ? (top + bottom - em) / 2 : bottom);
    if (shows_gap(self)) {
        gap.plot = scale_gap(self);
        lab_plot_place(&gap.plot, canvas, (top + bottom + em) / 2, bottom);
        estimate.plot.box.x = gap.plot.box.x = fmax(estimate.plot.box.x, gap.plot.box.x);
        estimate.plot.box.width = gap.plot.box.width =
            fmin(estimate.plot.box.width, gap.plot.box.width);
    }
    self->plot = estimate.plot;

    g_autofree char *title = lab_gauge_title(&self->gauge);
    draw_panel(self, &estimate, canvas, title);
    if (shows_gap(self))
        draw_panel(self, &gap, canvas, self->drawn->model->gap_title);
    draw_decades(self, shows_gap(self) ? &gap.plot : &estimate.plot, canvas);

    const LabLegendKey keys[] = {
        /* xgettext:no-c-format */
        {self->drawn->judged ? _("95% of runs") : NULL, FUNNEL_ALPHA, palette->accent,
         LAB_KEY_BLOCK},
        lab_plot_truth_key(self->drawn->judged != NULL, self->drawn->against_fair, palette->accent),
        {figure->n_parts > 0 ? _("This run") : NULL, 1, palette->data, LAB_KEY_LINE},
    };
    lab_plot_draw_legend(canvas, 5.5 * em, keys, G_N_ELEMENTS(keys));
    if (lab_figure_has_lit_part(figure)) {
        const Point *point = point_at(self, figure->lit_part);
        g_autofree char *text = describe_part(figure, figure->lit_part);
        const double x = x_of(self, point->trials);
        lab_canvas_callout(canvas, x < canvas->width / 2 ? canvas->width : 0, top, text);
    }
}

static void draw(LabFigure *figure, LabCanvas *canvas)
{
    const LabTrend *self = (LabTrend *)figure;
    g_autoptr(LabTrend) copy = canvas->look.is_export ? lab_trend_new() : NULL;
    if (copy && self->report) {
        lab_trend_set_report(copy, self->report);
        lab_trend_set_zoomed(copy, self->zoomed);
    }
    draw_chart(copy ? &copy->figure : figure, canvas);
}

static LabCaption *write_caption(const LabFigure *figure)
{
    const LabReport *report = ((const LabTrend *)figure)->report;
    return report ? lab_caption_of_report(report, _("Trend")) : NULL;
}

static int part_at(const LabFigure *figure, double x, double y G_GNUC_UNUSED)
{
    const LabTrend *self = (const LabTrend *)figure;
    int nearest = figure->n_parts > 0 ? 0 : LAB_NO_PART;
    for (int i = 1; i < figure->n_parts; i++)
        if (fabs(x_of(self, point_at(self, i)->trials) - x) <
            fabs(x_of(self, point_at(self, nearest)->trials) - x))
            nearest = i;
    return nearest;
}

LabTrend *lab_trend_new(void)
{
    LabTrend *trend = g_new0(LabTrend, 1);
    trend->figure = (LabFigure){.draw = draw,
                                .caption = write_caption,
                                .part_at = part_at,
                                .describe_part = describe_part,
                                .tabulate = tabulate,
                                .lit_part = LAB_NO_PART};
    trend->points = g_array_new(FALSE, FALSE, sizeof(Point));
    return trend;
}

void lab_trend_free(LabTrend *trend)
{
    g_clear_pointer(&trend->report, lab_report_unref);
    g_clear_pointer(&trend->drawn, lab_report_unref);
    g_array_unref(trend->points);
    g_free(trend);
}

LabFigure *lab_trend_figure(LabTrend *trend)
{
    return &trend->figure;
}

void lab_trend_set_report(LabTrend *trend, LabReport *report)
{
    lab_report_hold(&trend->report, report);
}

void lab_trend_set_zoomed(LabTrend *trend, gboolean zoomed)
{
    trend->zoomed = zoomed;
}
