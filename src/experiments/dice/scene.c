/* Dice tumble in, bounce and settle. */
#include "experiments/dice/dice.h"

#include "draw/tray.h"
#include "experiments/dice/die.h"

#include <math.h>

enum {
    TUMBLES = 7
};
#define SMALLEST_TUMBLING 26.0

static const LabNotation *notation_of(const LabModel *model)
{
    return &((const LabDice *)model)->notation;
}

static void tumble(const LabSet *set, const LabRecord *record, const LabPiece *piece, LabDie *die)
{
    const double left = 1 - lab_ease_out(piece->flight);
    const guint tumbles_left = (guint)(left * TUMBLES + 0.6);
    const guint purpose = piece->index * (TUMBLES + 1);
    const double side = lab_scatter(set, record->trial, purpose) < 0.5 ? -1 : 1;

    die->angle = side * left * 2.5 * G_PI;
    die->x += side * left * 0.45 * piece->size;
    die->y -= fabs(cos(2.5 * G_PI * piece->flight)) * left * 0.7 * piece->size;
    if (tumbles_left > 0)
        die->face =
            1 + (guint)(lab_scatter(set, record->trial, purpose + tumbles_left) * die->sides);
}

static void draw_die(const LabSet *set, const LabRecord *record, const LabPiece *piece)
{
    const guint sides = notation_of(set->model)->sides;
    LabDie die = {
        .sides = sides,
        .face =
            record ? ((const LabRoll *)record)->faces[piece->index] : sides - piece->index % sides,
        .colour = set->canvas->look.palette->series[piece->index % LAB_SERIES],
        .x = piece->x,
        .y = piece->y,
        .size = (sides == 6 ? 0.88 : 0.92) * piece->size,
    };
    if (record && piece->flight < 1) {
        if (piece->size < SMALLEST_TUMBLING)
            return;
        tumble(set, record, piece, &die);
        lab_tray_draw_shadow(set->canvas, piece, (piece->y - die.y) / piece->size);
    }
    lab_die_draw(set->canvas, &die);
}

static guint look_of(const LabRecord *record, guint index)
{
    return (guint)((const LabRoll *)record)->faces[index] * LAB_SERIES + index % LAB_SERIES;
}

static void draw_trial(const LabSet *set, const LabRecord *record, double flight)
{
    const LabText total =
        lab_text("= %s", lab_model_label(set->model, record ? record->outcome : 0).text);
    lab_tray_draw_card(set, record, flight,
                       &(LabCard){notation_of(set->model)->dice, total.text, draw_die, look_of});
}

static void draw_at_rest(const LabSet *set)
{
    draw_trial(set, NULL, 1);
}

static double crowd(const LabModel *model)
{
    return lab_tray_crowd(notation_of(model)->dice);
}

static LabArrangement arrange(const LabModel *model, const LabCanvas *canvas, guint64 launched,
                              guint64 planned)
{
    return lab_tray_arrange(canvas, notation_of(model)->dice, launched, planned);
}

const LabScene lab_dice_scene = {
    .experiment = &lab_dice_experiment,
    .icon = "lab-dice-symbolic",
    .kept = LAB_TRAY_KEPT,
    .animated_run = 100,
    .usual_rate = 2,
    .top_rate = 100,
    .crowd = crowd,
    .arrange = arrange,
    .draw_at_rest = draw_at_rest,
    .draw_trial = draw_trial,
};
