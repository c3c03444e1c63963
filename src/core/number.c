#include "core/number.h"

#include "core/error.h"
#include "core/format.h"
#include "core/i18n.h"
#include "core/marks.h"
#include "core/rational.h"

#include <string.h>

enum {
    MOST_EXPONENT = 400,
    MOST_BYTES = 200
};
#define RATIO_LIMIT G_GUINT64_CONSTANT(1000000000000000000)

typedef struct {
    const char *source;
    GOnce compiled;
} Pattern;

static Pattern decimal = {.source = "^[-+]?([0-9]+([.,][0-9]*)?|[.,][0-9]+)([eE][-+]?[0-9]+)?$"};
static Pattern two_groups = {.source = "^[-+]?[1-9][0-9]{0,2}[.,][0-9]{3}$"};
static Pattern grouped = {.source = "^[-+]?[1-9][0-9]{0,2}([,._ '’])[0-9]{3}(\\1[0-9]{3})*$"};

static gpointer compile(gpointer source)
{
    return g_regex_new(source, G_REGEX_DOLLAR_ENDONLY, 0, NULL);
}

static gboolean matches(Pattern *pattern, const char *text)
{
    return g_regex_match(g_once(&pattern->compiled, compile, (gpointer)pattern->source), text, 0,
                         NULL);
}

/* Without outer spaces, and with typographic spaces, digits and minus signs made plain. */
static char *tidy(const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    GString *plain = g_string_new(NULL);
    for (const char *at = valid; *at; at = g_utf8_next_char(at)) {
        const gunichar character = g_utf8_get_char(at);
        if (g_unichar_isspace(character))
            g_string_append_c(plain, ' ');
        else if (g_unichar_isdigit(character))
            g_string_append_c(plain, (char)('0' + g_unichar_digit_value(character)));
        else if (character == 0x2212 || g_unichar_type(character) == G_UNICODE_DASH_PUNCTUATION)
            g_string_append_c(plain, '-');
        else
            g_string_append_unichar(plain, character);
    }
    return g_strstrip(g_string_free(plain, FALSE));
}

static gboolean refuse_text(GError **error, const char *text, const char *advice)
{
    g_autofree char *excerpt = lab_excerpt(text, -1);
    if (!*text)
        return lab_refuse(error, _("A number is missing. %s"), advice);
    return lab_refuse(error, _("Cannot read “%s”. %s"), excerpt, advice);
}

/* Digits with an optional sign, decimal mark and exponent. */
static gboolean read_decimal(const char *text, mpq_t value)
{
    if (strlen(text) > MOST_BYTES || !matches(&decimal, text))
        return FALSE;

    g_autoptr(GString) digits = g_string_new(*text == '-' ? "-" : "");
    const char *at = text + strspn(text, "+-");
    gint64 exponent = 0;
    for (gboolean after_mark = FALSE; *at && g_ascii_tolower(*at) != 'e'; at++) {
        if (g_ascii_isdigit(*at)) {
            g_string_append_c(digits, *at);
            exponent -= after_mark;
        } else {
            after_mark = TRUE;
        }
    }
    /* Past this exponent a number is outside every range, and is refused as such by the caller. */
    const gint64 typed = *at ? g_ascii_strtoll(at + 1, NULL, 10) : 0;
    exponent += CLAMP(typed, -MOST_EXPONENT, MOST_EXPONENT);

    mpz_set_str(mpq_numref(value), digits->str, 10);
    mpz_ui_pow_ui(mpq_denref(value), 10, (gulong)ABS(exponent));
    if (exponent > 0) {
        mpz_mul(mpq_numref(value), mpq_numref(value), mpq_denref(value));
        mpz_set_ui(mpq_denref(value), 1);
    }
    mpq_canonicalize(value);
    return TRUE;
}

/* "1,500" is one and a half to some readers and fifteen hundred to others; so is "1.500". */
static gboolean check_one_reading(const char *text, char mark, GError **error)
{
    const char *at = strchr(text, mark);
    if (!at || !matches(&two_groups, text))
        return TRUE;
    return lab_refuse(
        error, _("“%s” can be read in two ways. Type it without a thousands separator."), text);
}

static void remove_group_separators(char *text)
{
    if (!matches(&grouped, text))
        return;
    char *kept = text;
    for (const char *at = text; *at; at++)
        if (g_ascii_isdigit(*at) || *at == '-')
            *kept++ = *at;
    *kept = '\0';
}

gboolean lab_parse_whole(const char *text, gint64 lowest, gint64 highest, gint64 *whole,
                         GError **error)
{
    g_autofree char *plain = tidy(text);
    g_auto(LabRational) value;
    mpq_init(&value);

    if (!check_one_reading(plain, lab_decimal_mark(), error))
        return FALSE;
    remove_group_separators(plain);
    /* A mark that is left is a misplaced separator ("10,00"), more likely than a decimal mark. */
    if (strchr(plain, lab_other_mark()) || !read_decimal(plain, &value) ||
        mpz_cmp_ui(mpq_denref(&value), 1) != 0)
        return refuse_text(error, plain, _("Type a whole number, such as 12."));

    if (mpq_cmp_si(&value, lowest, 1) < 0 || mpq_cmp_si(&value, highest, 1) > 0) {
        g_autofree char *excerpt = lab_excerpt(text, -1);
        return lab_refuse(error, _("%s is out of range. Type a number from %s to %s."), excerpt,
                          lab_format_whole(lowest).text, lab_format_whole(highest).text);
    }
    *whole = mpz_get_si(mpq_numref(&value));
    return TRUE;
}

/* A decimal, or one decimal over another. */
static gboolean read_quotient(const char *text, const char *advice, mpq_t value, GError **error)
{
    g_auto(GStrv) parts = g_strsplit(*text ? text : " ", "/", 2);
    g_auto(LabRational) divisor;
    mpq_init(&divisor);
    mpq_set_ui(&divisor, 1, 1);

    for (guint i = 0; parts[i]; i++) {
        if (!check_one_reading(g_strstrip(parts[i]), lab_other_mark(), error))
            return FALSE;
        if (!read_decimal(parts[i], i == 0 ? value : &divisor) || mpq_sgn(&divisor) == 0)
            return refuse_text(error, text, advice);
    }
    mpq_div(value, value, &divisor);
    return TRUE;
}

static gboolean to_ratio(const mpq_t value, LabRatio *ratio, GError **error)
{
    if (mpz_cmp_ui(mpq_numref(value), RATIO_LIMIT) > 0 ||
        mpz_cmp_ui(mpq_denref(value), RATIO_LIMIT) > 0)
        return lab_refuse(error, _("That number has too many digits. The limit is 18."));
    *ratio = (LabRatio){mpz_get_ui(mpq_numref(value)), mpz_get_ui(mpq_denref(value))};
    return TRUE;
}

gboolean lab_parse_probability(const char *text, LabRatio *probability, GError **error)
{
    const char *advice = _("Type a chance such as 1/3, 0.25 or 25%.");
    g_autofree char *plain = tidy(text);
    const gboolean percent = g_str_has_suffix(plain, "%");
    g_auto(LabRational) value;
    mpq_init(&value);

    if (percent)
        plain[strlen(plain) - 1] = '\0';
    if (!read_quotient(plain, advice, &value, error))
        return FALSE;
    if (percent) {
        mpz_mul_ui(mpq_denref(&value), mpq_denref(&value), 100);
        mpq_canonicalize(&value);
    }
    if (mpq_sgn(&value) < 0 || mpq_cmp_ui(&value, 1, 1) > 0)
        return lab_refuse(error, _("A chance lies between 0 and 1. %s"), advice);
    return to_ratio(&value, probability, error);
}

gboolean lab_parse_length(const char *text, gint64 highest, LabRatio *length, GError **error)
{
    g_autofree char *plain = tidy(text);
    g_auto(LabRational) value;
    mpq_init(&value);

    if (!read_quotient(plain, _("Type a number such as 2 or 1.5."), &value, error))
        return FALSE;
    if (mpq_sgn(&value) <= 0 || mpq_cmp_si(&value, highest, 1) > 0)
        return lab_refuse(error, _("Type a number above 0 and up to %s."),
                          lab_format_whole(highest).text);
    return to_ratio(&value, length, error);
}
