#include "core/error.h"

#include <string.h>

enum {
    EXCERPT_CHARACTERS = 24
};

GQuark lab_error_quark(void)
{
    return g_quark_from_static_string("lab-error");
}

gboolean lab_refuse(GError **error, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_propagate_error(error, g_error_new_valist(LAB_ERROR, LAB_ERROR_VALUE, format, arguments));
    va_end(arguments);
    return FALSE;
}

char *lab_excerpt(const char *text, gssize length)
{
    const gssize bytes = length < 0 ? (gssize)strlen(text) : length;
    g_autofree char *valid = g_utf8_make_valid(text, MIN(bytes, 4L * (EXCERPT_CHARACTERS + 1)));
    GString *excerpt = g_string_new(NULL);
    const char *at = valid;
    for (int i = 0; *at && i < EXCERPT_CHARACTERS; i++, at = g_utf8_next_char(at)) {
        const gunichar character = g_utf8_get_char(at);
        g_string_append_unichar(excerpt, g_unichar_iscntrl(character) ? 0xFFFD : character);
    }
    if (*at)
        g_string_append(excerpt, "…");
    return g_string_free(excerpt, FALSE);
}
