#include "draw/plot.h"

#include "core/i18n.h"
#include "draw/axis.h"

#include <math.h>

#define ROUNDING 1e-9

LabText lab_plot_tick_text(double value, double step, gboolean shares)
{
    const double scale = shares ? 100 : 1;
    static const char *const large[] = {"⁶", "⁹", "¹²"};
    /* Long counts would crowd out the picture. */
    for (int power = 3; power > 0 && fabs(value) > step / 2; power--) {
        const double unit = pow(1000, power + 1);
        if (step >= unit / 10)
            return lab_text("%s × 10%s", lab_format_short(value / unit, 1).text, large[power - 1]);
    }
    const LabText number = lab_format_fixed(scale * value, lab_step_decimals(scale * step));
    return shares ? lab_format_percent(number.text) : number;
}

LabTextStyle lab_plot_style(const LabCanvas *canvas, double align_x, double align_y)
{
    return (LabTextStyle){0.85 * canvas->look.em, FALSE, canvas->look.palette->muted, align_x,
                          align_y};
}

static gint64 first_tick(const LabPlot *plot)
{
    return (gint64)ceil(fmax(plot->low, plot->shares ? 0 : -INFINITY) / plot->step - ROUNDING);
}

static gint64 last_tick(const LabPlot *plot)
{
    return (gint64)floor(fmin(plot->high, plot->shares ? 1 : INFINITY) / plot->step + ROUNDING);
}

static LabText tick_text(const LabPlot *plot, gint64 tick)
{
    return lab_plot_tick_text((double)tick * plot->step, plot->step, plot->shares);
}

void lab_plot_stretch(LabPlot *plot, double value)
{
    if (!isfinite(value))
        return;
    plot->low = fmin(plot->low, value);
    plot->high = fmax(plot->high, value);
}

void lab_plot_place(LabPlot *plot, LabCanvas *canvas, double top, double bottom)
{
    const double em = canvas->look.em;
    const LabTextStyle style = lab_plot_style(canvas, 0, 0);
    plot->box.y = round(top);
    plot->box.height = fmax(1, round(bottom) - plot->box.y);
    plot->step =
        lab_round_step((plot->high - plot->low) / CLAMP(plot->box.height / (1.9 * em), 2.5, 8));
    plot->step = plot->whole ? fmax(plot->step, 1) : plot->step;

    double widest = 0;
    for (gint64 tick = first_tick(plot); tick <= last_tick(plot); tick++)
        widest = fmax(widest, lab_canvas_measure(canvas, &style, tick_text(plot, tick).text).width);
    plot->box.x = round(2.3 * em + widest);
    plot->box.width = fmax(1, canvas->width - plot->box.x - 1.2 * em);
}

double lab_plot_y(const LabPlot *plot, double value)
{
    const double share = (value - plot->low) / (plot->high - plot->low);
    return plot->box.y + plot->box.height * (1 - CLAMP(share, -20, 20));
}

void lab_plot_draw_y_axis(const LabPlot *plot, LabCanvas *canvas, const char *title)
{
    const LabPalette *palette = canvas->look.palette;
    const LabTextStyle tick_style = lab_plot_style(canvas, 1, 0.5),
                       title_style = lab_plot_style(canvas, 0.5, 0);
    for (gint64 tick = first_tick(plot); tick <= last_tick(plot); tick++) {
        const double y = round(lab_plot_y(plot, (double)tick * plot->step)) + 0.5;
        lab_canvas_line(canvas, plot->box.x, y, plot->box.x + plot->box.width, y);
        lab_canvas_stroke(canvas, palette->grid, 1, 1);
        lab_canvas_text(canvas, &tick_style, plot->box.x - 0.4 * canvas->look.em, y,
                        tick_text(plot, tick).text);
    }
    cairo_rectangle(canvas->cr, plot->box.x, plot->box.y + plot->box.height, plot->box.width, 1);
    lab_canvas_fill(canvas, palette->muted, 1);

    cairo_save(canvas->cr);
    cairo_translate(canvas->cr, round(0.4 * canvas->look.em),
                    round(plot->box.y + plot->box.height / 2));
    cairo_rotate(canvas->cr, -G_PI_2);
    lab_canvas_text_within(canvas, &title_style, 0, 0, plot->box.height + 4 * canvas->look.em,
                           title);
    cairo_restore(canvas->cr);
}

void lab_plot_draw_tick(const LabPlot *plot, LabCanvas *canvas, double x, const char *label)
{
    const LabTextStyle style = lab_plot_style(canvas, 0.5, 0);
    const double base = plot->box.y + plot->box.height,
                 half = lab_canvas_measure(canvas, &style, label).width / 2;
    if (x + half > canvas->width || x < half)
        return;
    lab_canvas_line(canvas, floor(x) + 0.5, base, floor(x) + 0.5, base + 0.3 * canvas->look.em);
    lab_canvas_stroke(canvas, style.colour, 1, 1);
    lab_canvas_text(canvas, &style, x, base + 0.35 * canvas->look.em, label);
}

void lab_plot_draw_x_title(const LabPlot *plot, LabCanvas *canvas, const char *title)
{
    const LabTextStyle style = lab_plot_style(canvas, 0.5, 0);
    lab_canvas_text_within(canvas, &style, plot->box.x + plot->box.width / 2,
                           plot->box.y + plot->box.height + 1.7 * canvas->look.em,
                           plot->box.width + 2 * canvas->look.em, title);
}

void lab_plot_clip(const LabPlot *plot, LabCanvas *canvas)
{
    cairo_save(canvas->cr);
    cairo_rectangle(canvas->cr, plot->box.x, plot->box.y, ceil(plot->box.width), plot->box.height);
    cairo_clip(canvas->cr);
}

LabLegendKey lab_plot_truth_key(gboolean is_drawn, gboolean against_fair, LabColour colour)
{
    const char *label = against_fair ? _("If fair") : _("Exact");
    return (LabLegendKey){is_drawn ? label : NULL, 1, colour, LAB_KEY_LINE};
}

void lab_plot_draw_legend(LabCanvas *canvas, double left, const LabLegendKey *keys, guint n_keys)
{
    const double em = canvas->look.em, y = round(1.2 * em);
    const LabTextStyle style = lab_plot_style(canvas, 1, 0.5);
    double right = canvas->width - 1.2 * em;
    for (const LabLegendKey *key = keys; key < keys + n_keys; key++) {
        if (!key->label)
            continue;
        const double x =
            round(right - lab_canvas_measure(canvas, &style, key->label).width - 1.15 * em);
        const double height = round((key->shape == LAB_KEY_LINE ? 0.18 : 0.8) * em);
        if (x < left)
            break;
        lab_canvas_text(canvas, &style, right, y, key->label);
        cairo_rectangle(canvas->cr, x, round(y - height / 2), round(0.8 * em), height);
        lab_canvas_fill(canvas, key->colour, key->alpha);
        if (key->shape == LAB_KEY_STRIPED)
            lab_canvas_stripe(canvas, (LabBox){x, round(y - height / 2), round(0.8 * em), height});
        right = x - 0.7 * em;
    }
}
