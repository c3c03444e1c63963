/* Coins land in rows, like lines of writing, and a band lies under the longest run so far. */
#include "experiments/streaks/streaks.h"

#include "core/i18n.h"
#include "draw/coin.h"
#include "draw/grid.h"
#include "draw/layer.h"
#include "draw/wall.h"
#include "experiments/streaks/why.h"

#include <math.h>

static void draw_band(LabCanvas *canvas, const LabGrid *grid, LabRun run)
{
    for (guint flip = run.first, end = run.first + run.length; flip < end;) {
        const guint length = MIN(end - flip, grid->columns - flip % grid->columns);
        LabBox band = lab_grid_cell(grid, flip);
        const double spill = fmax(0, 0.3 * canvas->look.em - 0.14 * band.width);
        band = (LabBox){band.x - spill, band.y - spill, length * band.width + 2 * spill,
                        band.height + 2 * spill};
        lab_canvas_rounded(canvas, band, band.height / 2);
        flip += length;
    }
    lab_canvas_colour(canvas, canvas->look.palette->series[0], 1);
    cairo_fill_preserve(canvas->cr);
    lab_canvas_stroke(canvas, canvas->look.palette->ink, 1, 0.12 * canvas->look.em);
}

/* Faces 0 and 1 are tails and heads, and 2 is a place that waits for its coin. */
static LabLayer make_stamp(const LabCanvas *canvas, double size, int face)
{
    LabLayer stamp = lab_stamp_new(canvas, size, size);
    cairo_translate(stamp.canvas.cr, size / 2, size / 2);
    if (face < 2) {
        lab_coin_draw(&stamp.canvas, 0.42 * size, face);
    } else {
        lab_canvas_circle(&stamp.canvas, 0, 0, 0.42 * size);
        lab_canvas_fill(&stamp.canvas, canvas->look.palette->grid, 0.6);
    }
    return stamp;
}

static void draw_spinning(LabCanvas *canvas, LabBox cell, gboolean lands_heads, double flight)
{
    const double facing = cos((2 + !lands_heads) * G_PI * flight);
    cairo_save(canvas->cr);
    cairo_translate(canvas->cr, cell.x + cell.width / 2,
                    cell.y + cell.height * (0.5 - 1.2 * flight * (1 - flight)));
    cairo_scale(canvas->cr, 1, fmax(fabs(facing), 0.05));
    lab_coin_draw(canvas, 0.42 * cell.width, facing > 0);
    cairo_restore(canvas->cr);
}

static LabText tell_news(const LabFlip *series, LabRun run, double flight)
{
    if (run.length == 0)
        return lab_text("%s", series ? "" : _("How long will the longest run be?"));

    g_autoptr(GString) name = g_string_new(NULL);
    lab_series_name_run(series, run, name);
    /* Translators: %s is a run, such as "7 heads". */
    return lab_text(flight < 1 ? _("So far, %s in a row") : _("%s in a row"), name->str);
}

static void draw_latest(const LabSet *set, const LabRecord *record, double flight)
{
    LabCanvas *canvas = set->canvas;
    const LabFlip *series = (const LabFlip *)record;
    const guint flips = ((const LabStreaks *)set->model)->flips;
    const guint landed = record ? (guint)(flight * flips) : 0;
    const LabRun run = lab_series_longest(series, landed);
    const LabText news = tell_news(series, run, flight);
    const LabGrid grid =
        lab_grid_fit(lab_wall_draw_news(set, record, news.text), flips, 1, 8 * canvas->look.em);

    draw_band(canvas, &grid, run);
    for (int face = 0; face < 3; face++) {
        g_auto(LabLayer) stamp = make_stamp(canvas, grid.first.width, face);
        for (guint flip = 0; flip < flips; flip++) {
            const LabBox cell = lab_grid_cell(&grid, flip);
            if (face == (flip < landed ? lab_flip_is_heads(series, flip) : 2))
                lab_stamp_print(&stamp, canvas, cell.x, cell.y);
        }
    }
    if (record && landed < flips)
        draw_spinning(canvas, lab_grid_cell(&grid, landed), lab_flip_is_heads(series, landed),
                      flight * flips - landed);
}

static void draw_at_rest(const LabSet *set)
{
    draw_latest(set, NULL, 0);
}

static void draw_trial(const LabSet *set, const LabRecord *record, double flight)
{
    const guint flips = ((const LabStreaks *)set->model)->flips;
    if (flight >= 1)
        lab_wall_draw_column(set, record, record->outcome + 1,
                             MIN(flips, g_bit_storage(flips) + 7));
}

static double step_seconds(const LabModel *model)
{
    return fmin(0.5 + 0.2 * ((const LabStreaks *)model)->flips, 4.5);
}

const LabScene lab_streaks_scene = {
    .experiment = &lab_streaks_experiment,
    .icon = "lab-streaks-symbolic",
    .is_puzzle = TRUE,
    .kept = LAB_WALL_COLUMNS,
    .animated_run = 10000,
    .usual_rate = 1,
    .top_rate = 1000,
    .crowd = lab_wall_crowd,
    .step_seconds = step_seconds,
    .arrange = lab_wall_arrange_columns,
    .draw_at_rest = draw_at_rest,
    .draw_trial = draw_trial,
    .draw_latest = draw_latest,
    .draw_why = lab_streaks_draw_why,
    .explain = lab_streaks_explain,
    .why_ignores_trials = TRUE,
};
