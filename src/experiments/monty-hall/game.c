/* The pupil picks a door, and then stays or switches. Either step is the choice of a shut door: by
 * a click, by the arrow keys, by its number or with a button. */
#include "experiments/monty-hall/game.h"

#include "core/i18n.h"
#include "experiments/monty-hall/monty-hall.h"
#include "experiments/monty-hall/studio.h"

#include <math.h>

typedef enum {
    PICKING,
    DECIDING,
    OVER
} Phase;

typedef struct {
    guint games, wins;
} Score;

typedef struct {
    LabStream stream;
    LabStudio studio;
    Phase phase;
    guint typed;    /* a door's number so far, or 0 */
    guint refused;  /* the number just typed, if it is no shut door's; or 0 */
    gboolean moved; /* doors have just opened */
    Score staying, switching;
} Game;

static int any_below(Game *game, guint bound)
{
    return (int)lab_stream_between(&game->stream, 0, bound - 1);
}

static void forget_typing(Game *game)
{
    game->typed = game->refused = 0;
    game->moved = FALSE;
}

static void hide_car(Game *game)
{
    game->studio = lab_studio_shut(game->studio.doors);
    game->studio.car = any_below(game, game->studio.doors);
    game->phase = PICKING;
    forget_typing(game);
}

static void *begin(const LabModel *model, guint32 seed)
{
    Game *game = g_new0(Game, 1);
    game->studio.doors = ((const LabMontyHall *)model)->doors;
    lab_stream_start(&game->stream, seed, 0);
    hide_car(game);
    return game;
}

static void choose_door(Game *game, int door)
{
    LabStudio *studio = &game->studio;
    forget_typing(game);
    game->moved = TRUE;
    if (game->phase == PICKING) {
        studio->picked = door;
        studio->offered = lab_monty_hall_offer((guint16)studio->car, (guint16)door,
                                               (guint16)any_below(game, studio->doors - 1));
        studio->opening = 1;
        game->phase = DECIDING;
        return;
    }
    Score *score = door == studio->picked ? &game->staying : &game->switching;
    score->games++;
    score->wins += door == studio->car;
    studio->final = door;
    studio->revealing = 1;
    game->phase = OVER;
}

/* The parts are the shut doors in order. Once all are open, the whole picture is one part. */
static int count_parts(const void *data)
{
    const Game *game = data;
    return game->phase == PICKING ? (int)game->studio.doors : game->phase == DECIDING ? 2 : 1;
}

static int door_of_part(const Game *game, int part)
{
    const LabStudio *studio = &game->studio;
    if (part == LAB_NO_PART || game->phase == OVER)
        return LAB_NO_DOOR;
    return game->phase == PICKING ? part : lab_studio_last_door(studio, part);
}

static int part_of_door(const Game *game, int door)
{
    for (int part = 0; part < count_parts(game); part++)
        if (door_of_part(game, part) == door)
            return part;
    return LAB_NO_PART;
}

static void choose_part(void *data, int part)
{
    Game *game = data;
    if (game->phase == OVER)
        hide_car(game);
    else
        choose_door(game, door_of_part(game, part));
}

static char *describe_part(const void *data, int part)
{
    const Game *game = data;
    const int door = door_of_part(game, part);
    if (game->phase == OVER)
        return g_strdup(_("Play Again"));
    return g_strdup_printf(game->phase == PICKING        ? _("Pick door %d")
                           : door == game->studio.picked ? _("Stay with door %d")
                                                         : _("Switch to door %d"),
                           door + 1);
}

/* Whether more digits could still make the number of a shut door. */
static gboolean could_go_on(const Game *game)
{
    for (int part = 0; part < count_parts(game); part++)
        for (int start = (door_of_part(game, part) + 1) / 10; start > 0; start /= 10)
            if (start == (int)game->typed)
                return TRUE;
    return FALSE;
}

static gboolean press(void *data, char key)
{
    Game *game = data;
    if (game->typed == 0 && (key < '1' || key > '9'))
        return FALSE;
    if (game->phase == OVER)
        hide_car(game);

    const guint number = key == LAB_KEY_ERASE   ? game->typed / 10
                         : key == LAB_KEY_ENTER ? game->typed
                                                : 10 * game->typed + (guint)(key - '0');
    forget_typing(game);
    game->typed = number;
    if (number == 0 || (key != LAB_KEY_ENTER && could_go_on(game)))
        return TRUE;
    game->typed = 0;
    if (part_of_door(game, (int)number - 1) == LAB_NO_PART)
        game->refused = number;
    else
        choose_door(game, (int)number - 1);
    return TRUE;
}

static const char *const actions[] = {
    [LAB_HALL_ANY_DOOR] = N_("Any Door"),
    [LAB_HALL_STAY] = N_("Stay"),
    [LAB_HALL_SWITCH] = N_("Switch"),
    [LAB_HALL_AGAIN] = N_("Play Again"),
    NULL,
};

static gboolean can_act(const void *data, guint action)
{
    return ((const Game *)data)->phase == (action == LAB_HALL_ANY_DOOR ? PICKING
                                           : action == LAB_HALL_AGAIN  ? OVER
                                                                       : DECIDING);
}

static void act(void *data, guint action)
{
    Game *game = data;
    if (action == LAB_HALL_AGAIN)
        hide_car(game);
    else if (action == LAB_HALL_ANY_DOOR)
        choose_door(game, any_below(game, game->studio.doors));
    else
        choose_door(game, action == LAB_HALL_STAY ? game->studio.picked : game->studio.offered);
}

static char *describe_result(const LabStudio *studio)
{
    const gboolean stayed = studio->final == studio->picked;
    if (studio->final == studio->car)
        return g_strdup_printf(stayed ? _("You stayed with door %d and won the car!")
                                      : _("You switched to door %d and won the car!"),
                               studio->car + 1);
    return g_strdup_printf(stayed ? _("You stayed and got a goat. The car was behind door %d.")
                                  : _("You switched and got a goat. The car was behind door %d."),
                           studio->car + 1);
}

static char *describe(const void *data)
{
    const Game *game = data;
    const LabStudio *studio = &game->studio;
    if (game->phase == OVER)
        return describe_result(studio);
    if (game->typed > 0)
        return g_strdup_printf(_("Door %u… Type more digits, or press Enter."), game->typed);
    if (game->phase == PICKING)
        return game->refused > 0
                   ? g_strdup_printf(_("There is no door %u. Pick another."), game->refused)
                   : g_strdup(_("Pick a door: click it, or type its number."));
    return g_strdup_printf(game->refused > 0 ? _("Only two doors are still shut: %d and %d.")
                                             : _("Stay with door %d, or switch to door %d?"),
                           studio->picked + 1, studio->offered + 1);
}

static char *describe_score(const void *data)
{
    const Game *game = data;
    return g_strdup_printf(_("Staying won %u of %u · Switching won %u of %u"), game->staying.wins,
                           game->staying.games, game->switching.wins, game->switching.games);
}

static LabBox studio_box(const LabCanvas *canvas)
{
    const double em = canvas->look.em;
    return (LabBox){0.8 * em, 0.8 * em, fmax(1, canvas->width - 1.6 * em),
                    fmax(1, canvas->height - 3.8 * em)};
}

static int part_at(const void *data, const LabCanvas *sheet, double x, double y)
{
    const Game *game = data;
    return game->phase == OVER
               ? 0
               : part_of_door(game, lab_studio_door_at(&game->studio, studio_box(sheet), x, y));
}

static void draw_score(LabCanvas *canvas, LabBox box, const char *title, Score score)
{
    const LabPalette *palette = canvas->look.palette;
    const double em = canvas->look.em;
    LabBox bar = {box.x, box.y + 1.5 * em, box.width, 0.6 * em};
    lab_canvas_text(canvas, &(LabTextStyle){0.9 * em, FALSE, palette->ink, 0, 0}, box.x, box.y,
                    title);
    lab_canvas_text(canvas, &(LabTextStyle){0.9 * em, TRUE, palette->ink, 1, 0}, box.x + box.width,
                    box.y, score.games > 0 ? lab_format_share(score.wins, score.games).text : "–");
    lab_canvas_rounded(canvas, bar, em);
    lab_canvas_fill(canvas, palette->grid, 1);
    if (score.wins == 0)
        return;
    bar.width *= (double)score.wins / score.games;
    lab_canvas_rounded(canvas, bar, em);
    lab_canvas_fill(canvas, palette->series[2], 1);
}

static void draw(const void *data, const LabGameMoment *moment, LabCanvas *canvas)
{
    const Game *game = data;
    const LabBox box = studio_box(canvas);
    const double em = canvas->look.em, half = fmax(1, (box.width - 1.5 * em) / 2),
                 below = box.y + box.height + 0.6 * em;
    LabStudio studio = game->studio;
    studio.lit = game->typed > 0 && game->phase == PICKING ? (int)game->typed - 1
                                                           : door_of_part(game, moment->lit_part);
    if (game->phase == OVER)
        studio.revealing = moment->progress;
    else
        studio.opening *= moment->progress;
    lab_studio_draw(&studio, canvas, box);
    draw_score(canvas, (LabBox){box.x, below, half, 0}, _("Staying"), game->staying);
    draw_score(canvas, (LabBox){box.x + box.width - half, below, half, 0}, _("Switching"),
               game->switching);
}

static double move_seconds(const void *data)
{
    return ((const Game *)data)->moved ? 0.6 : 0;
}

const LabGame lab_monty_hall_game = {
    .keys = "0123456789\b\n",
    .begin = begin,
    .end = g_free,
    .press = press,
    .actions = actions,
    .can_act = can_act,
    .act = act,
    .count_parts = count_parts,
    .part_at = part_at,
    .describe_part = describe_part,
    .choose_part = choose_part,
    .move_seconds = move_seconds,
    .describe = describe,
    .describe_score = describe_score,
    .draw = draw,
};
