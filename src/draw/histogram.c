#include "draw/histogram.h"

#include "core/i18n.h"
#include "core/verdict.h"
#include "draw/axis.h"
#include "draw/name-axis.h"

#include <math.h>

#define NARROWEST_BAR 2.4
#define NARROWEST_MARKED_BAR 7.0 /* below this the law is a curve, not a mark on each bar */
#define BAND_ALPHA 0.18

struct LabHistogram {
    LabFigure figure;
    LabReport *report;
    LabReach reach;
    LabScale scale;

    /* As last drawn. */
    LabReport *drawn;
    GArray *bars;
    guint group;
    LabPlot plot;
    LabNameAxis names; /* where no outcome is a quantity */
};

static const LabBar *bar_at(const LabHistogram *self, guint index)
{
    return &g_array_index(self->bars, LabBar, index);
}

static double pitch(const LabHistogram *self)
{
    return self->plot.box.width / self->bars->len;
}

static double middle(const LabHistogram *self, guint index)
{
    return self->plot.box.x + (index + 0.5) * pitch(self);
}

static double height_of(const LabHistogram *self, double count)
{
    return self->plot.shares && count > 0 ? count / (double)self->drawn->tally->trials : count;
}

static double observed(const LabHistogram *self, guint index)
{
    return height_of(self, (double)bar_at(self, index)->count);
}

static double observed_beside(const LabHistogram *self, guint index)
{
    const LabTally *beside = self->drawn->beside;
    return beside ? (double)bar_at(self, index)->count_beside /
                        (self->plot.shares ? (double)beside->trials : 1)
                  : 0;
}

static double expected(const LabHistogram *self, guint index)
{
    return bar_at(self, index)->probability *
           (self->plot.shares ? 1 : (double)self->drawn->tally->trials);
}

static double y_of_count(const LabHistogram *self, double count)
{
    return lab_plot_y(&self->plot, height_of(self, count));
}

static gboolean has_bands(const LabHistogram *self)
{
    return self->drawn->judged && self->drawn->tally->trials > 0;
}

static gboolean is_in_event(const LabHistogram *self, guint index)
{
    const LabEvent event = self->drawn->event;
    return event.chosen && bar_at(self, index)->last >= event.first &&
           bar_at(self, index)->first < event.end;
}

static void forget_drawing(LabHistogram *self)
{
    g_clear_pointer(&self->drawn, lab_report_unref);
    g_clear_pointer(&self->bars, g_array_unref);
}

static void lay_out(LabHistogram *self, LabCanvas *canvas)
{
    const double em = canvas->look.em;
    forget_drawing(self);
    self->drawn = lab_report_ref(self->report);
    self->bars =
        lab_bars_new(self->drawn, self->reach,
                     (guint)fmax(1, (canvas->width - 6 * em) / NARROWEST_BAR), &self->group);
    self->figure.n_parts = (int)self->bars->len;

    const guint64 trials = self->drawn->tally->trials;
    const LabTally *beside = self->drawn->beside;
    const gboolean shares = self->scale == LAB_SCALE_AUTOMATIC
                                ? lab_report_uses_percent(self->drawn)
                                : self->scale == LAB_SCALE_PERCENTAGES;
    self->plot = (LabPlot){.shares = shares || trials == 0 || (beside && beside->trials != trials)};
    self->plot.whole = !self->plot.shares;
    for (guint i = 0; i < self->bars->len; i++)
        self->plot.high =
            fmax(fmax(self->plot.high, height_of(self, bar_at(self, i)->band.high)),
                 fmax(fmax(observed(self, i), observed_beside(self, i)), expected(self, i)));
    /* Not rounded up to a tick, which would make the bars jump when one hovers around it. */
    self->plot.high = self->plot.high > 0 ? 1.1 * self->plot.high : 1;
    lab_plot_place(&self->plot, canvas, LAB_PLOT_HEAD * em, canvas->height - LAB_PLOT_FOOT * em);
    if (lab_model_has_mean(self->drawn->model))
        return;

    const double width = self->plot.box.width, x = self->plot.box.x;

    self->names = lab_name_axis_plan(&self->plot, canvas, self->drawn->model);
    lab_plot_place(&self->plot, canvas, LAB_PLOT_HEAD * em,
                   canvas->height - LAB_PLOT_FOOT * em - self->names.extra);
    self->plot.box.x = x;
    self->plot.box.width = width;
}

static char *axis_title(const LabHistogram *self)
{
    const LabModel *model = self->drawn->model;
    const char *format = self->reach == LAB_AT_LEAST  ? _("%s, at least")
                         : self->reach == LAB_AT_MOST ? _("%s, at most")
                         : self->group > 1            ? _("%s, in groups of %s")
                                                      : "%s";
    return g_strdup_printf(format, model->outcome_title,
                           lab_format_whole(self->group * lab_model_step(model)).text);
}

static void draw_value_axis(const LabHistogram *self, LabCanvas *canvas)
{
    const LabModel *model = self->drawn->model;
    const LabTextStyle style = lab_plot_style(canvas, 0.5, 0);
    const double widest = fmax(
        lab_canvas_measure(canvas, &style, lab_model_label(model, bar_at(self, 0)->first).text)
            .width,
        lab_canvas_measure(canvas, &style,
                           lab_model_label(model, bar_at(self, self->bars->len - 1)->last).text)
            .width);
    const double room = widest + (self->bars->len > 20 ? 1 : 0.25) * canvas->look.em;
    guint every = (guint)lab_round_step(fmax(1, room / pitch(self)) * self->group);
    every *= every % self->group == 0 ? 1 : 2;

    for (guint i = 0; i < self->bars->len; i++) {
        const gboolean apart = i < model->n_apart;
        const gboolean crowds_apart =
            model->n_apart > 0 && !apart && (i + 1 - model->n_apart) * pitch(self) < room;

        if (lab_outcome_is_round(model, bar_at(self, i)->last, every) && !crowds_apart)
            lab_plot_draw_tick(&self->plot, canvas,
                               middle(self, i) + (self->group > 1 && !apart ? pitch(self) / 2 : 0),
                               lab_model_label(model, bar_at(self, i)->last).text);
    }

    g_autofree char *title = axis_title(self);
    lab_plot_draw_x_title(&self->plot, canvas, title);
}

static void draw_axes(const LabHistogram *self, LabCanvas *canvas)
{
    if (lab_model_has_mean(self->drawn->model))
        draw_value_axis(self, canvas);
    else
        lab_name_axis_draw(&self->names, &self->plot, canvas, self->drawn->model);
    lab_plot_draw_y_axis(&self->plot, canvas,
                         self->drawn->tally->trials == 0 && lab_report_is_compared(self->drawn) &&
                                 !self->drawn->beside
                             ? _("Chance")
                         : self->plot.shares ? _("Percentage")
                                             : _("Count"));
}

static double bar_width(const LabHistogram *self, const LabCanvas *canvas)
{
    return pitch(self) < NARROWEST_MARKED_BAR ? pitch(self)
                                              : fmin(0.74 * pitch(self), 7 * canvas->look.em);
}

static void add_column(const LabHistogram *self, LabCanvas *canvas, guint index, double width,
                       double top, double bottom)
{
    const double left = round(middle(self, index) - width / 2);
    cairo_rectangle(canvas->cr, left, round(top),
                    fmax(1, round(middle(self, index) + width / 2) - left),
                    round(bottom) - round(top));
}

/* The event's bars stand on a tinted ground, under a rule. */
static void draw_event(const LabHistogram *self, LabCanvas *canvas)
{
    const LabBox box = self->plot.box;
    for (guint i = 0; i < self->bars->len; i++) {
        if (!is_in_event(self, i))
            continue;
        add_column(self, canvas, i, pitch(self), box.y, box.y + box.height);
        lab_canvas_fill(canvas, canvas->look.palette->data, 0.14);
        add_column(self, canvas, i, pitch(self), box.y - 3, box.y);
        lab_canvas_fill(canvas, canvas->look.palette->data, 1);
    }
}

static gboolean is_coloured(const LabHistogram *self)
{
    return self->drawn->model->colours && pitch(self) >= NARROWEST_MARKED_BAR;
}

static gboolean has_two_series(const LabHistogram *self)
{
    return self->drawn->beside && self->drawn->tally->trials > 0;
}

/* Real results are striped and, where there are both, stand on the left. */
static void draw_series(const LabHistogram *self, LabCanvas *canvas, gboolean is_real)
{
    const LabPalette *palette = canvas->look.palette;
    const double base = round(self->plot.box.y + self->plot.box.height);
    const double width = bar_width(self, canvas) / (has_two_series(self) ? 2 : 1);
    for (guint i = 0; i < self->bars->len; i++) {
        const double height = is_real == lab_report_is_real(self->drawn) ? observed(self, i)
                                                                         : observed_beside(self, i);
        if (height <= 0)
            continue;

        const double x = middle(self, i) - (!has_two_series(self) ? width / 2
                                            : is_real             ? width
                                                                  : 0);
        const double top = round(fmin(lab_plot_y(&self->plot, height), base - 1));
        const LabBox box = {round(x), top, fmax(1, round(x + width) - round(x)), base - top};
        cairo_rectangle(canvas->cr, box.x, box.y, box.width, box.height);
        lab_canvas_fill(canvas,
                        is_coloured(self) ? self->drawn->model->colours[bar_at(self, i)->first]
                        : is_real         ? palette->real
                                          : palette->data,
                        !self->drawn->event.chosen || is_in_event(self, i) ? 1 : 0.4);
        if (is_real)
            lab_canvas_stripe(canvas, box);
        /* A bar may have the colour of the paper. */
        if (is_coloured(self)) {
            cairo_rectangle(canvas->cr, box.x, box.y, box.width, box.height);
            lab_canvas_stroke(canvas, palette->muted, 0.6, 1);
        }
    }
}

/* With neither results nor law, each outcome is an open question, and something to click. */
static void draw_blanks(const LabHistogram *self, LabCanvas *canvas)
{
    const LabBox box = self->plot.box;
    const double width = bar_width(self, canvas);
    const LabTextStyle style = {fmin(2 * canvas->look.em, 1.1 * width), TRUE,
                                canvas->look.palette->muted, 0.5, 0.5};
    for (guint i = 0; i < self->bars->len; i++) {
        add_column(self, canvas, i, width, box.y, box.y + box.height);
        lab_canvas_fill(canvas, canvas->look.palette->muted, 0.1);
        if (style.size >= 0.7 * canvas->look.em)
            lab_canvas_text(canvas, &style, middle(self, i), box.y + box.height / 2, "?");
    }
}

static double band_width(const LabHistogram *self, const LabCanvas *canvas)
{
    return fmin(pitch(self), 1.36 * bar_width(self, canvas));
}

/* The bands lie behind the bars, so that they are not taken for results. */
static void fill_bands(const LabHistogram *self, LabCanvas *canvas)
{
    for (guint i = 0; i < self->bars->len; i++)
        add_column(self, canvas, i, band_width(self, canvas),
                   y_of_count(self, bar_at(self, i)->band.high),
                   y_of_count(self, bar_at(self, i)->band.low));
    lab_canvas_fill(canvas, canvas->look.palette->accent, BAND_ALPHA);
}

static void draw_band_edges(const LabHistogram *self, LabCanvas *canvas)
{
    for (guint i = 0; i < self->bars->len; i++) {
        const LabInterval band = bar_at(self, i)->band;
        const double top = y_of_count(self, band.high), bottom = y_of_count(self, band.low);
        if (band.high > 0)
            add_column(self, canvas, i, band_width(self, canvas), top, top + 1);
        if (band.low > 0)
            add_column(self, canvas, i, band_width(self, canvas), bottom - 1, bottom);
    }
    lab_canvas_fill(canvas, canvas->look.palette->accent, 0.75);
}

static void draw_law(const LabHistogram *self, LabCanvas *canvas)
{
    const double half = fmax(0.5, 0.58 * bar_width(self, canvas));
    /* A curve would plunge into each gap, and nothing lies between two names. */
    const gboolean curve = pitch(self) < NARROWEST_MARKED_BAR && !self->drawn->model->has_gaps &&
                           lab_model_has_mean(self->drawn->model);
    for (guint i = 0; i < self->bars->len; i++) {
        const double x = middle(self, i), y = lab_plot_y(&self->plot, expected(self, i));
        if (curve && bar_at(self, i)->first >= self->drawn->model->n_apart) {
            cairo_line_to(canvas->cr, x, y);
        } else if (expected(self, i) > 0 || !self->drawn->model->has_gaps) {
            lab_canvas_line(canvas, x - half, y, x + half, y);
            cairo_new_sub_path(canvas->cr);
        }
    }
    /* On a bar of its own colour, the law would be lost without an edge. */
    if (is_coloured(self)) {
        lab_canvas_colour(canvas, canvas->look.palette->paper, 1);
        cairo_set_line_width(canvas->cr, 0.18 * canvas->look.em + 2);
        cairo_stroke_preserve(canvas->cr);
    }
    lab_canvas_stroke(canvas, canvas->look.palette->accent, 1, 0.18 * canvas->look.em);
}

static LabText bar_label(const LabHistogram *self, guint index)
{
    const guint64 count = bar_at(self, index)->count;
    return self->plot.shares ? lab_format_share(count, self->drawn->tally->trials)
                             : lab_format_whole((gint64)count);
}

/* On every bar or on none, so that no two collide. */
static void draw_bar_labels(const LabHistogram *self, LabCanvas *canvas)
{
    LabTextStyle style = lab_plot_style(canvas, 0.5, 1);
    style.colour = canvas->look.palette->ink;
    style.size = CLAMP(pitch(self) / 4, 0.75 * canvas->look.em, canvas->look.em);
    for (guint i = 0; i < self->bars->len; i++)
        if (lab_canvas_measure(canvas, &style, bar_label(self, i).text).width > pitch(self) - 3)
            return;

    for (guint i = 0; i < self->bars->len; i++) {
        double y = lab_plot_y(&self->plot, observed(self, i));
        const LabInterval band = bar_at(self, i)->band;
        const double lines[] = {y_of_count(self, band.low),
                                lab_plot_y(&self->plot, expected(self, i)),
                                y_of_count(self, band.high)};
        for (guint line = 0; line < G_N_ELEMENTS(lines); line++)
            if (lines[line] > y - 1.3 * style.size - 2)
                y = fmin(y, lines[line] - 1);
        if (bar_at(self, i)->count > 0)
            lab_canvas_text(canvas, &style, middle(self, i), y - 1, bar_label(self, i).text);
    }
}

static void draw_legend(const LabHistogram *self, LabCanvas *canvas)
{
    const LabPalette *palette = canvas->look.palette;
    const gboolean is_real = lab_report_is_real(self->drawn),
                   has_own = self->drawn->tally->trials > 0;
    const gboolean has_real = is_real ? has_own : self->drawn->beside != NULL;
    const gboolean has_simulated = is_real ? self->drawn->beside != NULL : has_own;
    const gboolean is_plain = !is_real && !has_real;
    const LabLegendKey keys[] = {
        {has_simulated && !is_plain ? lab_series_title(FALSE) : NULL, 1,
         is_coloured(self) ? palette->muted : palette->data, LAB_KEY_BLOCK},
        {has_real ? lab_series_title(TRUE) : NULL, 1,
         is_coloured(self) ? palette->muted : palette->real, LAB_KEY_STRIPED},
        {has_bands(self) && !has_two_series(self) ? _("Chance band") : NULL, BAND_ALPHA,
         palette->accent, LAB_KEY_BLOCK},
        {!self->drawn->judged        ? NULL
         : self->drawn->against_fair ? _("If fair")
                                     : _("Exact law"),
         1, palette->accent, LAB_KEY_LINE},
        {has_own && is_plain && !is_coloured(self) ? _("Results") : NULL, 1, palette->data,
         LAB_KEY_BLOCK},
    };
    lab_plot_draw_legend(canvas, 5.5 * canvas->look.em, keys, G_N_ELEMENTS(keys));
}

static char *describe_part(const LabFigure *figure, int part)
{
    const LabHistogram *self = (const LabHistogram *)figure;
    /* The keys can reach a bar before the chart is drawn anew. */
    if (self->report->theory_hidden && !self->drawn->theory_hidden)
        return lab_event_describe(self->drawn->model, bar_at(self, (guint)part)->counted);
    return lab_bar_describe(bar_at(self, (guint)part), self->drawn);
}

static void draw_lit_bar(const LabHistogram *self, LabCanvas *canvas)
{
    const int part = self->figure.lit_part;
    const LabBox box = self->plot.box;
    if (part == LAB_NO_PART || part >= self->figure.n_parts)
        return;
    g_autofree char *text = describe_part(&self->figure, part);
    add_column(self, canvas, (guint)part, pitch(self), box.y, box.y + box.height);
    lab_canvas_fill(canvas, canvas->look.palette->ink,
                    pitch(self) < NARROWEST_MARKED_BAR ? 0.2 : 0.1);

    /* Over the foot of a tall bar, so that its top stays in view. */
    const gboolean tall =
        fmax(observed(self, (guint)part), expected(self, (guint)part)) > self->plot.high / 2;
    lab_canvas_callout(canvas, middle(self, (guint)part),
                       tall ? box.y + box.height - 5.8 * canvas->look.em : box.y, text);
}

static void draw_chart(LabHistogram *self, LabCanvas *canvas)
{
    lab_canvas_colour(canvas, canvas->look.palette->paper, 1);
    cairo_paint(canvas->cr);
    if (!self->report)
        return;

    lay_out(self, canvas);
    draw_event(self, canvas);
    draw_axes(self, canvas);
    if (has_bands(self))
        fill_bands(self, canvas);
    if (self->drawn->tally->trials == 0 && !lab_report_is_compared(self->drawn) &&
        !self->drawn->beside)
        draw_blanks(self, canvas);
    draw_series(self, canvas, FALSE);
    draw_series(self, canvas, TRUE);
    if (has_bands(self))
        draw_band_edges(self, canvas);
    if (self->drawn->judged)
        draw_law(self, canvas);
    if (!self->drawn->beside)
        draw_bar_labels(self, canvas);
    draw_legend(self, canvas);
    draw_lit_bar(self, canvas);
}

static void draw(LabFigure *figure, LabCanvas *canvas)
{
    if (!canvas->look.is_export) {
        draw_chart((LabHistogram *)figure, canvas);
        return;
    }
    LabHistogram copy = *(LabHistogram *)figure;
    copy.drawn = NULL;
    copy.bars = NULL;
    draw_chart(&copy, canvas);
    forget_drawing(&copy);
}

static LabCaption *write_caption(const LabFigure *figure)
{
    const LabReport *report = ((const LabHistogram *)figure)->report;
    LabCaption *caption = report ? lab_caption_of_report(report, _("Counts")) : NULL;
    if (caption && report->judged && report->tally->trials > 0)
        lab_caption_take_note(caption, lab_verdict(report));
    if (caption && report->beside)
        lab_caption_add_fact(caption, lab_series_title(!lab_report_is_real(report)),
                             lab_format_whole((gint64)report->beside->trials).text);
    if (caption && report->beside && lab_report_is_real(report))
        lab_caption_add_seed(caption, report->seed);
    return caption;
}

static int part_at(const LabFigure *figure, double x, double y G_GNUC_UNUSED)
{
    const LabHistogram *self = (const LabHistogram *)figure;
    const LabBox box = self->plot.box;
    if (!self->bars || x < box.x || x >= box.x + box.width)
        return LAB_NO_PART;
    return MIN((int)((x - box.x) / pitch(self)), figure->n_parts - 1);
}

LabEvent lab_histogram_event(const LabHistogram *histogram, int one_part, int other_part)
{
    if (!histogram->drawn || histogram->drawn->model != histogram->report->model)
        return (LabEvent){0};
    const LabEvent one = bar_at(histogram, MIN((guint)one_part, histogram->bars->len - 1))->counted;
    const LabEvent other =
        bar_at(histogram, MIN((guint)other_part, histogram->bars->len - 1))->counted;
    return (LabEvent){TRUE, MIN(one.first, other.first), MAX(one.end, other.end)};
}

LabHistogram *lab_histogram_new(void)
{
    LabHistogram *histogram = g_new0(LabHistogram, 1);
    histogram->figure = (LabFigure){.draw = draw,
                                    .caption = write_caption,
                                    .part_at = part_at,
                                    .describe_part = describe_part,
                                    .lit_part = LAB_NO_PART};
    return histogram;
}

void lab_histogram_free(LabHistogram *histogram)
{
    g_clear_pointer(&histogram->report, lab_report_unref);
    forget_drawing(histogram);
    g_free(histogram);
}

LabFigure *lab_histogram_figure(LabHistogram *histogram)
{
    return &histogram->figure;
}

void lab_histogram_set_report(LabHistogram *histogram, LabReport *report)
{
    lab_report_hold(&histogram->report, report);
}

void lab_histogram_set_view(LabHistogram *histogram, LabReach reach, LabScale scale)
{
    histogram->reach = reach;
    histogram->scale = scale;
}
