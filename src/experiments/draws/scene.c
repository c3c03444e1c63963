/* The latest trial is played out with a bag, a spinner or a deck, above a list of those before. */
#include "experiments/draws/props.h"

#include "core/error.h"
#include "core/i18n.h"
#include "experiments/draws/why.h"

#include <math.h>

enum {
    KEPT = 100,
    MOST_LISTED = 6, /* of more items, the list gives only how many were the target */
    MOST_ROWS = 4,
};
#define LIST_SHARE 0.22
#define RESULT 2.6 /* ems */

static guint items_listed(const LabDraws *draws)
{
    return draws->draws <= MOST_LISTED ? draws->draws : 0;
}

/* In heights of a row of the list. */
static double entry_width(const LabDraws *draws)
{
    return draws->draws == 1 ? 1 : items_listed(draws) > 0 ? 0.72 * draws->draws + 1 : 1.9;
}

static LabBox list_box(const LabCanvas *canvas)
{
    const double em = canvas->look.em, height = LIST_SHARE * canvas->height;

    return (LabBox){0.8 * em, canvas->height - height, fmax(1, canvas->width - 1.6 * em), height};
}

static LabMoment moment_of(const LabSet *set, const LabRecord *record, double flight)
{
    const double em = set->canvas->look.em;
    const LabBox list = list_box(set->canvas);

    return (LabMoment){set,
                       (const LabDraws *)set->model,
                       {list.x, 0.8 * em, list.width, fmax(1, list.y - (0.8 + RESULT) * em)},
                       record,
                       flight};
}

static LabArrangement arrange(const LabModel *model, const LabCanvas *canvas, guint64 launched,
                              guint64 planned G_GNUC_UNUSED)
{
    const LabBox list = list_box(canvas);
    const guint rows = (guint)CLAMP(list.height / (1.8 * canvas->look.em), 1, MOST_ROWS);
    const double width = entry_width((const LabDraws *)model) * list.height / rows;
    const guint columns = (guint)CLAMP(list.width / width, 1, (double)KEPT / rows);

    return lab_arrangement_scrolled(columns, rows, launched);
}

static void draw_backdrop(const LabSet *set)
{
    const LabMoment moment = moment_of(set, NULL, 0);

    lab_prop_of(moment.draws)->draw_still(&moment);
}

static void draw_trial(const LabSet *set, const LabRecord *record, double flight)
{
    LabCanvas *canvas = set->canvas;
    const LabPalette *palette = canvas->look.palette;
    const LabDraws *draws = (const LabDraws *)set->model;
    const LabBox list = list_box(canvas);
    const guint slot = (guint)(record->trial - set->arrangement.first),
                row = slot / set->arrangement.columns;
    const double pitch = list.width / set->arrangement.columns,
                 line = list.height / set->arrangement.rows,
                 unit = fmin(line, pitch / entry_width(draws));
    const LabBox box = {list.x + slot % set->arrangement.columns * pitch + 0.06 * unit,
                        list.y + row * line + 0.06 * unit, pitch - 0.12 * unit, 0.88 * unit};
    const double y = box.y + box.height / 2;

    if (flight < 1)
        return;
    if (draws->draws == 1) {
        const LabKind *kind = lab_hand_kind(draws, record, 0);
        const double size = (draws->target && kind != draws->target ? 0.55 : 0.86) * unit;

        lab_prop_of(draws)->draw_item(canvas, draws, kind,
                                      (LabPlace){box.x + box.width / 2, y, size});
        return;
    }

    const double items_end = box.x + (0.1 + 0.72 * items_listed(draws)) * unit;

    lab_canvas_rounded(canvas, box, 0.3 * unit);
    lab_canvas_fill(canvas, palette->card, 1);
    for (guint draw = 0; draw < items_listed(draws); draw++)
        lab_prop_of(draws)->draw_item(
            canvas, draws, lab_hand_kind(draws, record, draw),
            (LabPlace){box.x + (0.48 + 0.72 * draw) * unit, y, 0.66 * unit});
    lab_canvas_text(canvas, &(LabTextStyle){0.52 * unit, TRUE, palette->ink, 0.5, 0.5},
                    (items_end + box.x + box.width - 0.1 * unit) / 2, y,
                    lab_model_label(set->model, record->outcome).text);
}

static char *name_result(const LabDraws *draws, const LabRecord *record)
{
    if (draws->draws == 1)
        return lab_excerpt(lab_hand_kind(draws, record, 0)->name, -1);
    return g_strdup_printf("%s × %s", lab_model_label(&draws->model, record->outcome).text,
                           draws->short_name);
}

static void draw_latest(const LabSet *set, const LabRecord *record, double flight)
{
    LabCanvas *canvas = set->canvas;
    const LabMoment moment = moment_of(set, record, flight);
    const LabTextStyle style = {1.25 * canvas->look.em, TRUE, canvas->look.palette->ink, 0.5, 0.5};

    lab_prop_of(moment.draws)->draw_moving(&moment);
    if (!record || flight < 1)
        return;

    g_autofree char *result = name_result(moment.draws, record);
    g_autofree char *text =
        g_strdup_printf("%s %s = %s", _(set->model->experiment->trial_title),
                        lab_format_whole((gint64)record->trial + 1).text, result);

    lab_canvas_text_within(canvas, &style, canvas->width / 2,
                           list_box(canvas).y - RESULT / 2 * canvas->look.em, moment.box.width,
                           text);
}

static void draw_at_rest(const LabSet *set)
{
    draw_latest(set, NULL, 0);
}

/* Below 1, so that each result stays on show for a moment. */
static double crowd(const LabModel *model G_GNUC_UNUSED)
{
    return 0.7;
}

static double step_seconds(const LabModel *model)
{
    const LabDraws *draws = (const LabDraws *)model;

    if (draws->look == LAB_DRAWS_SPINNER)
        return 2;
    return CLAMP(0.7 * draws->draws, 1, 3) * (draws->puts_back ? 1.6 : 1);
}

const LabScene lab_draws_scene = {
    .experiment = &lab_draws_experiment,
    .icon = "lab-draws-symbolic",
    .kept = KEPT,
    .animated_run = 100,
    .usual_rate = 1,
    .top_rate = 100,
    .crowd = crowd,
    .step_seconds = step_seconds,
    .arrange = arrange,
    .draw_backdrop = draw_backdrop,
    .draw_at_rest = draw_at_rest,
    .draw_trial = draw_trial,
    .draw_latest = draw_latest,
    .draw_why = lab_draws_draw_why,
    .explain = lab_draws_explain,
    .can_draw_why = lab_draws_can_draw_why,
};
