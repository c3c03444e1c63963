#include "core/csv.h"

#include <string.h>

static gboolean is_formula(const char *text)
{
    const char *start = text + strspn(text, " \t\r\n");
    const gboolean is_negative_number =
        *start == '-' && start[1] && !start[1 + strspn(start + 1, "0123456789.")];

    return *start && strchr("=+-@", *start) && !is_negative_number;
}

void lab_csv_append_text(GString *row, const char *text)
{
    const char *quote = strpbrk(text, ",;\t\"\r\n") ? "\"" : "";

    g_string_append(row, quote);
    if (is_formula(text))
        g_string_append_c(row, '\'');
    for (const char *at = text; *at; at++)
        g_string_append_len(row, *at == '"' ? "\"\"" : at, *at == '"' ? 2 : 1);
    g_string_append(row, quote);
}
