/* notation = [sign] term {sign term}
 * term     = number | [number] "d" die [keep]
 * die      = number | "%" | "F" | "{" face {"," face} "}"
 * face     = [sign] number [":" number]
 * keep     = ("kh" | "kl" | "dh" | "dl") [number] | ("k" | "d") number */
#include "experiments/dice/notation.h"

#include "core/error.h"
#include "core/format.h"
#include "core/i18n.h"
#include "experiments/dice/exact.h"

typedef struct {
    const char *text;
    const char *at;  /* the next character that is no space */
    const char *end; /* of what was last read */
    LabNotation *notation;
    guint dice_in_pools;
    GError **error;
} Parser;

static gboolean is_space(gunichar character)
{
    return g_unichar_isspace(character) || character == 0x200B || character == 0xFEFF;
}

static void move_to(Parser *parser, const char *end)
{
    parser->at = parser->end = end;
    while (is_space(g_utf8_get_char(parser->at)))
        parser->at = g_utf8_next_char(parser->at);
}

/* In lower case, and with every dash that a word processor makes of a minus turned back. */
static gunichar peek(const Parser *parser)
{
    const gunichar character = g_utf8_get_char(parser->at);
    if (character == 0x2212 || (character >= 0x2010 && character <= 0x2014))
        return '-';
    return character < 0x80 ? (gunichar)g_ascii_tolower((char)character) : character;
}

static gboolean take(Parser *parser, gunichar wanted)
{
    if (peek(parser) != wanted)
        return FALSE;
    move_to(parser, g_utf8_next_char(parser->at));
    return TRUE;
}

/* A number too large for any limit comes back as G_MAXINT. */
static gboolean take_number(Parser *parser, guint *number)
{
    char *end = NULL;
    if (!g_ascii_isdigit(*parser->at))
        return FALSE;
    const guint64 digits = g_ascii_strtoull(parser->at, &end, 10);
    *number = (guint)MIN(digits, G_MAXINT);
    move_to(parser, end);
    return TRUE;
}

/* 1 or -1, or 0 if there is none. */
static int take_sign(Parser *parser)
{
    return take(parser, '-') ? -1 : take(parser, '+');
}

static long position(const Parser *parser, const char *at)
{
    return g_utf8_pointer_to_offset(parser->text, at) + 1;
}

/* For text that makes no sense from here on. */
static gboolean refuse_rest(const Parser *parser, const char *advice)
{
    g_autofree char *rest = lab_excerpt(parser->at, -1);
    if (!*parser->at)
        return lab_refuse(parser->error, _("The notation ends too soon. %s"), advice);
    return lab_refuse(parser->error, _("Cannot read “%s” at character %ld. %s"), rest,
                      position(parser, parser->at), advice);
}

/* For what has been read since `start`. Frees the cause. */
static gboolean refuse_part(const Parser *parser, const char *start, char *cause)
{
    g_autofree char *part = lab_excerpt(start, parser->end - start);
    lab_refuse(parser->error, _("Cannot use “%s” at character %ld. %s"), part,
               position(parser, start), cause);
    g_free(cause);
    return FALSE;
}

static gboolean check_sides(const Parser *parser, const char *start, guint sides)
{
    return (sides >= 1 && sides <= LAB_DICE_MOST_SIDES) ||
           refuse_part(parser, start,
                       g_strdup_printf(_("A die has from 1 to %s sides."),
                                       lab_format_whole(LAB_DICE_MOST_SIDES).text));
}

static gboolean check_value(const Parser *parser, const char *start, gint64 value)
{
    return ABS(value) <= LAB_DICE_MOST_VALUE ||
           refuse_part(parser, start,
                       g_strdup_printf(_("Faces and added numbers go from %s to %s."),
                                       lab_format_whole(-LAB_DICE_MOST_VALUE).text,
                                       lab_format_whole(LAB_DICE_MOST_VALUE).text));
}

static const char *faces_advice(void)
{
    return _("List the faces as whole numbers between braces, as in d{1,2,2,3}.");
}

/* `weight` is that of the die's faces so far. */
static gboolean read_face(Parser *parser, LabFace *face, guint *weight)
{
    const char *start = parser->at;
    const gboolean negative = take_sign(parser) < 0;
    guint size = 0;
    if (!take_number(parser, &size))
        return refuse_rest(parser, faces_advice());
    if (!check_value(parser, start, size))
        return FALSE;

    *face = (LabFace){negative ? -(gint32)size : (gint32)size, 1};
    if (take(parser, ':') && (!take_number(parser, &face->weight) || peek(parser) == '.'))
        return refuse_rest(parser, _("A weight is a whole number from 1, as in d{1,2,3:4}."));
    if (face->weight == 0)
        return refuse_part(
            parser, start,
            g_strdup(
                _("A weight is a whole number from 1. Leave out a face that cannot come up.")));
    *weight += face->weight;
    return *weight <= LAB_DICE_MOST_WEIGHT ||
           refuse_part(parser, start,
                       g_strdup_printf(_("The weights of a die add up to at most %s."),
                                       lab_format_whole(LAB_DICE_MOST_WEIGHT).text));
}

static gboolean read_listed_faces(Parser *parser, LabTerm *term)
{
    LabFace faces[LAB_DICE_MOST_SIDES + 1];
    guint sides = 0, weight = 0;
    do {
        const char *start = parser->at;
        if (!read_face(parser, &faces[sides++], &weight) || !check_sides(parser, start, sides))
            return FALSE;
    } while (take(parser, ','));
    if (!take(parser, '}'))
        return refuse_rest(parser, faces_advice());
    lab_term_take_faces(term, g_memdup2(faces, sides * sizeof *faces), sides);
    return TRUE;
}

static const char *dice_advice(void)
{
    return _("Type the dice as d6 or 3d6: how many, then d, then the sides.");
}

static gboolean read_die(Parser *parser, const char *start, LabTerm *term)
{
    guint sides = 0;
    int first = 1;
    if (take(parser, '{'))
        return read_listed_faces(parser, term);
    if (take(parser, '%')) {
        sides = 100;
    } else if (take(parser, 'f')) {
        sides = 3;
        first = -1;
    } else if (!take_number(parser, &sides)) {
        return refuse_rest(parser, dice_advice());
    }
    if (!check_sides(parser, start, sides))
        return FALSE;

    LabFace *faces = g_new(LabFace, sides);
    for (guint i = 0; i < sides; i++)
        faces[i] = (LabFace){first + (int)i, 1};
    lab_term_take_faces(term, faces, sides);
    return TRUE;
}

static gboolean read_keep(Parser *parser, LabTerm *term)
{
    const Parser before = *parser;
    const gboolean drops = take(parser, 'd');
    if (!drops && !take(parser, 'k'))
        return TRUE;
    const gboolean highest = take(parser, 'h'), lowest = !highest && take(parser, 'l');
    const gboolean bare = !highest && !lowest;

    /* "10d6 d8" and "d6dF" lack a plus: they are no wish to drop dice. */
    if (drops && bare && (before.at != before.end || !g_ascii_isdigit(*parser->at))) {
        *parser = before;
        return TRUE;
    }
    guint count = 1;
    if (!take_number(parser, &count) && bare)
        return refuse_rest(parser, _("Say how many dice to keep, as in 4d6kh3 or 2d20kl1."));
    if (!drops && count > term->dice)
        return refuse_part(
            parser, before.at,
            g_strdup_printf(ngettext("It keeps more than the %s die that is rolled.",
                                     "It keeps more than the %s dice that are rolled.", term->dice),
                            lab_format_whole(term->dice).text));
    if (drops ? count >= term->dice : count == 0)
        return refuse_part(parser, before.at, g_strdup(_("At least one die must be kept.")));

    term->kept = drops ? term->dice - count : count;
    term->keeps_lowest = lab_term_drops(term) && (drops ? highest : lowest);
    return TRUE;
}

static gboolean check_dice(const Parser *parser, const char *start, const LabTerm *term)
{
    if (term->dice < 1 || parser->notation->dice > LAB_DICE_MOST)
        return refuse_part(parser, start,
                           g_strdup_printf(_("A roll has from 1 to %s dice."),
                                           lab_format_whole(LAB_DICE_MOST).text));
    return parser->dice_in_pools <= LAB_DICE_MOST_IN_POOLS ||
           refuse_part(parser, start,
                       g_strdup_printf(_("Where some are dropped, a roll has at most %s dice."),
                                       lab_format_whole(LAB_DICE_MOST_IN_POOLS).text));
}

static gboolean read_term(Parser *parser, gboolean subtracted)
{
    LabNotation *notation = parser->notation;
    const char *start = parser->at;
    guint number = 1;
    const gboolean has_number = take_number(parser, &number);
    if (!take(parser, 'd')) {
        notation->constant += subtracted ? -(gint64)number : number;
        return has_number ? check_value(parser, start, number) &&
                                check_value(parser, start, notation->constant)
                          : refuse_rest(parser, dice_advice());
    }

    notation->terms = g_renew(LabTerm, notation->terms, notation->n_terms + 1);
    LabTerm *term = &notation->terms[notation->n_terms++];
    *term = (LabTerm){.subtracted = subtracted, .dice = number, .kept = number};
    notation->dice += number;
    if (!read_die(parser, start, term) || !check_dice(parser, start, term) ||
        !read_keep(parser, term))
        return FALSE;
    parser->dice_in_pools += lab_term_drops(term) ? term->dice : 0;
    return check_dice(parser, start, term);
}

static gboolean read_terms(Parser *parser)
{
    int sign = take_sign(parser);
    do {
        if (!read_term(parser, sign < 0))
            return FALSE;
    } while ((sign = take_sign(parser)) != 0);

    if (parser->notation->n_terms == 0)
        return *parser->at
                   ? refuse_rest(parser, dice_advice())
                   : lab_refuse(parser->error, _("There is no die to roll. %s"), dice_advice());
    if (peek(parser) == 'd' || g_ascii_isdigit(*parser->at))
        return refuse_rest(parser, _("Is a + or a - missing before it?"));
    return !*parser->at ||
           refuse_rest(parser,
                       _("Dice can be added, subtracted and kept, as in 2d6+d8-1 or 4d6kh3."));
}

/* The limits that no one place is to blame for. */
static gboolean check_whole(const LabNotation *notation, GError **error)
{
    const LabTotals totals = lab_notation_totals(notation);
    const gint64 span = (totals.highest - totals.lowest) / totals.step;
    const gint64 farthest = -totals.lowest > totals.highest ? totals.lowest : totals.highest;
    if (span > LAB_DICE_MOST_SPAN)
        return lab_refuse(error,
                          _("The totals would span %s steps, and the limit is %s. Use fewer dice "
                            "or fewer sides."),
                          lab_format_whole(span).text, lab_format_whole(LAB_DICE_MOST_SPAN).text);
    if (ABS(farthest) > LAB_DICE_MOST_VALUE)
        return lab_refuse(error, _("A total could reach %s, and the limit is %s either side of 0."),
                          lab_format_whole(farthest).text,
                          lab_format_whole(LAB_DICE_MOST_VALUE).text);
    if (!lab_dice_law_is_affordable(notation))
        return lab_refuse(error, _("The exact chances would take too long to work out. Use fewer "
                                   "dice or fewer sides, or keep fewer."));
    return TRUE;
}

LabNotation *lab_notation_parse(const char *text, GError **error)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    g_autoptr(LabNotation) notation = g_new0(LabNotation, 1);
    Parser parser = {.text = valid, .notation = notation, .error = error};
    move_to(&parser, valid);
    return read_terms(&parser) && check_whole(notation, error) ? g_steal_pointer(&notation) : NULL;
}
