/* Coins spin and land: gold for heads, silver for tails. */
#include "experiments/coins/coins.h"

#include "core/i18n.h"
#include "draw/coin.h"
#include "draw/tray.h"
#include "experiments/coins/why.h"

#include <math.h>

enum {
    HALF_TURNS = 6
};
#define SMALLEST_LETTERED 15.0
#define SMALLEST_ROUND 9.0

static guint n_coins(const LabModel *model)
{
    return lab_coins_flips(model)->coins;
}

/* Too small for a letter, so the two sides differ in lightness as well as in hue. */
static void draw_speck(LabCanvas *canvas, const LabPiece *piece, gboolean heads)
{
    const LabPalette *palette = canvas->look.palette;
    if (piece->size >= SMALLEST_ROUND) {
        lab_canvas_circle(canvas, piece->x, piece->y, 0.44 * piece->size);
    } else {
        const double left = round(piece->x - piece->size / 2),
                     top = round(piece->y - piece->size / 2);
        cairo_rectangle(canvas->cr, left, top, round(piece->x + piece->size / 2) - left,
                        round(piece->y + piece->size / 2) - top);
    }
    lab_canvas_fill(canvas, lab_coin_plain_colour(palette, heads), 1);
}

static void draw_coin(const LabSet *set, const LabRecord *record, const LabPiece *piece)
{
    LabCanvas *canvas = set->canvas;
    const gboolean lands_heads =
        record ? lab_flip_is_heads((const LabFlip *)record, piece->index) : piece->index % 2 == 0;
    if (piece->size < SMALLEST_LETTERED) {
        if (piece->flight >= 1)
            draw_speck(canvas, piece, lands_heads);
        return;
    }

    /* Every coin leaves the thumb heads up, so that its spin gives nothing away. */
    const double facing = cos((HALF_TURNS + !lands_heads) * G_PI * piece->flight);
    const gboolean heads = facing > 0;
    const double lift = 4 * piece->flight * (1 - piece->flight);
    const double radius = 0.41 * piece->size * (1 + 0.15 * lift);
    const double squeeze = fmax(fabs(facing), 0.04);
    const double thickness = radius * (0.07 + 0.1 * (1 - squeeze));
    const LabColour metal = heads ? canvas->look.palette->gold : canvas->look.palette->silver;

    lab_tray_draw_shadow(canvas, piece, lift);
    cairo_save(canvas->cr);
    cairo_translate(canvas->cr, piece->x, piece->y - (0.03 + 0.45 * lift) * piece->size);
    cairo_scale(canvas->cr, 1, squeeze);
    lab_canvas_circle(canvas, 0, thickness / squeeze, radius);
    cairo_rectangle(canvas->cr, -radius, 0, 2 * radius, thickness / squeeze);
    lab_canvas_fill(canvas, lab_colour_mix(metal, LAB_BLACK, 0.3), 1);
    lab_coin_draw_face(canvas, radius, heads);
    cairo_restore(canvas->cr);
}

static guint look_of(const LabRecord *record, guint index)
{
    return (guint)lab_flip_is_heads((const LabFlip *)record, index);
}

static void draw_trial(const LabSet *set, const LabRecord *record, double flight)
{
    const guint heads = record ? record->outcome : 0;
    const LabText result = lab_text(ngettext("%u head", "%u heads", heads), heads);
    lab_tray_draw_card(set, record, flight,
                       &(LabCard){n_coins(set->model), result.text, draw_coin, look_of});
}

static void draw_at_rest(const LabSet *set)
{
    draw_trial(set, NULL, 1);
}

static double crowd(const LabModel *model)
{
    return lab_tray_crowd(n_coins(model));
}

static LabArrangement arrange(const LabModel *model, const LabCanvas *canvas, guint64 launched,
                              guint64 planned)
{
    return lab_tray_arrange(canvas, n_coins(model), launched, planned);
}

const LabScene lab_coins_scene = {
    .experiment = &lab_coins_experiment,
    .icon = "lab-coins-symbolic",
    .kept = LAB_TRAY_KEPT,
    .animated_run = 100,
    .usual_rate = 2,
    .top_rate = 100,
    .crowd = crowd,
    .arrange = arrange,
    .draw_at_rest = draw_at_rest,
    .draw_trial = draw_trial,
    .draw_why = lab_coins_draw_why,
    .explain = lab_coins_explain,
    .can_draw_why = lab_coins_can_draw_why,
};
