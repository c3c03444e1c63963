#include "draw/histogram.h"

#include "core/i18n.h"
#include "draw/axis.h"
#include "draw/bars.h"

#include <math.h>

#define NARROWEST_BAR 2.4
#define NARROWEST_MARKED_BAR 7.0 /* below this the law is a curve, not a mark on each bar */

struct LabHistogram {
    LabFigure figure;
    LabReport *report;

    /* As last drawn. */
    LabReport *drawn;
    GArray *bars;
    guint group;
    LabBox plot;
    gboolean percent;
    double step, top; /* of the vertical axis */
};

static const LabBar *bar_at(const LabHistogram *self, guint index)
{
    return &g_array_index(self->bars, LabBar, index);
}

static double pitch(const LabHistogram *self)
{
    return self->plot.width / self->bars->len;
}

static double middle(const LabHistogram *self, guint index)
{
    return self->plot.x + (index + 0.5) * pitch(self);
}

static double observed(const LabHistogram *self, guint index)
{
    const double count = (double)bar_at(self, index)->count;
    return self->percent && count > 0 ? 100 * count / (double)self->drawn->tally->trials : count;
}

static double expected(const LabHistogram *self, guint index)
{
    return bar_at(self, index)->probability *
           (self->percent ? 100 : (double)self->drawn->tally->trials);
}

static double height_to_y(const LabHistogram *self, double height)
{
    return self->plot.y + self->plot.height * (1 - height / self->top);
}

static LabTextStyle small_text(const LabCanvas *canvas, double align_x, double align_y)
{
    return (LabTextStyle){0.85 * canvas->look.em, FALSE, canvas->look.palette->muted, align_x,
                          align_y};
}

static LabText tick_text(const LabHistogram *self, double height)
{
    return lab_text("%s%s", lab_format_fixed(height, lab_step_decimals(self->step)).text,
                    self->percent ? "%" : "");
}

static void lay_out(LabHistogram *self, LabCanvas *canvas)
{
    const double em = canvas->look.em;
    g_clear_pointer(&self->drawn, lab_report_unref);
    g_clear_pointer(&self->bars, g_array_unref);
    self->drawn = lab_report_ref(self->report);
    self->bars = lab_bars_new(self->drawn, (guint)fmax(1, (canvas->width - 6 * em) / NARROWEST_BAR),
                              &self->group);
    self->figure.n_parts = (int)self->bars->len;
    self->percent = self->drawn->tally->trials == 0 || lab_report_uses_percent(self->drawn);
    self->plot.y = 2.6 * em;
    self->plot.height = fmax(1, canvas->height - self->plot.y - 3.3 * em);

    double highest = 0;
    for (guint i = 0; i < self->bars->len; i++)
        highest = fmax(highest, fmax(observed(self, i), expected(self, i)));
    highest = highest > 0 ? highest : 1;
    self->step = lab_round_step(highest / CLAMP(self->plot.height / (2.6 * em), 1, 8));
    self->step = self->percent ? self->step : fmax(self->step, 1);
    /* Not rounded up to a tick, which would make the bars jump when one of them hovers around it.
     */
    self->top = 1.1 * highest;

    const LabTextStyle style = small_text(canvas, 0, 0);
    const LabText widest = tick_text(self, floor(self->top / self->step) * self->step);
    self->plot.x = round(2.3 * em + lab_canvas_measure(canvas, &style, widest.text).width);
    self->plot.width = fmax(1, canvas->width - self->plot.x - em);
}

static void draw_vertical_axis(const LabHistogram *self, LabCanvas *canvas)
{
    const LabPalette *palette = canvas->look.palette;
    const LabTextStyle tick = small_text(canvas, 1, 0.5), title = small_text(canvas, 0.5, 0);
    for (int i = 0; i * self->step <= self->top && !(self->percent && i * self->step > 100); i++) {
        const double y = round(height_to_y(self, i * self->step)) + 0.5;
        lab_canvas_line(canvas, self->plot.x, y, self->plot.x + self->plot.width, y);
        lab_canvas_stroke(canvas, i == 0 ? palette->muted : palette->grid, 1, 1);
        lab_canvas_text(canvas, &tick, self->plot.x - 0.4 * canvas->look.em, y,
                        tick_text(self, i * self->step).text);
    }

    cairo_save(canvas->cr);
    cairo_translate(canvas->cr, round(0.4 * canvas->look.em),
                    round(self->plot.y + self->plot.height / 2));
    cairo_rotate(canvas->cr, -G_PI_2);
    lab_canvas_text(canvas, &title, 0, 0,
                    self->drawn->tally->trials == 0 ? _("Chance")
                    : self->percent                 ? _("Percentage")
                                                    : _("Count"));
    cairo_restore(canvas->cr);
}

static void draw_horizontal_axis(const LabHistogram *self, LabCanvas *canvas)
{
    const LabModel *model = self->drawn->model;
    const double em = canvas->look.em, base = self->plot.y + self->plot.height;
    const LabTextStyle style = small_text(canvas, 0.5, 0);
    const LabText widest = lab_model_label(model, bar_at(self, self->bars->len - 1)->last);
    const double room = lab_canvas_measure(canvas, &style, widest.text).width +
                        (self->bars->len > 20 ? em : 0.25 * em);
    const gint64 every = (gint64)lab_round_step(fmax(1, room / pitch(self)) * self->group);

    for (guint i = 0; i < self->bars->len; i++) {
        const LabBar *bar = bar_at(self, i);
        if (model->values[bar->last] % every != 0)
            continue;
        const double x = middle(self, i) + (self->group > 1 ? pitch(self) / 2 : 0);
        const LabText label = lab_model_label(model, bar->last);
        if (x + lab_canvas_measure(canvas, &style, label.text).width / 2 > canvas->width)
            continue;
        lab_canvas_line(canvas, floor(x) + 0.5, base, floor(x) + 0.5, base + 0.3 * em);
        lab_canvas_stroke(canvas, style.colour, 1, 1);
        lab_canvas_text(canvas, &style, x, base + 0.35 * em, label.text);
    }

    g_autofree char *title = self->group == 1 ? g_strdup(model->outcome_title)
                                              : g_strdup_printf(_("%s, in groups of %u"),
                                                                model->outcome_title, self->group);
    lab_canvas_text(canvas, &style, self->plot.x + self->plot.width / 2, base + 1.7 * em, title);
}

static double bar_width(const LabHistogram *self, const LabCanvas *canvas)
{
    return pitch(self) < NARROWEST_MARKED_BAR ? pitch(self)
                                              : fmin(0.76 * pitch(self), 7 * canvas->look.em);
}

static void draw_bars(const LabHistogram *self, LabCanvas *canvas)
{
    const double base = round(self->plot.y + self->plot.height), half = bar_width(self, canvas) / 2;
    for (guint i = 0; i < self->bars->len; i++) {
        if (bar_at(self, i)->count == 0)
            continue;
        const double left = round(middle(self, i) - half);
        const double top = fmin(round(height_to_y(self, observed(self, i))), base - 1);
        cairo_rectangle(canvas->cr, left, top, round(middle(self, i) + half) - left, base - top);
    }
    lab_canvas_fill(canvas, canvas->look.palette->data, 1);
}

static void draw_law_mark(LabCanvas *canvas, double x, double y, double half_width)
{
    const LabPalette *palette = canvas->look.palette;
    const double radius = fmin(0.27 * canvas->look.em, 0.62 * half_width);
    lab_canvas_line(canvas, x - half_width, y, x + half_width, y);
    lab_canvas_stroke(canvas, palette->accent, 1, 0.15 * canvas->look.em);
    lab_canvas_circle(canvas, x, y, radius + 1);
    lab_canvas_fill(canvas, palette->paper, 1);
    lab_canvas_circle(canvas, x, y, radius);
    lab_canvas_fill(canvas, palette->accent, 1);
}

static void draw_law(const LabHistogram *self, LabCanvas *canvas)
{
    for (guint i = 0; i < self->bars->len; i++) {
        const double y = height_to_y(self, expected(self, i));
        if (pitch(self) < NARROWEST_MARKED_BAR)
            cairo_line_to(canvas->cr, middle(self, i), y);
        else
            draw_law_mark(canvas, middle(self, i), y, 0.58 * bar_width(self, canvas));
    }
    lab_canvas_stroke(canvas, canvas->look.palette->accent, 1, 0.15 * canvas->look.em);
}

static LabText bar_label(const LabHistogram *self, guint index)
{
    return lab_report_amount(self->drawn, bar_at(self, index)->count, self->drawn->tally->trials);
}

/* On every bar or on none, so that no two collide. */
static void draw_bar_labels(const LabHistogram *self, LabCanvas *canvas)
{
    LabTextStyle style = small_text(canvas, 0.5, 1);
    style.colour = canvas->look.palette->ink;
    style.size = CLAMP(pitch(self) / 4, 0.75 * canvas->look.em, canvas->look.em);
    for (guint i = 0; i < self->bars->len; i++)
        if (lab_canvas_measure(canvas, &style, bar_label(self, i).text).width > pitch(self) - 1)
            return;

    for (guint i = 0; i < self->bars->len; i++) {
        double y = height_to_y(self, observed(self, i));
        const double mark = height_to_y(self, expected(self, i));
        if (mark > y - 1.5 * style.size - 4)
            y = fmin(y, mark - 0.2 * canvas->look.em);
        if (bar_at(self, i)->count > 0)
            lab_canvas_text(canvas, &style, middle(self, i), y - 1, bar_label(self, i).text);
    }
}

static void draw_legend(const LabHistogram *self, LabCanvas *canvas)
{
    const double em = canvas->look.em, y = 1.1 * em;
    const LabTextStyle style = small_text(canvas, 1, 0.5);
    const char *law = self->drawn->law ? _("Exact law") : _("Working out the exact law…");
    double x = canvas->width - em;

    lab_canvas_text(canvas, &style, x, y, law);
    x -= lab_canvas_measure(canvas, &style, law).width + 1.1 * em;
    if (self->drawn->law)
        draw_law_mark(canvas, x, y, 0.7 * em);
    if (self->drawn->tally->trials == 0)
        return;

    x -= 1.7 * em;
    lab_canvas_text(canvas, &style, x, y, _("Results"));
    x -= lab_canvas_measure(canvas, &style, _("Results")).width + 1.2 * em;
    cairo_rectangle(canvas->cr, round(x), round(y - 0.4 * em), round(0.8 * em), round(0.8 * em));
    lab_canvas_fill(canvas, canvas->look.palette->data, 1);
}

static char *describe_part(const LabFigure *figure, int part)
{
    const LabHistogram *self = (const LabHistogram *)figure;
    return lab_bar_describe(bar_at(self, (guint)part), self->drawn);
}

static void draw_lit_bar(const LabHistogram *self, LabCanvas *canvas)
{
    const int part = self->figure.lit_part;
    if (part == LAB_NO_PART || part >= self->figure.n_parts)
        return;
    g_autofree char *text = describe_part(&self->figure, part);
    const double x = middle(self, (guint)part);
    cairo_rectangle(canvas->cr, x - pitch(self) / 2, self->plot.y, pitch(self), self->plot.height);
    lab_canvas_fill(canvas, canvas->look.palette->ink,
                    pitch(self) < NARROWEST_MARKED_BAR ? 0.2 : 0.1);

    /* Over the foot of a tall bar, so that its top stays in view. */
    const gboolean tall =
        fmax(observed(self, (guint)part), expected(self, (guint)part)) > self->top / 2;
    lab_canvas_callout(canvas, x,
                       tall ? self->plot.y + self->plot.height - 5 * canvas->look.em : self->plot.y,
                       text);
}

static void draw(LabFigure *figure, LabCanvas *canvas)
{
    LabHistogram *self = (LabHistogram *)figure;
    lab_canvas_colour(canvas, canvas->look.palette->paper, 1);
    cairo_paint(canvas->cr);
    if (!self->report)
        return;

    lay_out(self, canvas);
    draw_vertical_axis(self, canvas);
    draw_horizontal_axis(self, canvas);
    draw_bars(self, canvas);
    if (self->drawn->law)
        draw_law(self, canvas);
    draw_bar_labels(self, canvas);
    draw_legend(self, canvas);
    draw_lit_bar(self, canvas);
}

static int part_at(const LabFigure *figure, double x, double y G_GNUC_UNUSED)
{
    const LabHistogram *self = (const LabHistogram *)figure;
    if (!self->bars || x < self->plot.x || x >= self->plot.x + self->plot.width)
        return LAB_NO_PART;
    return MIN((int)((x - self->plot.x) / pitch(self)), figure->n_parts - 1);
}

LabHistogram *lab_histogram_new(void)
{
    LabHistogram *histogram = g_new0(LabHistogram, 1);
    histogram->figure = (LabFigure){
        .draw = draw, .part_at = part_at, .describe_part = describe_part, .lit_part = LAB_NO_PART};
    return histogram;
}

void lab_histogram_free(LabHistogram *histogram)
{
    g_clear_pointer(&histogram->report, lab_report_unref);
    g_clear_pointer(&histogram->drawn, lab_report_unref);
    g_clear_pointer(&histogram->bars, g_array_unref);
    g_free(histogram);
}

LabFigure *lab_histogram_figure(LabHistogram *histogram)
{
    return &histogram->figure;
}

void lab_histogram_set_report(LabHistogram *histogram, LabReport *report)
{
    LabReport *old = histogram->report;
    histogram->report = lab_report_ref(report);
    g_clear_pointer(&old, lab_report_unref);
}
