/* Each drop is a dot: its angle, and the height of the next line above its lower end. The needle
 * rises by its length times the sine of the angle, so it hits if its dot is under that curve. */
#include "experiments/needles/why.h"

#include "core/i18n.h"
#include "draw/plot.h"
#include "experiments/needles/needles.h"

#include <math.h>

enum {
    CURVE_POINTS = 180,
    MOST_CURVES = 12
};

static double x_of(const LabPlot *plot, double angle)
{
    return plot->box.x + plot->box.width * angle / G_PI;
}

/* Under curve k, a needle crosses more than k lines. */
static void add_curve(LabCanvas *canvas, const LabPlot *plot, const LabNeedles *needles, guint k)
{
    for (int i = 0; i <= CURVE_POINTS; i++) {
        const double angle = G_PI * i / CURVE_POINTS;
        cairo_line_to(canvas->cr, x_of(plot, angle),
                      lab_plot_y(plot, (needles->ratio * sin(angle) - k) * needles->spacing));
    }
}

static void draw_dots(LabCanvas *canvas, const LabPlot *plot, const LabReport *report,
                      LabRecords *latest)
{
    const LabPalette *palette = canvas->look.palette;
    const double size = (latest->len <= 100 ? 0.5 : 0.28) * canvas->look.em,
                 spacing = ((const LabNeedles *)report->model)->spacing;
    for (guint i = 0; i < latest->len; i++) {
        const LabNeedle *needle = lab_records_at(latest, i);
        const double x = x_of(plot, atan2((double)needle->sine, (double)needle->cosine)),
                     y = lab_plot_y(plot, needle->gap * spacing);
        const gboolean faded =
            report->event.chosen && !lab_event_holds(report->event, needle->record.outcome);
        if (needle->record.trial >= report->tally->trials)
            break;
        /* Squares cost a fraction of what circles do. */
        if (latest->len <= 100)
            lab_canvas_circle(canvas, x, y, size / 2);
        else
            cairo_rectangle(canvas->cr, round(x - size / 2), round(y - size / 2), round(size),
                            round(size));
        lab_canvas_fill(canvas, needle->record.outcome > 0 ? palette->accent : palette->data,
                        faded ? 0.2 : 1);
    }
}

void lab_needles_draw_why(const LabReport *report, LabRecords *latest, LabCanvas *canvas)
{
    const LabNeedles *needles = (const LabNeedles *)report->model;
    const double em = canvas->look.em;
    LabPlot plot = {.high = needles->spacing};
    lab_plot_place(&plot, canvas, 1.2 * em, canvas->height - LAB_PLOT_FOOT * em);
    lab_plot_draw_y_axis(&plot, canvas, _("Height of the next line"));
    for (int degrees = 0; degrees <= 180; degrees += 45)
        lab_plot_draw_tick(&plot, canvas, x_of(&plot, degrees * G_PI / 180),
                           lab_text("%d°", degrees).text);
    lab_plot_draw_x_title(&plot, canvas, _("Angle"));

    lab_plot_clip(&plot, canvas);
    add_curve(canvas, &plot, needles, 0);
    lab_canvas_fill(canvas, canvas->look.palette->accent, 0.14);
    draw_dots(canvas, &plot, report, latest);
    for (guint k = 0; k < MIN(report->model->n_outcomes - 1, MOST_CURVES); k++) {
        add_curve(canvas, &plot, needles, k);
        lab_canvas_stroke(canvas, canvas->look.palette->ink, 1, (k == 0 ? 0.15 : 0.07) * em);
    }
    cairo_restore(canvas->cr);
}

char *lab_needles_explain(const LabReport *report)
{
    if (report->model->n_outcomes == 2)
        return g_strdup(_("Each dot is a drop. It hits when it lies under the curve length × "
                          "sin(angle), whose share of the picture is 2 × length / (π × spacing)."));
    return g_strdup(
        _("Each dot is a drop. It hits when it lies under the curve length × sin(angle), and "
          "crosses one more line for each further curve that it lies under."));
}
