/* Dice tumble in, bounce and settle. */
#include "experiments/dice/dice.h"

#include "draw/tray.h"
#include "experiments/dice/die.h"
#include "experiments/dice/space.h"
#include "experiments/dice/why.h"

#include <math.h>
#include <string.h>

enum {
    TUMBLES = 7
};
#define SMALLEST_TUMBLING 26.0

/* A constant lies after the dice, as one more piece. */
static guint count_pieces(const LabModel *model)
{
    const LabNotation *notation = lab_dice_notation(model);
    /* A subtracted die is not its own total, which only a card of several pieces shows. */
    const gboolean lone_minus = notation->dice == 1 && notation->terms[0].subtracted;
    return notation->dice + (notation->constant != 0 || lone_minus);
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
    die->dropped = FALSE;
    if (tumbles_left > 0) {
        const double glimpse = lab_scatter(set, record->trial, purpose + tumbles_left);
        die->value = die->term->faces[(guint)(glimpse * die->term->sides)].value;
    }
}

/* At rest the dice count down from their highest face. */
static LabRolled resting_die(const LabModel *model, guint index)
{
    const guint sides = lab_rolled_term(model, lab_dice_lay(model, index, 0))->sides;
    return lab_dice_lay(model, index, sides - 1 - index % sides);
}

static void draw_die(const LabSet *set, const LabRecord *record, const LabPiece *piece)
{
    const LabRolled rolled = record ? ((const LabRoll *)record)->dice[piece->index]
                                    : resting_die(set->model, piece->index);
    const LabTerm *term = lab_rolled_term(set->model, rolled);
    LabDie die = {
        .term = term,
        .value = lab_rolled_value(set->model, rolled),
        .dropped = rolled.dropped != 0,
        .colour = lab_die_colour(set->canvas->look.palette, lab_dice_notation(set->model), term,
                                 piece->index),
        .x = piece->x,
        .y = piece->y,
        .size = (term->sides == 6 ? 0.88 : 0.92) * piece->size,
    };
    if (record && piece->flight < 1) {
        if (piece->size < SMALLEST_TUMBLING)
            return;
        tumble(set, record, piece, &die);
        lab_tray_draw_shadow(set->canvas, piece, (piece->y - die.y) / piece->size);
    }
    lab_die_draw(set->canvas, &die);
}

/* Bare text, so that it is not taken for a die. */
static void draw_constant(const LabSet *set, const LabPiece *piece)
{
    const gint64 constant = lab_dice_notation(set->model)->constant;
    const LabText number = lab_format_whole(ABS(constant));
    const double share = fmin(0.5, 1.3 / (double)(strlen(number.text) + 1));
    const LabTextStyle style = {share * piece->size, TRUE, set->canvas->look.palette->ink, 0.5,
                                0.5};
    lab_canvas_text(set->canvas, &style, piece->x, piece->y,
                    lab_text("%s%s", constant < 0 ? "−" : "+", number.text).text);
}

static void draw_piece(const LabSet *set, const LabRecord *record, const LabPiece *piece)
{
    if (piece->index < lab_dice_notation(set->model)->dice)
        draw_die(set, record, piece);
    else
        draw_constant(set, piece);
}

static guint look_of(const LabRecord *record, guint index)
{
    const LabRoll *roll = (const LabRoll *)record;
    if (index == roll->n_dice)
        return G_MAXUINT;
    const LabRolled die = roll->dice[index];
    const guint face = (guint)die.term * (LAB_DICE_MOST_SPAN + 1) + die.height;
    return (face * 2 + die.dropped) * LAB_SERIES + index % LAB_SERIES;
}

static void draw_trial(const LabSet *set, const LabRecord *record, double flight)
{
    const LabText total =
        lab_text("= %s", lab_model_label(set->model, record ? record->outcome : 0).text);
    lab_tray_draw_card(set, record, flight,
                       &(LabCard){count_pieces(set->model), total.text, draw_piece, look_of});
}

static void draw_at_rest(const LabSet *set)
{
    draw_trial(set, NULL, 1);
}

static double crowd(const LabModel *model)
{
    return lab_tray_crowd(count_pieces(model));
}

static LabArrangement arrange(const LabModel *model, const LabCanvas *canvas, guint64 launched,
                              guint64 planned)
{
    return lab_tray_arrange(canvas, count_pieces(model), launched, planned);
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
    .draw_why = lab_dice_draw_why,
    .explain = lab_space_explain,
    .can_draw_why = lab_space_can_be_drawn,
};
