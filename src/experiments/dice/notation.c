#include "experiments/dice/notation.h"

#include "core/error.h"
#include "core/format.h"
#include "core/i18n.h"

/* Reads the digits at *at. A number too large for any limit comes back as G_MAXUINT. */
static guint read_number(const char **at)
{
    char *end = NULL;
    const guint64 number = g_ascii_strtoull(*at, &end, 10);
    *at = end;
    return (guint)MIN(number, G_MAXUINT);
}

static const char *skip_spaces(const char *at)
{
    while (g_unichar_isspace(g_utf8_get_char(at)))
        at = g_utf8_next_char(at);
    return at;
}

static gboolean refuse_at(const char *text, const char *at, GError **error)
{
    const char *advice = _("Type the dice as d6 or 3d6: how many, then d, then the sides.");
    g_autofree char *rest = lab_excerpt(at, -1);
    if (!*at)
        return lab_refuse(error, _("The notation ends too soon. %s"), advice);
    return lab_refuse(error, _("Cannot read “%s” at character %ld. %s"), rest,
                      g_utf8_pointer_to_offset(text, at) + 1, advice);
}

static gboolean check_limits(const LabNotation *notation, GError **error)
{
    if (notation->dice < 1 || notation->dice > LAB_DICE_MOST)
        return lab_refuse(error, _("A roll has from 1 to %s dice."),
                          lab_format_whole(LAB_DICE_MOST).text);
    if (notation->sides < 1 || notation->sides > LAB_DICE_MOST_SIDES)
        return lab_refuse(error, _("A die has from 1 to %s sides."),
                          lab_format_whole(LAB_DICE_MOST_SIDES).text);

    const guint span = notation->dice * (notation->sides - 1);
    if (span > LAB_DICE_MOST_SPAN)
        return lab_refuse(error,
                          _("The totals would span %s steps, and the limit is %s. Use fewer dice "
                            "or fewer sides."),
                          lab_format_whole(span).text, lab_format_whole(LAB_DICE_MOST_SPAN).text);
    return TRUE;
}

gboolean lab_notation_parse(const char *text, LabNotation *notation, GError **error)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    const char *at = skip_spaces(valid);

    notation->dice = g_ascii_isdigit(*at) ? read_number(&at) : 1;
    if (g_ascii_tolower(*at) != 'd')
        return refuse_at(valid, at, error);
    if (!g_ascii_isdigit(*++at))
        return refuse_at(valid, at, error);
    notation->sides = read_number(&at);
    at = skip_spaces(at);
    return *at ? refuse_at(valid, at, error) : check_limits(notation, error);
}

char *lab_notation_format(const LabNotation *notation)
{
    return notation->dice == 1 ? g_strdup_printf("d%u", notation->sides)
                               : g_strdup_printf("%ud%u", notation->dice, notation->sides);
}

char *lab_notation_in_words(const LabNotation *notation)
{
    g_autofree char *sides = g_strdup_printf(ngettext("%s side", "%s sides", notation->sides),
                                             lab_format_whole(notation->sides).text);
    /* Translators: the second %s is "6 sides". */
    return g_strdup_printf(
        ngettext("%s die with %s", "The total of %s dice with %s", notation->dice),
        lab_format_whole(notation->dice).text, sides);
}

static gboolean parse_value(const LabSetting *setting G_GNUC_UNUSED, const char *text,
                            LabValue *value, GError **error)
{
    LabNotation notation = {0};
    if (!lab_notation_parse(text, &notation, error))
        return FALSE;
    value->text = lab_notation_format(&notation);
    return TRUE;
}

const LabSettingType lab_type_notation = {.placeholder = "NOTATION", .parse = parse_value};
