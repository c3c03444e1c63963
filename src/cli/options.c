#include "cli/options.h"

#include "cli/command.h"
#include "core/error.h"
#include "core/i18n.h"

const LabSetting lab_format_setting = {
    .key = "format",
    .help = N_("How to write the results"),
    .type = &(const LabSettingType){.placeholder = "text|json|csv"},
    .initial = "text",
};

struct LabOptions {
    GString *summary;
    GArray *entries;
    GPtrArray *helps;
    GHashTable *typed;    /* for each setting, where GLib puts its text */
    GHashTable *switches; /* the same for those that take no text */
    const LabSetting *positional;
    const char *list; /* the name of the option that takes several values */
};

static void free_place(gpointer place)
{
    g_free(*(char **)place);
    g_free(place);
}

LabOptions *lab_options_new(const char *summary)
{
    LabOptions *options = g_new0(LabOptions, 1);
    options->summary = g_string_new(summary);
    options->entries = g_array_new(TRUE, TRUE, sizeof(GOptionEntry));
    options->helps = g_ptr_array_new_with_free_func(g_free);
    options->typed = g_hash_table_new_full(NULL, NULL, NULL, free_place);
    options->switches = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    return options;
}

void lab_options_free(LabOptions *options)
{
    g_string_free(options->summary, TRUE);
    g_array_unref(options->entries);
    g_ptr_array_unref(options->helps);
    g_hash_table_unref(options->typed);
    g_hash_table_unref(options->switches);
    g_free(options);
}

/* A switch is off unless its option is given. */
static void add_switch(LabOptions *options, const LabSetting *setting)
{
    gboolean *given = g_new0(gboolean, 1);

    g_hash_table_insert(options->switches, (gpointer)setting, given);
    lab_options_add_flag(options, setting->key, _(setting->help), given);
}

void lab_options_add(LabOptions *options, const LabSetting *setting)
{
    if (setting->type == &lab_type_switch) {
        add_switch(options, setting);
        return;
    }

    char **place = g_new0(char *, 1);
    char *help = setting->initial && *setting->initial
                     ? g_strdup_printf(_("%s (default: %s)"), _(setting->help), setting->initial)
                     : g_strdup(_(setting->help));
    /* As a "file name", GLib hands over the bytes and does not refuse them under LANG=C. */
    const GOptionEntry entry = {setting->key,
                                setting->letter,
                                G_OPTION_FLAG_NONE,
                                G_OPTION_ARG_FILENAME,
                                place,
                                help,
                                _(setting->type->placeholder)};

    g_hash_table_insert(options->typed, (gpointer)setting, place);
    g_ptr_array_add(options->helps, help);
    if (setting->positional) {
        options->positional = setting;
        g_string_append_printf(options->summary, "\n\n%s: %s", _(setting->type->placeholder), help);
    } else {
        g_array_append_val(options->entries, entry);
    }
}

void lab_options_add_table(LabOptions *options, const LabSetting *table)
{
    for (const LabSetting *setting = table; setting->key; setting++)
        lab_options_add(options, setting);
}

void lab_options_add_flag(LabOptions *options, const char *name, const char *help, gboolean *flag)
{
    GOptionEntry entry = {.long_name = name, .arg = G_OPTION_ARG_NONE, .description = help};
    entry.arg_data = flag;
    g_array_append_val(options->entries, entry);
}

void lab_options_add_repeated(LabOptions *options, const char *name, const char *placeholder,
                              const char *help, GStrv *values)
{
    GOptionEntry entry = {name, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, NULL, help, _(placeholder)};
    entry.arg_data = values;
    g_array_append_val(options->entries, entry);
}

void lab_options_add_list(LabOptions *options, const char *name, const char *placeholder,
                          const char *help, GStrv *values)
{
    options->list = name;
    lab_options_add_repeated(options, name, placeholder, help, values);
}

/* GLib takes one value an option, so "--check a b" becomes "--check a --check=b". */
static GStrv spell_out_list(const LabOptions *options, char **arguments)
{
    GStrv copy = g_strdupv(arguments);
    if (!options->list)
        return copy;

    g_autofree char *option = g_strconcat("--", options->list, NULL);
    g_autofree char *joined = g_strconcat(option, "=", NULL);
    gboolean in_list = FALSE;
    for (guint i = 1; arguments[i]; i++) {
        if (g_str_equal(arguments[i - 1], option)) {
            in_list = TRUE;
        } else if (arguments[i][0] == '-' && arguments[i][1]) {
            in_list = g_str_has_prefix(arguments[i], joined);
        } else if (in_list) {
            g_free(copy[i]);
            copy[i] = g_strconcat(joined, arguments[i], NULL);
        }
    }
    return copy;
}

gboolean lab_options_parse(LabOptions *options, char **arguments, GError **error)
{
    g_auto(GStrv) copy = spell_out_list(options, arguments);
    g_auto(GStrv) operands = NULL;
    const GOptionEntry remaining[] = {
        {G_OPTION_REMAINING, 0, G_OPTION_FLAG_NONE, G_OPTION_ARG_FILENAME_ARRAY, &operands, NULL,
         options->positional ? _(options->positional->type->placeholder) : NULL},
        G_OPTION_ENTRY_NULL,
    };
    g_autoptr(GOptionContext) context = g_option_context_new(NULL);
    g_option_context_set_summary(context, options->summary->str);
    g_option_context_add_main_entries(context, (GOptionEntry *)options->entries->data, NULL);
    g_option_context_add_main_entries(context, remaining, NULL);
    if (!g_option_context_parse_strv(context, &copy, error))
        return FALSE;

    const guint allowed = options->positional ? 1 : 0;
    if (operands && g_strv_length(operands) > allowed) {
        g_autofree char *excerpt = lab_excerpt(operands[allowed], -1);
        return lab_refuse(error,
                          _("“%s” is one argument too many. Put quotes around a value that holds "
                            "spaces or braces."),
                          excerpt);
    }
    if (operands && options->positional)
        *(char **)g_hash_table_lookup(options->typed, options->positional) = g_strdup(operands[0]);
    return TRUE;
}

const char *lab_options_typed(const LabOptions *options, const LabSetting *setting)
{
    const gboolean *given = g_hash_table_lookup(options->switches, setting);

    if (given)
        return *given ? "true" : NULL;
    return *(char **)g_hash_table_lookup(options->typed, setting);
}

static gboolean blame(const LabSetting *setting, GError **error)
{
    if (!setting->positional)
        g_prefix_error(error, "--%s: ", setting->key);
    return FALSE;
}

gboolean lab_options_read_whole(const LabOptions *options, const LabSetting *setting, gint64 *whole,
                                GError **error)
{
    const char *text = lab_options_typed(options, setting);
    return !text || lab_setting_parse_whole(setting, text, whole, error) || blame(setting, error);
}

gboolean lab_options_read_table(const LabOptions *options, LabSettings *settings, GError **error)
{
    for (guint i = 0; i < settings->length; i++) {
        const char *text = lab_options_typed(options, &settings->table[i]);
        if (text && !lab_settings_set(settings, i, text, error))
            return blame(&settings->table[i], error);
        if (settings->values[i].notice)
            lab_say("chancelab-cli: %s: %s", settings->values[i].text, settings->values[i].notice);
    }
    for (guint i = 0; i < settings->length; i++) {
        const LabSetting *setting = &settings->table[i];
        if (lab_options_typed(options, setting) && !lab_settings_apply(settings, i))
            return lab_refuse(error, _("--%s does not go with the other settings (%s)."),
                              setting->key, _(setting->help));
    }
    return TRUE;
}

gboolean lab_options_read_format(const LabOptions *options, LabFormat *format, GError **error)
{
    static const char *const names[] = {
        [LAB_FORMAT_TEXT] = "text", [LAB_FORMAT_JSON] = "json", [LAB_FORMAT_CSV] = "csv"};
    const char *text = lab_options_typed(options, &lab_format_setting);
    for (*format = LAB_FORMAT_TEXT; *format < G_N_ELEMENTS(names); (*format)++)
        if (!text || g_ascii_strcasecmp(text, names[*format]) == 0)
            return TRUE;
    g_autofree char *excerpt = lab_excerpt(text, -1);
    lab_refuse(error, _("“%s” is not text, json or csv."), excerpt);
    return blame(&lab_format_setting, error);
}
