#include "draw/bar-layout.h"

#include "core/i18n.h"
#include "draw/axis.h"

#include <math.h>

#define NARROWEST_BAR 2.4
#define LABEL_ROOM 1.4 /* ems, over the tallest bar */

double lab_bar_height_of(const LabBarLayout *layout, double count)
{
    return layout->plot.shares && count > 0 ? count / (double)layout->report->tally->trials : count;
}

double lab_bar_observed(const LabBarLayout *layout, guint index)
{
    return lab_bar_height_of(layout, (double)lab_bar_at(layout, index)->count);
}

double lab_bar_observed_beside(const LabBarLayout *layout, guint index)
{
    const LabTally *beside = layout->report->beside;
    return beside ? (double)lab_bar_at(layout, index)->count_beside /
                        (layout->plot.shares ? (double)beside->trials : 1)
                  : 0;
}

double lab_bar_expected(const LabBarLayout *layout, guint index)
{
    return lab_bar_at(layout, index)->probability *
           (layout->plot.shares ? 1 : (double)layout->report->tally->trials);
}

/* Not rounded up to a tick, which would make the bars jump when one hovers around it. */
static void place_plot(LabBarLayout *layout, LabCanvas *canvas)
{
    const double em = canvas->look.em, top = LAB_PLOT_HEAD * em,
                 bottom = canvas->height - LAB_PLOT_FOOT * em - layout->names.extra;
    const double headroom = CLAMP(LABEL_ROOM * em / fmax(1, bottom - top), 0.09, 0.3);
    double tallest = 0;

    for (guint i = 0; i < layout->bars->len; i++)
        tallest = fmax(fmax(tallest, lab_bar_height_of(layout, lab_bar_at(layout, i)->band.high)),
                       fmax(fmax(lab_bar_observed(layout, i), lab_bar_observed_beside(layout, i)),
                            lab_bar_expected(layout, i)));
    layout->plot.high = tallest > 0 ? tallest / (1 - headroom) : 1;
    lab_plot_place(&layout->plot, canvas, top, bottom);
}

static gboolean shows_shares(const LabReport *report, LabScale scale)
{
    const guint64 trials = report->tally->trials;
    if (trials == 0 || (report->beside && report->beside->trials != trials))
        return TRUE;
    return scale == LAB_SCALE_AUTOMATIC ? lab_report_uses_percent(report)
                                        : scale == LAB_SCALE_PERCENTAGES;
}

LabBarLayout lab_bar_layout_new(LabReport *report, LabReach reach, LabScale scale,
                                LabCanvas *canvas)
{
    const gboolean shares = shows_shares(report, scale);
    const guint most = (guint)fmax(1, (canvas->width - 6 * canvas->look.em) / NARROWEST_BAR);
    LabBarLayout layout = {.report = lab_report_ref(report),
                           .reach = reach,
                           .plot = {.shares = shares, .whole = !shares}};

    layout.bars = lab_bars_new(report, reach, most, &layout.group);
    place_plot(&layout, canvas);
    if (!lab_model_has_mean(report->model)) {
        /* The names take room from the plot, which keeps the width that they were planned for. */
        const LabBox planned = layout.plot.box;
        layout.names = lab_name_axis_plan(&layout.plot, canvas, report->model);
        place_plot(&layout, canvas);
        layout.plot.box.x = planned.x;
        layout.plot.box.width = planned.width;
    }
    return layout;
}

void lab_bar_layout_clear(LabBarLayout *layout)
{
    g_clear_pointer(&layout->report, lab_report_unref);
    g_clear_pointer(&layout->bars, g_array_unref);
}

static char *axis_title(const LabBarLayout *layout)
{
    const LabModel *model = layout->report->model;
    const char *format = layout->reach == LAB_AT_LEAST  ? _("%s, at least")
                         : layout->reach == LAB_AT_MOST ? _("%s, at most")
                         : layout->group > 1            ? _("%s, in groups of %s")
                                                        : "%s";
    return g_strdup_printf(format, model->outcome_title,
                           lab_format_whole(layout->group * lab_model_step(model)).text);
}

static void draw_value_axis(const LabBarLayout *layout, LabCanvas *canvas)
{
    const LabModel *model = layout->report->model;
    const LabTextStyle style = lab_plot_style(canvas, 0.5, 0);
    const double widest =
        fmax(lab_canvas_measure(canvas, &style,
                                lab_model_label(model, lab_bar_at(layout, 0)->first).text)
                 .width,
             lab_canvas_measure(
                 canvas, &style,
                 lab_model_label(model, lab_bar_at(layout, layout->bars->len - 1)->last).text)
                 .width);
    const double room = widest + (layout->bars->len > 20 ? 1 : 0.25) * canvas->look.em;
    guint every = (guint)lab_round_step(fmax(1, room / lab_bar_pitch(layout)) * layout->group);
    every *= every % layout->group == 0 ? 1 : 2;

    for (guint i = 0; i < layout->bars->len; i++) {
        const gboolean apart = i < model->n_apart;
        const gboolean crowds_apart =
            model->n_apart > 0 && !apart && (i + 1 - model->n_apart) * lab_bar_pitch(layout) < room;

        if (lab_outcome_is_round(model, lab_bar_at(layout, i)->last, every) && !crowds_apart)
            lab_plot_draw_tick(&layout->plot, canvas,
                               lab_bar_middle(layout, i) +
                                   (layout->group > 1 && !apart ? lab_bar_pitch(layout) / 2 : 0),
                               lab_model_label(model, lab_bar_at(layout, i)->last).text);
    }

    g_autofree char *title = axis_title(layout);
    lab_plot_draw_x_title(&layout->plot, canvas, title);
}

void lab_bar_layout_draw_axes(const LabBarLayout *layout, LabCanvas *canvas)
{
    if (lab_model_has_mean(layout->report->model))
        draw_value_axis(layout, canvas);
    else
        lab_name_axis_draw(&layout->names, &layout->plot, canvas, layout->report->model);
    lab_plot_draw_y_axis(&layout->plot, canvas,
                         layout->report->tally->trials == 0 &&
                                 lab_report_is_compared(layout->report) && !layout->report->beside
                             ? _("Chance")
                         : layout->plot.shares ? _("Percentage")
                                               : _("Count"));
}
