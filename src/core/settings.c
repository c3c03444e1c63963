#include "core/settings.h"

#include "core/error.h"
#include "core/format.h"
#include "core/i18n.h"
#include "core/marks.h"

#include <string.h>

LabValue lab_value_copy(const LabValue *value)
{
    LabValue copy = *value;

    copy.text = g_strdup(value->text);
    copy.data = value->data ? g_bytes_ref(value->data) : NULL;
    copy.notice = g_strdup(value->notice);
    return copy;
}

void lab_value_clear(LabValue *value)
{
    g_clear_pointer(&value->text, g_free);
    g_clear_pointer(&value->data, g_bytes_unref);
    g_clear_pointer(&value->notice, g_free);
}

gboolean lab_setting_parse(const LabSetting *setting, const char *text, LabValue *value,
                           GError **error)
{
    if (!setting->if_blank || text[strspn(text, " ")])
        return setting->type->parse(setting, text, value, error);
    value->text = g_strdup("");
    return TRUE;
}

char *lab_setting_spell(const LabSetting *setting, const LabValue *value)
{
    return g_strdup(setting->type == &lab_type_length ? lab_format_ratio(value->ratio).text
                                                      : value->text);
}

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

    g_auto(LabPlainMarks) plain G_GNUC_UNUSED = lab_plain_marks();
    value->text = g_strdup(lab_format_ratio(value->ratio).text);
    return TRUE;
}

static gboolean parse_switch(const LabSetting *setting G_GNUC_UNUSED, const char *text,
                             LabValue *value, GError **error)
{
    value->whole = g_ascii_strcasecmp(text, "true") == 0;
    if (!value->whole && g_ascii_strcasecmp(text, "false") != 0) {
        g_autofree char *excerpt = lab_excerpt(text, -1);
        return lab_refuse(error, _("“%s” is neither true nor false."), excerpt);
    }
    value->text = g_strdup(value->whole ? "true" : "false");
    return TRUE;
}

const LabSettingType lab_type_switch = {.parse = parse_switch};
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
        copy->values[i] = lab_value_copy(&settings->values[i]);
    return copy;
}

void lab_settings_free(LabSettings *settings)
{
    for (guint i = 0; i < settings->length; i++)
        lab_value_clear(&settings->values[i]);
    g_free(settings);
}

gboolean lab_settings_set(LabSettings *settings, guint index, const char *text, GError **error)
{
    LabValue value = {0};

    if (!lab_setting_parse(&settings->table[index], text, &value, error))
        return FALSE;
    lab_settings_put(settings, index, value);
    return TRUE;
}

void lab_settings_put(LabSettings *settings, guint index, LabValue value)
{
    lab_value_clear(&settings->values[index]);
    settings->values[index] = value;
}

gboolean lab_settings_apply(const LabSettings *settings, guint index)
{
    return !settings->table[index].applies || settings->table[index].applies(settings);
}

static gboolean values_equal(const LabValue *one, const LabValue *other)
{
    return g_str_equal(one->text, other->text) &&
           (one->data == other->data ||
            (one->data && other->data && g_bytes_equal(one->data, other->data)));
}

gboolean lab_settings_equal(const LabSettings *one, const LabSettings *other)
{
    if (one->table != other->table)
        return FALSE;
    for (guint i = 0; i < one->length; i++)
        if (!values_equal(&one->values[i], &other->values[i]))
            return FALSE;
    return TRUE;
}
