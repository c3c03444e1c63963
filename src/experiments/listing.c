#include "experiments/listing.h"

#include "core/i18n.h"

#include <math.h>
#include <string.h>

enum {
    REMEMBERED = 251,
    MOST_ZEROS = 4, /* with more of them in front, %g takes an exponent */
};

const LabText lab_file_faces[2] = {{"T"}, {"H"}};

const char *lab_quick_ngettext(const char *one, const char *many, guint count)
{
    static _Thread_local struct Answer {
        const char *one, *translation;
        guint count;
    } answers[REMEMBERED];
    struct Answer *answer = &answers[((guintptr)one + count) % REMEMBERED];

    if (answer->one != one || answer->count != count)
        *answer = (struct Answer){one, many ? ngettext(one, many, count) : _(one), count};
    return answer->translation;
}

const char *lab_quick_gettext(const char *text)
{
    return lab_quick_ngettext(text, NULL, 0);
}

static gboolean is_simple(const char *format)
{
    for (const char *at = strchr(format, '%'); at; at = strchr(at + 2, '%'))
        if (at[1] != 's' && at[1] != 'd' && at[1] != 'u')
            return FALSE;
    return TRUE;
}

static void append_simply(GString *text, const char *format, va_list arguments)
{
    for (const char *at; (at = strchr(format, '%')); format = at + 2) {
        if (at > format)
            g_string_append_len(text, format, at - format);
        /* clang-tidy 14 misses va_start in all but its first file, and takes va_args to be alike.
         * NOLINTBEGIN(clang-analyzer-valist.Uninitialized,bugprone-branch-clone) */
        if (at[1] == 's')
            g_string_append(text, va_arg(arguments, const char *));
        else if (at[1] == 'd')
            lab_append_whole(text, va_arg(arguments, int));
        else
            lab_append_whole(text, va_arg(arguments, guint));
        /* NOLINTEND(clang-analyzer-valist.Uninitialized,bugprone-branch-clone) */
    }
    while (*format)
        g_string_append_c(text, *format++);
}

void lab_quick_printf(GString *text, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    (is_simple(format) ? append_simply : g_string_append_vprintf)(text, format, arguments);
    va_end(arguments);
}

static void append_decimal(GString *text, guint32 units, int decimals)
{
    char digits[16], *const end = digits + sizeof digits, *at = end;

    for (; decimals > 0 && units % 10 == 0; decimals--)
        units /= 10;
    for (int place = 0; units > 0 || place <= decimals; place++, units /= 10) {
        if (place == decimals && place > 0)
            *--at = '.';
        *--at = (char)('0' + units % 10);
    }
    g_string_append_len(text, at, end - at);
}

void lab_append_rounded(GString *text, double number, int digits)
{
    static const double tens[] = {1, 10, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12};
    int decimals = 0;

    g_assert(digits >= 1 && digits <= 9);
    while (decimals < digits - 1 + MOST_ZEROS && number * tens[decimals] < tens[digits - 1])
        decimals++;

    /* The product is off by less than 10^-7, so that only a near tie is in doubt. */
    const double scaled = number * tens[decimals];
    const gboolean fits = scaled >= tens[digits - 1] && scaled < tens[digits] - 1;
    const guint32 below = fits ? (guint32)scaled : 0;

    if (fits && fabs(scaled - below - 0.5) > 1e-6) {
        append_decimal(text, below + (scaled - below > 0.5), decimals);
        return;
    }

    char spelt[G_ASCII_DTOSTR_BUF_SIZE];

    g_string_append(text,
                    g_ascii_formatd(spelt, sizeof spelt, lab_text("%%.%dg", digits).text, number));
}

void lab_append_flips(GString *text, const LabFlip *flips, guint count, const LabText letters[2])
{
    if (letters[0].text[1] || letters[1].text[1]) {
        for (guint i = 0; i < count; i++)
            g_string_append(text, letters[lab_flip_is_heads(flips, i)].text);
        return;
    }

    const gsize start = text->len;
    char *restrict room = g_string_set_size(text, start + count)->str + start;

    for (guint i = 0; i < count; i++)
        room[i] = letters[lab_flip_is_heads(flips, i)].text[0];
}
