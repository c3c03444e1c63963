/* The pupil guesses at the PIN of one card after another. */
#include "experiments/pin/game.h"

#include "core/i18n.h"
#include "experiments/pin/display.h"
#include "experiments/pin/pin.h"

#include <math.h>
#include <string.h>

typedef enum {
    NOTHING,
    UNFINISHED,
    TOO_MANY,
    REPEATED,
    MISSED,
    LOST,
    WON
} News;

typedef struct {
    const LabPin *pin;
    LabStream stream;
    LabText secret, typed;
    LabText keyed;     /* the digits of this guess, as they were typed */
    GHashTable *tried; /* on this card */
    News news;
    guint cards, wins;
} Game;

static void take_card(Game *game)
{
    game->secret = lab_pattern_fill(
        game->pin->pattern,
        (guint64)lab_stream_between(&game->stream, 0, (gint64)game->pin->possible - 1));
    g_hash_table_remove_all(game->tried);
}

static void clear_guess(Game *game)
{
    game->typed = lab_text("%s", game->pin->pattern);
    game->keyed = (LabText){""};
    game->news = NOTHING;
}

static void *begin(const LabModel *model, guint32 seed)
{
    Game *game = g_new0(Game, 1);
    game->pin = (const LabPin *)model;
    game->tried = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    lab_stream_start(&game->stream, seed, 0);
    take_card(game);
    clear_guess(game);
    return game;
}

static void end(void *game)
{
    g_hash_table_unref(((Game *)game)->tried);
    g_free(game);
}

static News judge(Game *game)
{
    if (strchr(game->typed.text, '?'))
        return UNFINISHED;
    if (!g_hash_table_add(game->tried, g_strdup(game->typed.text)))
        return REPEATED;
    const gboolean right = g_str_equal(game->typed.text, game->secret.text);
    if (!right && g_hash_table_size(game->tried) < game->pin->guesses)
        return MISSED;
    game->cards++;
    game->wins += (guint)right;
    return right ? WON : LOST;
}

/* The digits fill the forgotten places or, if there are more of them, the whole PIN. */
static void place_digits(Game *game)
{
    const char *pattern = game->pin->pattern, *digit = game->keyed.text;
    const gboolean whole = strlen(digit) > game->pin->forgotten;
    game->typed = lab_text("%s", pattern);
    for (gsize place = 0; pattern[place] && *digit; place++)
        if (whole || pattern[place] == '?')
            game->typed.text[place] = *digit++;
}

static gboolean fits_pattern(const char *digits, const char *pattern)
{
    while (*digits && (*pattern == '?' || *pattern == *digits)) {
        digits++;
        pattern++;
    }
    return !*digits;
}

static void take_key(Game *game, char key)
{
    const gsize length = strlen(game->keyed.text);
    const LabText longer = lab_text("%s%c", game->keyed.text, key);
    if (key == LAB_KEY_ERASE && length > 0)
        game->keyed.text[length - 1] = '\0';
    else if (g_ascii_isdigit(key) &&
             (length < game->pin->forgotten || fits_pattern(longer.text, game->pin->pattern)))
        game->keyed = longer;
    else if (g_ascii_isdigit(key))
        game->news = TOO_MANY;
    place_digits(game);
}

static gboolean press(void *data, char key)
{
    Game *game = data;
    /* A judged guess stays on show until the next key. */
    const gboolean judged = game->news >= REPEATED;
    if (game->news >= LOST)
        take_card(game);
    if (judged)
        clear_guess(game);

    game->news = key == LAB_KEY_ENTER && !judged ? judge(game) : NOTHING;
    take_key(game, key);
    return TRUE;
}

static char *describe(const void *data)
{
    const Game *game = data;
    const guint64 left = game->pin->guesses - g_hash_table_size(game->tried);
    switch (game->news) {
    case UNFINISHED:
        return g_strdup(_("Type a digit for each ? first."));
    case TOO_MANY:
        return g_strdup(_("Every ? has its digit. Press Enter to try it."));
    case REPEATED:
        return g_strdup_printf(_("You have tried %s already. Try another."), game->typed.text);
    case MISSED:
        return g_strdup_printf(ngettext("It is not %s. You have %s guess left.",
                                        "It is not %s. You have %s guesses left.",
                                        lab_plural(left)),
                               game->typed.text, lab_format_whole((gint64)left).text);
    case LOST:
        return g_strdup_printf(_("The PIN was %s. Guess again for a new card."), game->secret.text);
    case WON:
        return g_strdup_printf(_("Yes, it is %s! Guess again for a new card."), game->secret.text);
    default:
        return g_strdup(strchr(game->typed.text, '?') ? _("Type the forgotten digits.")
                                                      : _("Press Enter to try it."));
    }
}

static char *describe_score(const void *data)
{
    const Game *game = data;
    return g_strdup_printf(
        ngettext("You have opened %u of %u card", "You have opened %u of %u cards", game->cards),
        game->wins, game->cards);
}

static void draw(const void *data, const LabGameMoment *moment G_GNUC_UNUSED, LabCanvas *canvas)
{
    const Game *game = data;
    const LabPinVerdict verdict = game->news == WON        ? LAB_PIN_RIGHT
                                  : game->news >= REPEATED ? LAB_PIN_WRONG
                                                           : LAB_PIN_OPEN;
    const guint guess = g_hash_table_size(game->tried) + (verdict == LAB_PIN_OPEN);
    const LabText card = lab_text(_("Card %u"), game->cards + (game->news < LOST));
    const LabText count = lab_text(_("Guess %s of %s"), lab_format_whole(guess).text,
                                   lab_format_whole((gint64)game->pin->guesses).text);
    const char *footnote = verdict == LAB_PIN_OPEN    ? count.text
                           : verdict == LAB_PIN_RIGHT ? _("Right")
                                                      : _("Wrong");
    const double em = canvas->look.em, height = fmin(canvas->height - em, 13 * em);
    lab_pin_display_draw(
        canvas, (LabBox){em, (canvas->height + em - height) / 2, canvas->width - 2 * em, height},
        &(LabPinDisplay){game->pin->pattern, game->typed.text, card.text, footnote, verdict});
}

const LabGame lab_pin_game = {
    .keys = LAB_PIN_KEYS,
    .begin = begin,
    .end = end,
    .press = press,
    .describe = describe,
    .describe_score = describe_score,
    .draw = draw,
};
