#include "core/marks.h"

#include <locale.h>

static gboolean local_comma, types_locally;
static const char *local_thousands = ",";
static _Thread_local gboolean plain;

void lab_marks_follow_locale(void)
{
    lab_marks_show_locale();
    types_locally = TRUE;
}

void lab_marks_show_locale(void)
{
    const struct lconv *locale = localeconv();
    g_autofree char *thousands = g_locale_to_utf8(locale->thousands_sep, -1, NULL, NULL, NULL);

    local_comma = *locale->decimal_point == ',';

    /* Some locales have no mark, but a number of twelve digits needs one. */
    local_thousands = g_intern_string(thousands && *thousands ? thousands
                                      : local_comma           ? "\u00A0"
                                                              : ",");
}

char lab_shown_decimal_mark(void)
{
    return local_comma && !plain ? ',' : '.';
}

char lab_decimal_mark(void)
{
    return (char)(types_locally ? lab_shown_decimal_mark() : '.');
}

char lab_other_mark(void)
{
    return lab_decimal_mark() == ',' ? '.' : ',';
}

const char *lab_thousands_mark(void)
{
    return plain ? "," : local_thousands;
}

LabPlainMarks lab_plain_marks(void)
{
    const LabPlainMarks scope = {plain};

    plain = TRUE;
    return scope;
}

void lab_plain_marks_end(LabPlainMarks *scope)
{
    plain = scope->were_plain;
}
