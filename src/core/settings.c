#include "core/settings.h"

#include "core/format.h"
#include "core/i18n.h"

gboolean lab_setting_parse_whole(const LabSetting *setting, const char *text, gint64 *whole,
                                 GError **error)
{
    return lab_parse_whole(text, setting->lowest, setting->highest, whole, error);
}

static gboolean parse_whole(const LabSetting *setting, const char *text, LabValue *value,
                            GError **error)
{
    if (!lab_setting_parse_whole(setting, text, &value->whole, error))
        return FALSE;
    value->ratio = (LabRatio){(guint64)value->whole, 1};
    value->text = g_strdup_printf("%" G_GINT64_FORMAT, value->whole);
    return TRUE;
}

static gboolean parse_probability(const LabSetting *setting G_GNUC_UNUSED, const char *text,
                                  LabValue *value, GError **error)
{
    if (!lab_parse_probability(text, &value->ratio, error))
        return FALSE;
    value->text = g_strdup_printf("%" G_GUINT64_FORMAT "/%" G_GUINT64_FORMAT,
                                  value->ratio.numerator, value->ratio.denominator);
    return TRUE;
}

static gboolean parse_length(const LabSetting *setting, const char *text, LabValue *value,
                             GError **error)
{
    if (!lab_parse_length(text, setting->highest, &value->ratio, error))
        return FALSE;
    value->text = g_strdup(lab_format_ratio(value->ratio).text);
    return TRUE;
}

const LabSettingType lab_type_whole = {.placeholder = "N", .is_number = TRUE, .parse = parse_whole};
const LabSettingType lab_type_probability = {.placeholder = "P", .parse = parse_probability};
const LabSettingType lab_type_length = {
    .placeholder = "X", .is_number = TRUE, .parse = parse_length};

const LabSetting lab_trials_setting = {
    .key = "trials",
    .letter = 'n',
    .label = N_("Trials"),
    .help = N_("How many trials; 0 gives the exact table alone"),
    .type = &lab_type_whole,
    .highest = LAB_MOST_TRIALS,
};

const LabSetting lab_seed_setting = {
    .key = "seed",
    .label = N_("Seed"),
    .help = N_("The same seed gives the same trials or questions; by default a fresh one"),
    .type = &lab_type_whole,
    .highest = G_MAXUINT32,
};

const LabSetting lab_threads_setting = {
    .key = "threads",
    .label = N_("Threads"),
    .help = N_("How many threads; by default every core. Never changes a result"),
    .type = &lab_type_whole,
    .lowest = 1,
    .highest = 256,
};

LabSettings *lab_settings_new(const LabSetting *table)
{
    guint length = 0;
    while (table[length].key)
        length++;

    LabSettings *settings = g_malloc0(sizeof *settings + length * sizeof(LabValue));
    settings->table = table;
    settings->length = length;
    for (guint i = 0; i < length; i++)
        if (!lab_settings_set(settings, i, table[i].initial, NULL))
            g_error("the initial value of %s does not parse", table[i].key);
    return settings;
}

LabSettings *lab_settings_copy(const LabSettings *settings)
{
    LabSettings *copy = g_memdup2(settings, sizeof *settings + settings->length * sizeof(LabValue));
    for (guint i = 0; i < copy->length; i++)
        copy->values[i].text = g_strdup(settings->values[i].text);
    return copy;
}

void lab_settings_free(LabSettings *settings)
{
    for (guint i = 0; i < settings->length; i++)
        g_free(settings->values[i].text);
    g_free(settings);
}

gboolean lab_settings_set(LabSettings *settings, guint index, const char *text, GError **error)
{
    const LabSetting *setting = &settings->table[index];
    LabValue value = {0};
    if (!setting->type->parse(setting, text, &value, error))
        return FALSE;
    g_free(settings->values[index].text);
    settings->values[index] = value;
    return TRUE;
}

gboolean lab_settings_equal(const LabSettings *one, const LabSettings *other)
{
    if (one->table != other->table)
        return FALSE;
    for (guint i = 0; i < one->length; i++)
        if (!g_str_equal(one->values[i].text, other->values[i].text))
            return FALSE;
    return TRUE;
}
