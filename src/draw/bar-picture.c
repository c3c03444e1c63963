#include "draw/bar-picture.h"

#include "core/i18n.h"

#include <math.h>

#define NARROWEST_MARKED_BAR 7.0 /* below this the law is a curve, not a mark on each bar */

static double y_of_count(const LabBarLayout *layout, double count)
{
    return lab_plot_y(&layout->plot, lab_bar_height_of(layout, count));
}

static gboolean has_bands(const LabBarLayout *layout)
{
    return layout->report->judged && layout->report->tally->trials > 0;
}

static gboolean is_in_event(const LabBarLayout *layout, guint index)
{
    const LabEvent event = layout->report->event;
    return event.chosen && lab_bar_at(layout, index)->last >= event.first &&
           lab_bar_at(layout, index)->first < event.end;
}

static double bar_width(const LabBarLayout *layout, const LabCanvas *canvas)
{
    return lab_bar_pitch(layout) < NARROWEST_MARKED_BAR
               ? lab_bar_pitch(layout)
               : fmin(0.74 * lab_bar_pitch(layout), 7 * canvas->look.em);
}

static void add_column(const LabBarLayout *layout, LabCanvas *canvas, guint index, double width,
                       double top, double bottom)
{
    const double left = round(lab_bar_middle(layout, index) - width / 2);
    cairo_rectangle(canvas->cr, left, round(top),
                    fmax(1, round(lab_bar_middle(layout, index) + width / 2) - left),
                    round(bottom) - round(top));
}

/* The event's bars stand on a tinted ground, under a rule. */
static void draw_event(const LabBarLayout *layout, LabCanvas *canvas)
{
    const LabBox box = layout->plot.box;
    for (guint i = 0; i < layout->bars->len; i++) {
        if (!is_in_event(layout, i))
            continue;
        add_column(layout, canvas, i, lab_bar_pitch(layout), box.y, box.y + box.height);
        lab_canvas_fill(canvas, canvas->look.palette->data, 0.14);
        add_column(layout, canvas, i, lab_bar_pitch(layout), box.y - 3, box.y);
        lab_canvas_fill(canvas, canvas->look.palette->data, 1);
    }
}

static gboolean is_coloured(const LabBarLayout *layout)
{
    return layout->report->model->colours && lab_bar_pitch(layout) >= NARROWEST_MARKED_BAR;
}

static gboolean has_two_series(const LabBarLayout *layout)
{
    return layout->report->beside && layout->report->tally->trials > 0;
}

/* Real results are striped and, where there are both, stand on the left. */
static void draw_series(const LabBarLayout *layout, LabCanvas *canvas, gboolean is_real)
{
    const LabPalette *palette = canvas->look.palette;
    const double base = round(layout->plot.box.y + layout->plot.box.height);
    const double width = bar_width(layout, canvas) / (has_two_series(layout) ? 2 : 1);
    for (guint i = 0; i < layout->bars->len; i++) {
        const double height = is_real == lab_report_is_real(layout->report)
                                  ? lab_bar_observed(layout, i)
                                  : lab_bar_observed_beside(layout, i);
        if (height <= 0)
            continue;

        const double x = lab_bar_middle(layout, i) - (!has_two_series(layout) ? width / 2
                                                      : is_real               ? width
                                                                              : 0);
        const double top = round(fmin(lab_plot_y(&layout->plot, height), base - 1));
        const LabBox box = {round(x), top, fmax(1, round(x + width) - round(x)), base - top};
        cairo_rectangle(canvas->cr, box.x, box.y, box.width, box.height);
        lab_canvas_fill(canvas,
                        is_coloured(layout)
                            ? layout->report->model->colours[lab_bar_at(layout, i)->first]
                        : is_real ? palette->real
                                  : palette->data,
                        !layout->report->event.chosen || is_in_event(layout, i) ? 1 : 0.4);
        if (is_real)
            lab_canvas_stripe(canvas, box);
        /* A bar may have the colour of the paper. */
        if (is_coloured(layout)) {
            cairo_rectangle(canvas->cr, box.x, box.y, box.width, box.height);
            lab_canvas_stroke(canvas, palette->muted, 0.6, 1);
        }
    }
}

/* With neither results nor law, each outcome is an open question, and something to click. */
static void draw_blanks(const LabBarLayout *layout, LabCanvas *canvas)
{
    const LabBox box = layout->plot.box;
    const double width = bar_width(layout, canvas);
    const LabTextStyle style = {fmin(2 * canvas->look.em, 1.1 * width), TRUE,
                                canvas->look.palette->muted, 0.5, 0.5};
    for (guint i = 0; i < layout->bars->len; i++) {
        add_column(layout, canvas, i, width, box.y, box.y + box.height);
        lab_canvas_fill(canvas, canvas->look.palette->muted, 0.1);
        if (style.size >= 0.7 * canvas->look.em)
            lab_canvas_text(canvas, &style, lab_bar_middle(layout, i), box.y + box.height / 2, "?");
    }
}

static double band_width(const LabBarLayout *layout, const LabCanvas *canvas)
{
    return fmin(lab_bar_pitch(layout), 1.36 * bar_width(layout, canvas));
}

/* The bands lie behind the bars, so that they are not taken for results. */
static void fill_bands(const LabBarLayout *layout, LabCanvas *canvas)
{
    for (guint i = 0; i < layout->bars->len; i++)
        add_column(layout, canvas, i, band_width(layout, canvas),
                   y_of_count(layout, lab_bar_at(layout, i)->band.high),
                   y_of_count(layout, lab_bar_at(layout, i)->band.low));
    lab_canvas_fill(canvas, canvas->look.palette->accent, LAB_BAND_ALPHA);
}

static void draw_band_edges(const LabBarLayout *layout, LabCanvas *canvas)
{
    for (guint i = 0; i < layout->bars->len; i++) {
        const LabInterval band = lab_bar_at(layout, i)->band;
        const double top = y_of_count(layout, band.high), bottom = y_of_count(layout, band.low);
        if (band.high > 0)
            add_column(layout, canvas, i, band_width(layout, canvas), top, top + 1);
        if (band.low > 0)
            add_column(layout, canvas, i, band_width(layout, canvas), bottom - 1, bottom);
    }
    lab_canvas_fill(canvas, canvas->look.palette->accent, 0.75);
}

static void draw_law(const LabBarLayout *layout, LabCanvas *canvas)
{
    const double half = fmax(0.5, 0.58 * bar_width(layout, canvas));
    /* A curve would plunge into each gap, and nothing lies between two names. */
    const gboolean curve = lab_bar_pitch(layout) < NARROWEST_MARKED_BAR &&
                           !layout->report->model->has_gaps &&
                           lab_model_has_mean(layout->report->model);
    for (guint i = 0; i < layout->bars->len; i++) {
        const double x = lab_bar_middle(layout, i),
                     y = lab_plot_y(&layout->plot, lab_bar_expected(layout, i));
        if (curve && lab_bar_at(layout, i)->first >= layout->report->model->n_apart) {
            cairo_line_to(canvas->cr, x, y);
        } else if (lab_bar_expected(layout, i) > 0 || !layout->report->model->has_gaps) {
            lab_canvas_line(canvas, x - half, y, x + half, y);
            cairo_new_sub_path(canvas->cr);
        }
    }
    /* On a bar of its own colour, the law would be lost without an edge. */
    if (is_coloured(layout)) {
        lab_canvas_colour(canvas, canvas->look.palette->paper, 1);
        cairo_set_line_width(canvas->cr, 0.18 * canvas->look.em + 2);
        cairo_stroke_preserve(canvas->cr);
    }
    lab_canvas_stroke(canvas, canvas->look.palette->accent, 1, 0.18 * canvas->look.em);
}

static LabText bar_label(const LabBarLayout *layout, guint index)
{
    const guint64 count = lab_bar_at(layout, index)->count;
    return layout->plot.shares ? lab_format_share(count, layout->report->tally->trials)
                               : lab_format_whole((gint64)count);
}

/* On every bar or on none, so that no two collide. */
static void draw_bar_labels(const LabBarLayout *layout, LabCanvas *canvas)
{
    LabTextStyle style = lab_plot_style(canvas, 0.5, 1);
    style.colour = canvas->look.palette->ink;
    style.size = CLAMP(lab_bar_pitch(layout) / 4, 0.75 * canvas->look.em, canvas->look.em);
    for (guint i = 0; i < layout->bars->len; i++)
        if (lab_canvas_measure(canvas, &style, bar_label(layout, i).text).width >
            lab_bar_pitch(layout) - 3)
            return;

    for (guint i = 0; i < layout->bars->len; i++) {
        double y = lab_plot_y(&layout->plot, lab_bar_observed(layout, i));
        const LabInterval band = lab_bar_at(layout, i)->band;
        const double lines[] = {y_of_count(layout, band.low),
                                lab_plot_y(&layout->plot, lab_bar_expected(layout, i)),
                                y_of_count(layout, band.high)};
        for (guint line = 0; line < G_N_ELEMENTS(lines); line++)
            if (lines[line] > y - 1.3 * style.size - 2)
                y = fmin(y, lines[line] - 1);
        if (lab_bar_at(layout, i)->count > 0)
            lab_canvas_text(canvas, &style, lab_bar_middle(layout, i), y - 1,
                            bar_label(layout, i).text);
    }
}

static void draw_legend(const LabBarLayout *layout, LabCanvas *canvas)
{
    const LabPalette *palette = canvas->look.palette;
    const gboolean is_real = lab_report_is_real(layout->report),
                   has_own = layout->report->tally->trials > 0;
    const gboolean has_real = is_real ? has_own : layout->report->beside != NULL;
    const gboolean has_simulated = is_real ? layout->report->beside != NULL : has_own;
    const gboolean is_plain = !is_real && !has_real;
    const LabLegendKey keys[] = {
        {has_simulated && !is_plain ? lab_series_title(FALSE) : NULL, 1,
         is_coloured(layout) ? palette->muted : palette->data, LAB_KEY_BLOCK},
        {has_real ? lab_series_title(TRUE) : NULL, 1,
         is_coloured(layout) ? palette->muted : palette->real, LAB_KEY_STRIPED},
        {has_bands(layout) && !has_two_series(layout) ? _("Chance band") : NULL, LAB_BAND_ALPHA,
         palette->accent, LAB_KEY_BLOCK},
        {!layout->report->judged        ? NULL
         : layout->report->against_fair ? _("If fair")
                                        : _("Exact law"),
         1, palette->accent, LAB_KEY_LINE},
        {has_own && is_plain && !is_coloured(layout) ? _("Results") : NULL, 1, palette->data,
         LAB_KEY_BLOCK},
    };
    lab_plot_draw_legend(canvas, 5.5 * canvas->look.em, keys, G_N_ELEMENTS(keys));
}

void lab_bar_picture_draw(const LabBarLayout *layout, LabCanvas *canvas)
{
    draw_event(layout, canvas);
    lab_bar_layout_draw_axes(layout, canvas);
    if (has_bands(layout))
        fill_bands(layout, canvas);
    if (layout->report->tally->trials == 0 && !lab_report_is_compared(layout->report) &&
        !layout->report->beside)
        draw_blanks(layout, canvas);
    draw_series(layout, canvas, FALSE);
    draw_series(layout, canvas, TRUE);
    if (has_bands(layout))
        draw_band_edges(layout, canvas);
    if (layout->report->judged)
        draw_law(layout, canvas);
    if (!layout->report->beside)
        draw_bar_labels(layout, canvas);
    draw_legend(layout, canvas);
}

void lab_bar_picture_light(const LabBarLayout *layout, LabCanvas *canvas, guint index,
                           const char *text)
{
    const LabBox box = layout->plot.box;
    add_column(layout, canvas, index, lab_bar_pitch(layout), box.y, box.y + box.height);
    lab_canvas_fill(canvas, canvas->look.palette->ink,
                    lab_bar_pitch(layout) < NARROWEST_MARKED_BAR ? 0.2 : 0.1);

    /* Over the foot of a tall bar, so that its top stays in view. */
    const gboolean tall = fmax(lab_bar_observed(layout, index), lab_bar_expected(layout, index)) >
                          layout->plot.high / 2;
    lab_canvas_callout(canvas, lab_bar_middle(layout, index),
                       tall ? box.y + box.height - 5.8 * canvas->look.em : box.y, text);
}
