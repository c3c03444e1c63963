#include "core/format.h"

#include "core/i18n.h"
#include "core/marks.h"

#include <math.h>
#include <string.h>

LabText lab_text(const char *format, ...)
{
    LabText result;
    const char *end = NULL;
    va_list arguments;
    va_start(arguments, format);
    const int length = g_vsnprintf(result.text, sizeof result.text, format, arguments);
    va_end(arguments);
    if (length < (int)sizeof result.text)
        return result;

    /* A long label or translation must not be cut inside a character. */
    g_utf8_validate(result.text, sizeof result.text - sizeof "…", &end);
    memcpy(result.text + (end - result.text), "…", sizeof "…");
    return result;
}

int lab_text_columns(const char *text)
{
    int columns = 0;

    for (; *text; text = g_utf8_next_char(text)) {
        const gunichar character = g_utf8_get_char(text);

        columns += character < 0x80                   ? 1
                   : g_unichar_iszerowidth(character) ? 0
                                                      : 1 + g_unichar_iswide(character);
    }
    return columns;
}

static LabText with_marks(const char *number)
{
    const char *thousands = lab_thousands_mark();
    const gsize mark_size = strlen(thousands);
    LabText result = {{0}};
    char *out = result.text;
    if (*number == '-')
        *out++ = *number++;
    for (gsize left = strspn(number, "0123456789");
         left > 0 && out + mark_size + 2 < result.text + sizeof result.text; left--) {
        *out++ = *number++;
        if (left > 1 && left % 3 == 1)
            out = g_stpcpy(out, thousands);
    }
    g_strlcpy(out, number, sizeof result.text - (gsize)(out - result.text));
    if (*out == '.')
        *out = lab_shown_decimal_mark();
    return result;
}

LabText lab_format_whole(gint64 whole)
{
    return with_marks(lab_text("%" G_GINT64_FORMAT, whole).text);
}

LabText lab_format_fixed(double number, int decimals)
{
    char digits[40];
    /* The nudge rounds a half up, as at school, where printf would take the even neighbour. */
    g_ascii_formatd(digits, sizeof digits, lab_text("%%.%df", decimals).text,
                    number * (1 + 0x1p-51));
    const gboolean negative_zero = digits[0] == '-' && !strpbrk(digits, "123456789");
    return with_marks(digits + negative_zero);
}

LabText lab_format_short(double number, int decimals)
{
    LabText result = lab_format_fixed(number, decimals);
    if (decimals > 0) {
        char *end = result.text + strlen(result.text);
        while (end[-1] == '0')
            end--;
        end[end[-1] == lab_shown_decimal_mark() ? -1 : 0] = '\0';
    }
    return result;
}

int lab_decimals_for(double precision)
{
    return precision > 0 ? (int)CLAMP(1 - floor(log10(precision)), 0, 12) : 0;
}

LabText lab_format_percent(const char *number)
{
    return lab_text(C_("percentage", "%s%%"), number);
}

LabText lab_format_share(guint64 part, guint64 whole)
{
    if (part == 0 || part == whole)
        return lab_format_percent(part == 0 ? "0" : "100");

    /* A longer run settles more digits. */
    const int decimals = whole < 10000000 ? 2 : whole < 1000000000 ? 3 : 4;
    const double least = pow(10, -decimals);
    const double percent = 100 * (double)part / (double)whole;
    const double shown = CLAMP(percent, least, 100 - least);
    const char *sign = percent < shown ? "<" : percent > shown ? ">" : "";
    return lab_text("%s%s", sign, lab_format_percent(lab_format_fixed(shown, decimals).text).text);
}

LabText lab_format_ratio(LabRatio ratio)
{
    enum {
        MOST_DECIMALS = 18
    };
    char decimals[MOST_DECIMALS + 1] = {0};
    guint64 remainder = ratio.numerator % ratio.denominator;
    for (int i = 0; remainder != 0 && i < MOST_DECIMALS; i++) {
        decimals[i] = (char)('0' + remainder * 10 / ratio.denominator);
        remainder = remainder * 10 % ratio.denominator;
    }
    if (remainder != 0)
        return lab_text("%" G_GUINT64_FORMAT "/%" G_GUINT64_FORMAT, ratio.numerator,
                        ratio.denominator);
    return lab_text("%" G_GUINT64_FORMAT "%s%s", ratio.numerator / ratio.denominator,
                    *decimals ? (char[]){lab_shown_decimal_mark(), 0} : "", decimals);
}

void lab_append_whole(GString *text, gint64 whole)
{
    guint64 rest = whole < 0 ? -(guint64)whole : (guint64)whole;
    gsize end = text->len + 1 + (whole < 0);
    for (guint64 bar = 10; rest >= bar; bar *= 10)
        end++;

    /* Straight into the string, which nearly always has room. */
    if (end >= text->allocated_len)
        g_string_set_size(text, end);
    char *at = text->str + end;
    text->len = end;
    *at = '\0';
    do {
        *--at = (char)('0' + rest % 10);
        rest /= 10;
    } while (rest != 0);
    if (whole < 0)
        at[-1] = '-';
}
