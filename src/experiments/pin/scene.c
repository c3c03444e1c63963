/* A card reader on which the latest attempt is keyed in, above a mark for each attempt. */
#include "experiments/pin/pin.h"

#include "core/i18n.h"
#include "draw/wall.h"
#include "experiments/pin/display.h"
#include "experiments/pin/game.h"
#include "experiments/pin/why.h"

#include <math.h>
#include <string.h>

enum {
    MOST_KEYED = 3, /* of more guesses, the first two and the last are shown */
    PAUSE_KEYS = 2, /* after a guess, for Enter and for its verdict */
    KEPT = 2000,
};
#define KEY_SECONDS 0.28

static LabArrangement arrange(const LabModel *model G_GNUC_UNUSED, const LabCanvas *canvas,
                              guint64 launched, guint64 planned)
{
    return lab_wall_arrange_kept(canvas, KEPT, launched, planned);
}

static void draw_key(LabCanvas *canvas, LabBox box, char key, gboolean pressed)
{
    const LabPalette *palette = canvas->look.palette;
    const LabColour rest = key == LAB_KEY_ENTER   ? palette->series[2]
                           : key == LAB_KEY_ERASE ? palette->series[1]
                                                  : 0xE8ECF2;
    const LabColour colour = pressed ? palette->gold : rest;
    const double depth = 0.09 * box.height;
    lab_canvas_rounded(canvas, (LabBox){box.x, box.y + depth, box.width, box.height - depth},
                       0.25 * box.height);
    lab_canvas_fill(canvas, lab_colour_mix(colour, LAB_BLACK, 0.35), 1);
    box = (LabBox){box.x, box.y + (pressed ? depth : 0), box.width, box.height - depth};
    lab_canvas_rounded(canvas, box, 0.25 * box.height);
    lab_canvas_fill(canvas, colour, 1);

    const double x = box.x + box.width / 2, y = box.y + box.height / 2;
    if (g_ascii_isdigit(key))
        lab_canvas_text(canvas, &(LabTextStyle){0.62 * box.height, TRUE, 0x1E2430, 0.5, 0.5}, x, y,
                        lab_text("%c", key).text);
    else
        lab_draw_mark(canvas, x, y, 0.45 * box.height, key == LAB_KEY_ENTER, LAB_WHITE);
}

static void draw_reader(const LabSet *set, const LabPinDisplay *display, char pressed)
{
    LabCanvas *canvas = set->canvas;
    const double em = canvas->look.em, height = fmax(1, lab_wall_top(canvas) - 1.8 * em),
                 padding = 0.04 * height;
    const double width =
        fmin(canvas->width - 2 * em, height * fmax(0.85, 0.12 * (double)strlen(display->pattern)));
    const LabBox body = {(canvas->width - width) / 2, em, width, height};
    const double key_width = fmin(0.24 * height, (width - padding) / 3),
                 key_height = 0.135 * height;

    lab_canvas_rounded(canvas, body, 1.2 * em);
    lab_canvas_fill(canvas, lab_colour_mix(canvas->look.palette->series[4], LAB_BLACK, 0.15), 1);
    lab_pin_display_draw(
        canvas, (LabBox){body.x + padding, body.y + padding, width - 2 * padding, 0.36 * height},
        display);

    g_auto(GStrv) rows = g_strsplit(LAB_PIN_KEYS, "|", 0);
    for (int row = 0; rows[row]; row++)
        for (int column = 0; rows[row][column]; column++)
            draw_key(canvas,
                     (LabBox){canvas->width / 2 + (column - 1.44) * key_width,
                              body.y + 0.44 * height + row * key_height, 0.88 * key_width,
                              0.85 * key_height},
                     rows[row][column], rows[row][column] == pressed);
}

static void draw_at_rest(const LabSet *set)
{
    const LabPin *pin = (const LabPin *)set->model;
    draw_reader(set,
                &(LabPinDisplay){pin->pattern, pin->pattern, _("Enter your PIN"), "", LAB_PIN_OPEN},
                0);
}

static void draw_latest(const LabSet *set, const LabRecord *record, double flight)
{
    const LabPin *pin = (const LabPin *)set->model;
    const LabAttempt *attempt = (const LabAttempt *)record;
    const guint64 made = lab_attempt_guesses_made(pin, attempt);
    const guint length = (guint)strlen(pin->pattern), keyed = (guint)MIN(made, MOST_KEYED);

    /* The last verdict comes as the attempt lands. */
    const double moment = flight * (keyed * (length + PAUSE_KEYS) - 1);
    const guint turn = (guint)moment / (length + PAUSE_KEYS),
                key = (guint)moment % (length + PAUSE_KEYS);
    const guint64 guess = turn == keyed - 1 ? made - 1 : turn;
    LabText typed = lab_attempt_guess(pin, attempt, guess);
    const char pressed = (char)(key > length || moment - floor(moment) > 0.7 ? 0
                                : key == length                              ? LAB_KEY_ENTER
                                                                             : typed.text[key]);
    for (guint place = key + 1; place < length; place++)
        typed.text[place] = '?';

    const LabPinVerdict verdict = key <= length                    ? LAB_PIN_OPEN
                                  : flight >= 1 && record->outcome ? LAB_PIN_RIGHT
                                                                   : LAB_PIN_WRONG;
    const LabText caption = lab_text("%s %s", _(set->model->experiment->trial_title),
                                     lab_format_whole((gint64)record->trial + 1).text);
    const LabText footnote =
        flight < 1 ? lab_text(_("Guess %s of %s"), lab_format_whole((gint64)guess + 1).text,
                              lab_format_whole((gint64)pin->guesses).text)
        : record->outcome
            ? lab_text("%s", _("Right"))
            : lab_text(_("It was %s"), lab_pattern_fill(pin->pattern, attempt->secret).text);
    draw_reader(set,
                &(LabPinDisplay){pin->pattern, typed.text, caption.text, footnote.text, verdict},
                pressed);
}

static double step_seconds(const LabModel *model)
{
    const LabPin *pin = (const LabPin *)model;
    return KEY_SECONDS *
           (double)(MIN(pin->guesses, MOST_KEYED) * (strlen(pin->pattern) + PAUSE_KEYS));
}

const LabScene lab_pin_scene = {
    .experiment = &lab_pin_experiment,
    .icon = "lab-pin-symbolic",
    .is_puzzle = TRUE,
    .kept = KEPT,
    .animated_run = 10000,
    .usual_rate = 1,
    .top_rate = 2000,
    .crowd = lab_wall_crowd,
    .step_seconds = step_seconds,
    .arrange = arrange,
    .draw_at_rest = draw_at_rest,
    .draw_trial = lab_wall_draw_mark,
    .draw_latest = draw_latest,
    .draw_why = lab_pin_draw_why,
    .explain = lab_pin_explain,
    .game = &lab_pin_game,
};
