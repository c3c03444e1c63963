#include "experiments/pin/pattern.h"

#include "core/error.h"
#include "core/i18n.h"

guint lab_pattern_forgotten(const char *pattern)
{
    guint forgotten = 0;
    for (const char *at = pattern; *at; at++)
        forgotten += *at == '?';
    return forgotten;
}

LabText lab_pattern_fill(const char *pattern, guint64 number)
{
    LabText pin;
    for (gsize place = g_strlcpy(pin.text, pattern, sizeof pin.text); place-- > 0;) {
        if (pattern[place] == '?') {
            pin.text[place] = (char)('0' + number % 10);
            number /= 10;
        }
    }
    return pin;
}

static gboolean parse(const LabSetting *setting G_GNUC_UNUSED, const char *text, LabValue *value,
                      GError **error)
{
    const char *advice =
        _("Type the digits that you remember and a ? for each forgotten one, as in 6???.");
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    g_autofree char *plain = g_utf8_normalize(valid, -1, G_NORMALIZE_NFKC);
    g_autoptr(GString) pattern = g_string_new(NULL);

    for (const char *at = plain; *at; at = g_utf8_next_char(at)) {
        if (g_ascii_isdigit(*at) || *at == '?') {
            g_string_append_c(pattern, *at);
        } else if (!g_ascii_isspace(*at) && *at != '-') {
            g_autofree char *character = lab_excerpt(at, g_utf8_next_char(at) - at);
            return lab_refuse(error, _("Cannot read “%s”. %s"), character, advice);
        }
    }
    if (pattern->len == 0)
        return lab_refuse(error, "%s", advice);
    if (lab_pattern_forgotten(pattern->str) > LAB_PIN_MOST_FORGOTTEN)
        return lab_refuse(error, _("At most %d digits can be forgotten."), LAB_PIN_MOST_FORGOTTEN);
    if (pattern->len > LAB_PIN_LONGEST)
        return lab_refuse(error, _("A PIN has at most %d digits."), LAB_PIN_LONGEST);
    value->text = g_strdup(pattern->str);
    return TRUE;
}

const LabSettingType lab_type_pattern = {.placeholder = N_("DIGITS"), .parse = parse};
