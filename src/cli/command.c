#include "cli/command.h"

#include "core/error.h"
#include "core/i18n.h"

#include <stdio.h>

GOptionEntry lab_text_option(const char *name, char letter, char **text, const char *help,
                             const char *placeholder)
{
    /* As a "file name", GLib hands over the bytes and does not refuse them under LANG=C. */
    return (GOptionEntry){name, letter, G_OPTION_FLAG_NONE, G_OPTION_ARG_FILENAME,
                          text, help,   placeholder};
}

static gboolean parse_format(const char *text, LabFormat *format, GError **error)
{
    static const char *const names[] = {
        [LAB_FORMAT_TEXT] = "text", [LAB_FORMAT_JSON] = "json", [LAB_FORMAT_CSV] = "csv"};
    for (*format = LAB_FORMAT_TEXT; *format < G_N_ELEMENTS(names); (*format)++)
        if (!text || g_ascii_strcasecmp(text, names[*format]) == 0)
            return TRUE;
    g_autofree char *excerpt = lab_excerpt(text, -1);
    return lab_refuse(error, _("--format: “%s” is not text, json or csv."), excerpt);
}

gboolean lab_parse_options(char **arguments, const char *summary, const GOptionEntry *entries,
                           const char *operand_name, char **operand, LabFormat *format,
                           GError **error)
{
    g_auto(GStrv) copy = g_strdupv(arguments);
    g_auto(GStrv) operands = NULL;
    g_autofree char *format_text = NULL;
    const GOptionEntry shared[] = {
        lab_text_option("format", 0, &format_text, _("How to write the results; by default text"),
                        "text|json|csv"),
        {G_OPTION_REMAINING, 0, G_OPTION_FLAG_NONE, G_OPTION_ARG_FILENAME_ARRAY, &operands, NULL,
         operand_name},
        G_OPTION_ENTRY_NULL,
    };
    g_autoptr(GOptionContext) context = g_option_context_new(NULL);
    g_option_context_set_summary(context, summary);
    g_option_context_add_main_entries(context, entries, NULL);
    g_option_context_add_main_entries(context, shared, NULL);
    if (!g_option_context_parse_strv(context, &copy, error))
        return FALSE;

    const guint allowed = operand_name ? 1 : 0;
    if (operands && g_strv_length(operands) > allowed) {
        g_autofree char *excerpt = lab_excerpt(operands[allowed], -1);
        return lab_refuse(error,
                          _("“%s” is one argument too many. Put quotes around a value that holds "
                            "spaces or braces."),
                          excerpt);
    }
    *operand = operands ? g_strdup(operands[0]) : NULL;
    return parse_format(format_text, format, error);
}

gboolean lab_parse_whole_option(const LabSetting *setting, const char *text, gint64 *value,
                                GError **error)
{
    if (!text || lab_setting_parse_whole(setting, text, value, error))
        return TRUE;
    g_prefix_error(error, "--%s: ", setting->key);
    return FALSE;
}

gboolean lab_write(GString *text)
{
    fwrite(text->str, 1, text->len, stdout);
    g_string_truncate(text, 0);
    return !ferror(stdout);
}

void lab_write_json(json_t *value)
{
    json_dumpf(value, stdout, 0);
    fputc('\n', stdout);
    json_decref(value);
}

void lab_say(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *line = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    fprintf(stderr, "%s\n", line);
}
