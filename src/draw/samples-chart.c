#include "draw/samples-chart.h"

#include "core/i18n.h"
#include "draw/axis.h"
#include "draw/plot.h"
#include "draw/sample-bins.h"

#include <math.h>

enum {
    MOST_INTERVALS = 100
};
#define THINNEST_INTERVAL 2.0
#define EARLIER_ALPHA 0.35

struct LabSamplesChart {
    LabFigure figure;
    LabSampleBins latest, earlier;
    LabInterval intervals[MOST_INTERVALS];
    gboolean missed[MOST_INTERVALS];
    LabInterval range; /* of the horizontal axis */
    LabPlot plot;
};

/* A share of the samples. The earlier ones are scaled to the same area. */
static double height_of(const LabSamplesChart *self, const LabSampleBins *bins, guint bin)
{
    const double widths = ((double)self->latest.width / (double)self->latest.samples->size) /
                          ((double)bins->width / (double)bins->samples->size);
    return widths * g_array_index(bins->counts, guint, bin) / bins->samples->count;
}

static double truth_of(const LabSamplesChart *self)
{
    return lab_gauge_value(&self->latest.samples->gauge, self->latest.samples->truth);
}

/* The interval of a mean needs the exact standard deviation. */
static gboolean has_intervals(const LabSamples *samples)
{
    return samples->gauge.parts > 0 || !isnan(samples->gauge.deviation);
}

static void stretch(LabInterval *range, LabInterval more)
{
    range->low = isfinite(more.low) ? fmin(range->low, more.low) : range->low;
    range->high = isfinite(more.high) ? fmax(range->high, more.high) : range->high;
}

static void find_range(LabSamplesChart *self)
{
    const LabSamples *samples = self->latest.samples;
    const double centre = lab_gauge_value(&samples->gauge, lab_samples_centre(samples));
    self->range = (LabInterval){centre, centre};
    for (guint i = 0; i < MIN(samples->count, MOST_INTERVALS); i++)
        stretch(&self->range, self->intervals[i]);
    for (guint bin = 0; bin < self->latest.counts->len; bin++)
        stretch(&self->range, lab_sample_bins_edges(&self->latest, bin));

    /* Earlier samples that were far smaller would squeeze these to a line. */
    const double spare = 1.5 * (self->range.high - self->range.low);
    const LabInterval most = {self->range.low - spare, self->range.high + spare};
    for (guint bin = 0; self->earlier.samples && bin < self->earlier.counts->len; bin++)
        stretch(&self->range, lab_sample_bins_edges(&self->earlier, bin));
    self->range = (LabInterval){fmax(self->range.low, most.low), fmin(self->range.high, most.high)};

    /* With few hits an estimate of pi has no useful upper end. */
    if (!lab_gauge_is_share(&samples->gauge) && samples->model->experiment->from_mean)
        self->range.high = fmin(self->range.high, 3 * centre);
    const double margin =
        self->range.high > self->range.low ? 0.03 * (self->range.high - self->range.low) : 1;
    self->range = (LabInterval){self->range.low - margin, self->range.high + margin};
}

static double x_of(const LabSamplesChart *self, double value)
{
    const double share = (value - self->range.low) / (self->range.high - self->range.low);
    return self->plot.box.x + self->plot.box.width * CLAMP(share, 0, 1);
}

static void draw_series(const LabSamplesChart *self, const LabSampleBins *bins, LabCanvas *canvas)
{
    const gboolean latest = bins == &self->latest;
    const double base = self->plot.box.y + self->plot.box.height;
    for (guint bin = 0; bin < bins->counts->len; bin++) {
        const LabInterval edges = lab_sample_bins_drawn_edges(bins, bin);
        const double left = round(x_of(self, edges.low)),
                     width = round(x_of(self, edges.high)) - left;
        const double top =
            fmin(base - 1, round(lab_plot_y(&self->plot, height_of(self, bins, bin))));
        if (g_array_index(bins->counts, guint, bin) == 0 || edges.low > self->range.high ||
            edges.high < self->range.low)
            continue;
        cairo_rectangle(canvas->cr, left, top, fmax(1, width - (latest && width > 4)), base - top);
        lab_canvas_fill(canvas, latest ? canvas->look.palette->data : canvas->look.palette->muted,
                        !latest                 ? EARLIER_ALPHA
                        : self->earlier.samples ? 0.8
                                                : 1);
    }
}

/* A miss has its own colour, a heavier line and a mark in the margin. Returns how many fit. */
static guint draw_intervals(const LabSamplesChart *self, LabCanvas *canvas, LabBox box)
{
    const LabPalette *palette = canvas->look.palette;
    const guint fitting = (guint)fmax(1, box.height / THINNEST_INTERVAL);
    const guint count = MIN(self->latest.samples->count, fitting >= MOST_INTERVALS ? MOST_INTERVALS
                                                         : fitting >= 50           ? 50
                                                                         : MIN(fitting, 20));
    const double pitch = fmin(box.height / count, 1.5 * canvas->look.em),
                 thickness = fmax(1, floor(fmin(pitch / 2, 4)));
    for (guint i = 0; i < count; i++) {
        const double y = round(box.y + (i + 0.5) * pitch),
                     left = x_of(self, self->intervals[i].low);
        const double height = thickness + self->missed[i], mark = 0.28 * canvas->look.em;
        cairo_rectangle(canvas->cr, left, y - floor(height / 2),
                        fmax(1, x_of(self, self->intervals[i].high) - left), height);
        if (self->missed[i]) {
            lab_canvas_line(canvas, box.x - 3 * mark, y - mark, box.x - mark, y);
            cairo_line_to(canvas->cr, box.x - 3 * mark, y + mark);
        }
        lab_canvas_fill(canvas, self->missed[i] ? palette->accent : palette->data, 1);
    }
    return count;
}

static void draw_scale(const LabSamplesChart *self, const LabPlot *lower, LabCanvas *canvas)
{
    const LabSamples *samples = self->latest.samples;
    const gboolean shares = lab_gauge_is_share(&samples->gauge);
    const LabTextStyle style = lab_plot_style(canvas, 0, 0);
    const double span = self->range.high - self->range.low;
    const double fine = lab_round_step(span / 10),
                 farthest = fmax(-self->range.low, self->range.high);
    const double room =
        lab_canvas_measure(canvas, &style, lab_plot_tick_text(-farthest, fine, shares).text).width +
        0.8 * canvas->look.em;
    const double step = lab_round_step(span * fmin(0.5, room / lower->box.width));

    for (gint64 tick = (gint64)ceil(self->range.low / step);
         (double)tick * step <= self->range.high; tick++) {
        const double value = (double)tick * step;
        if (!shares || (value >= 0 && value <= 1 + step / 2))
            lab_plot_draw_tick(lower, canvas, x_of(self, value),
                               lab_plot_tick_text(value, step, shares).text);
    }
    g_autofree char *title = lab_gauge_title(&samples->gauge);
    g_autofree char *event = samples->gauge.event.chosen && !lab_gauge_follows_name(&samples->gauge)
                                 ? lab_event_describe(samples->model, samples->gauge.event)
                                 : NULL;
    g_autofree char *whole = event ? g_strdup_printf(_("Share of “%s”"), event) : NULL;
    lab_plot_draw_x_title(lower, canvas, whole ? whole : title);
}

static char *describe_part(const LabFigure *figure, int part)
{
    const LabSampleBins *bins = &((const LabSamplesChart *)figure)->latest;
    const guint count = g_array_index(bins->counts, guint, part);
    return g_strdup_printf(ngettext("%s: %s sample", "%s: %s samples", count),
                           lab_sample_bins_name(bins, (guint)part).text,
                           lab_format_whole(count).text);
}

static void tabulate_intervals(const LabSamplesChart *self, GString *text)
{
    const LabSamples *samples = self->latest.samples;
    g_string_append_printf(text, "\n\n%s\t%s", C_("statistics", "Sample"), _("95% interval"));
    if (!isnan(samples->truth))
        g_string_append_printf(text, "\t%s", _("Result"));
    for (guint i = 0; i < MIN(samples->count, MOST_INTERVALS); i++) {
        const LabInterval interval = self->intervals[i];
        g_string_append_printf(
            text, "\n%u\t%s", i + 1,
            lab_sample_range_name(&samples->gauge, interval,
                                  isfinite(interval.high) ? (interval.high - interval.low) / 10 : 0)
                .text);
        if (!isnan(samples->truth))
            g_string_append_printf(
                text, "\t%s", self->missed[i] ? C_("interval", "misses") : C_("interval", "holds"));
    }
}

static char *tabulate(const LabFigure *figure)
{
    const LabSamplesChart *self = (const LabSamplesChart *)figure;
    g_autofree char *title = lab_gauge_title(&self->latest.samples->gauge);
    GString *text = g_string_new(NULL);

    g_string_printf(text, "%s\t%s", g_strdelimit(title, "\t\n", ' '), _("Samples"));
    for (guint bin = 0; bin < self->latest.counts->len; bin++)
        g_string_append_printf(
            text, "\n%s\t%s", lab_sample_bins_name(&self->latest, bin).text,
            lab_format_whole(g_array_index(self->latest.counts, guint, bin)).text);
    if (has_intervals(self->latest.samples))
        tabulate_intervals(self, text);
    return g_string_free(text, FALSE);
}

static LabText name_series(const LabSampleBins *bins)
{
    return bins->samples
               ? lab_text(_("Size %s"), lab_format_whole((gint64)bins->samples->size).text)
               : (LabText){""};
}

static void draw_lower_plot(const LabSamplesChart *self, LabCanvas *canvas, double bottom)
{
    /* A scale with no tick in it gives the axis and its title alone. */
    LabPlot lower = {.low = 0.25, .high = 0.75, .step = 1, .box = self->plot.box};
    lower.box.y += lower.box.height + round(0.5 * canvas->look.em);
    lower.box.height = fmax(1, round(bottom) - lower.box.y);
    const guint shown = draw_intervals(self, canvas, lower.box);
    lab_plot_draw_y_axis(&lower, canvas,
                         shown < self->latest.samples->count
                             ? lab_text(_("First %u intervals"), shown).text
                             : _("Intervals"));
    draw_scale(self, &lower, canvas);
}

static void draw(LabFigure *figure, LabCanvas *canvas)
{
    LabSamplesChart copy = *(LabSamplesChart *)figure;
    LabSamplesChart *self = canvas->look.is_export ? &copy : (LabSamplesChart *)figure;
    const LabPalette *palette = canvas->look.palette;
    const double em = canvas->look.em, top = LAB_PLOT_HEAD * em,
                 bottom = canvas->height - LAB_PLOT_FOOT * em;
    if (!self->latest.samples)
        return;

    self->plot = (LabPlot){.shares = TRUE};
    for (guint bin = 0; bin < self->latest.counts->len; bin++)
        self->plot.high = fmax(self->plot.high, 1.05 * height_of(self, &self->latest, bin));
    /* Earlier samples that were far larger would flatten these to nothing. */
    const double tallest = 4 * self->plot.high;
    for (guint bin = 0; self->earlier.samples && bin < self->earlier.counts->len; bin++)
        self->plot.high =
            CLAMP(1.05 * height_of(self, &self->earlier, bin), self->plot.high, tallest);
    lab_plot_place(&self->plot, canvas, top,
                   has_intervals(self->latest.samples) ? top + 0.46 * (bottom - top) : bottom);
    lab_plot_draw_y_axis(&self->plot, canvas, _("Samples"));
    lab_plot_clip(&self->plot, canvas);
    if (self->earlier.samples)
        draw_series(self, &self->earlier, canvas);
    draw_series(self, &self->latest, canvas);
    cairo_restore(canvas->cr);

    if (has_intervals(self->latest.samples))
        draw_lower_plot(self, canvas, bottom);
    else
        draw_scale(self, &self->plot, canvas);

    const gboolean has_truth = !isnan(self->latest.samples->truth);
    if (has_truth) {
        lab_canvas_line(canvas, round(x_of(self, truth_of(self))), top,
                        round(x_of(self, truth_of(self))), bottom);
        lab_canvas_stroke(canvas, palette->ink, 1, 2);
    }

    const LabText latest = name_series(&self->latest), earlier = name_series(&self->earlier);
    const LabLegendKey keys[] = {
        {latest.text, 1, palette->data, LAB_KEY_BLOCK},
        {self->earlier.samples ? earlier.text : NULL, EARLIER_ALPHA, palette->muted, LAB_KEY_BLOCK},
        {has_truth ? _("Miss") : NULL, 1, palette->accent, LAB_KEY_LINE},
        lab_plot_truth_key(has_truth, self->latest.samples->against_fair, palette->ink),
    };
    lab_plot_draw_legend(canvas, 0, keys, G_N_ELEMENTS(keys));
    if (lab_figure_has_lit_part(figure)) {
        g_autofree char *text = describe_part(figure, figure->lit_part);
        lab_canvas_callout(canvas,
                           x_of(self, lab_sample_bins_value(&self->latest, (guint)figure->lit_part,
                                                            ((double)self->latest.width - 1) / 2)),
                           top + 0.46 * (bottom - top) + 0.5 * em, text);
    }
}

static LabCaption *write_caption(const LabFigure *figure)
{
    const LabSamplesChart *self = (const LabSamplesChart *)figure;
    const LabSamples *samples = self->latest.samples, *earlier = self->earlier.samples;
    if (!samples)
        return NULL;

    LabCaption *caption = lab_caption_of_model(samples->model, _("Samples"));
    lab_caption_add_fact(caption, _("Samples"), lab_format_whole(samples->count).text);
    lab_caption_add_fact(caption, _("Size of each"), lab_format_whole((gint64)samples->size).text);
    lab_caption_add_seed(caption, samples->seed);
    if (earlier) {
        g_autofree char *behind =
            g_strdup_printf(_("%s of size %s, seed %u"), lab_format_whole(earlier->count).text,
                            lab_format_whole((gint64)earlier->size).text, earlier->seed);
        lab_caption_add_fact(caption, _("Earlier samples"), behind);
    }
    if (samples->gauge.event.chosen)
        lab_caption_take_note(caption, lab_event_describe(samples->model, samples->gauge.event));
    lab_caption_take_note(caption, lab_samples_describe(samples));
    return caption;
}

static int part_at(const LabFigure *figure, double x, double y)
{
    const LabSamplesChart *self = (const LabSamplesChart *)figure;
    for (int bin = 0; bin < figure->n_parts && y <= self->plot.box.y + self->plot.box.height;
         bin++) {
        const LabInterval edges = lab_sample_bins_edges(&self->latest, (guint)bin);
        if (x >= x_of(self, edges.low) && x < x_of(self, edges.high))
            return bin;
    }
    return LAB_NO_PART;
}

static void measure_latest(LabSamplesChart *chart)
{
    const LabSamples *samples = chart->latest.samples;
    for (guint i = 0; i < MIN(samples->count, MOST_INTERVALS); i++) {
        chart->intervals[i] = lab_gauge_interval(&samples->gauge, samples->sums[i], samples->size);
        chart->missed[i] = lab_samples_miss(samples, samples->sums[i]);
    }
    find_range(chart);
}

const LabSamples *lab_samples_chart_judge(LabSamplesChart *chart, const LabReport *report)
{
    if (chart->earlier.samples)
        lab_samples_judge(chart->earlier.samples, report);
    if (chart->latest.samples) {
        lab_samples_judge(chart->latest.samples, report);
        measure_latest(chart);
    }
    return chart->latest.samples;
}

void lab_samples_chart_add(LabSamplesChart *chart, LabSamples *samples)
{
    const LabSamples *before = chart->latest.samples;
    lab_sample_bins_clear(&chart->earlier);
    if (samples && before && before->model == samples->model &&
        lab_event_equal(before->gauge.event, samples->gauge.event))
        chart->earlier = chart->latest;
    else
        lab_sample_bins_clear(&chart->latest);

    chart->latest = samples ? lab_sample_bins_new(samples) : (LabSampleBins){0};
    chart->figure.n_parts = samples ? (int)chart->latest.counts->len : 0;
    if (samples)
        measure_latest(chart);
}

LabSamplesChart *lab_samples_chart_new(void)
{
    LabSamplesChart *chart = g_new0(LabSamplesChart, 1);
    chart->figure = (LabFigure){.draw = draw,
                                .caption = write_caption,
                                .part_at = part_at,
                                .describe_part = describe_part,
                                .tabulate = tabulate,
                                .lit_part = LAB_NO_PART};
    return chart;
}

void lab_samples_chart_free(LabSamplesChart *chart)
{
    lab_samples_chart_add(chart, NULL);
    g_free(chart);
}

LabFigure *lab_samples_chart_figure(LabSamplesChart *chart)
{
    return &chart->figure;
}
