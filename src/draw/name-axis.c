#include "draw/name-axis.h"

#include <math.h>

/* In ems. */
#define LINE 1.15
#define GAP 0.3
#define SHORTEST_CUT 4.5
#define LONGEST_UPRIGHT 6.0

LabNameAxis lab_name_axis_plan(const LabPlot *plot, LabCanvas *canvas, const LabModel *model)
{
    const LabTextStyle style = lab_plot_style(canvas, 0, 0);
    const double em = canvas->look.em, pitch = plot->box.width / model->n_outcomes;
    const guint every = (guint)ceil(LINE * em / pitch);
    const double room = every * pitch - GAP * em;
    double widest = 0;

    for (guint i = 0; i < model->n_outcomes; i += every)
        widest = fmax(widest, lab_canvas_measure(canvas, &style, lab_model_name(model, i)).width);
    if (widest <= room || room >= SHORTEST_CUT * em)
        return (LabNameAxis){FALSE, every, room, 0};

    const double length = fmin(widest + 1, fmin(LONGEST_UPRIGHT * em, 0.25 * canvas->height));

    return (LabNameAxis){TRUE, every, length, fmax(0, length - LINE * em)};
}

void lab_name_axis_draw(const LabNameAxis *axis, const LabPlot *plot, LabCanvas *canvas,
                        const LabModel *model)
{
    const LabTextStyle style =
        axis->is_upright ? lab_plot_style(canvas, 1, 0.5) : lab_plot_style(canvas, 0.5, 0);
    LabPlot with_labels = *plot;

    for (guint i = 0; i < model->n_outcomes; i += axis->every) {
        const double x = plot->box.x + (i + 0.5) * plot->box.width / model->n_outcomes;

        lab_plot_draw_tick(plot, canvas, x, "");
        cairo_save(canvas->cr);
        cairo_translate(canvas->cr, round(x),
                        round(plot->box.y + plot->box.height + 0.45 * canvas->look.em));
        cairo_rotate(canvas->cr, axis->is_upright ? -G_PI_2 : 0);
        lab_canvas_text_within(canvas, &style, 0, 0, axis->length, lab_model_name(model, i));
        cairo_restore(canvas->cr);
    }
    with_labels.box.height += axis->extra;
    lab_plot_draw_x_title(&with_labels, canvas, model->outcome_title);
}
