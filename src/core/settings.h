/* An experiment lists its settings in a table. The form, the options and the help come from it. */
#pragma once

#include "core/number.h"

typedef struct LabSetting LabSetting;
typedef struct LabSettings LabSettings;

typedef struct {
    char *text; /* the one spelling for files, which with plain marks reads back the same */
    gint64 whole;
    LabRatio ratio;
    GBytes *data; /* what the text only names, such as a board; may be NULL */
    char *notice; /* what the user should know of how it was read; may be NULL */
} LabValue;

LabValue lab_value_copy(const LabValue *value);
void lab_value_clear(LabValue *value);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(LabValue, lab_value_clear)

static inline gboolean lab_value_is_blank(const LabValue *value)
{
    return !*value->text;
}

typedef struct {
    const char *placeholder; /* stands for the value in --help */
    gboolean is_number;      /* JSON gives the ratio as a number, not the text */
    gboolean (*parse)(const LabSetting *setting, const char *text, LabValue *value, GError **error);
} LabSettingType;

struct LabSetting {
    const char *key; /* NULL ends the table */
    const char *label;
    const char *help;
    const LabSettingType *type;
    const char *initial;
    const char *if_blank; /* what no text stands for, where that is allowed */

    /* Optional: FALSE where the settings before it leave it no part. */
    gboolean (*applies)(const LabSettings *settings);

    /* Optional: the texts that the settings before it leave to choose from, or what people see of
     * them. */
    GStrv (*choices)(const LabSettings *settings, gboolean for_people);

    /* Optional: its value in the user's language. */
    char *(*show)(const LabSettings *settings);

    /* Optional: the text that a form gives it when another setting has been changed. */
    char *(*follow)(const LabSettings *before, const LabSettings *now);

    gint64 lowest;
    gint64 highest;
    char letter;         /* of its short option, if it has one */
    gboolean shares_row; /* a form puts it beside its neighbour, which says the same */
    gboolean positional; /* the command line takes it with no option name */
};

extern const LabSettingType lab_type_whole;
extern const LabSettingType lab_type_probability;
extern const LabSettingType lab_type_length;
extern const LabSettingType lab_type_switch; /* "true" or "false"; `whole` is 1 or 0 */

/* What every run has beside its experiment's own settings. */
extern const LabSetting lab_trials_setting;
extern const LabSetting lab_seed_setting;
extern const LabSetting lab_threads_setting;

#define LAB_MOST_TRIALS G_GINT64_CONSTANT(1000000000000)

/* For a setting of lab_type_whole. */
gboolean lab_setting_parse_whole(const LabSetting *setting, const char *text, gint64 *whole,
                                 GError **error);

/* Fills in a zeroed value. */
gboolean lab_setting_parse(const LabSetting *setting, const char *text, LabValue *value,
                           GError **error);

/* The value as people type it, with the marks that are in force. */
char *lab_setting_spell(const LabSetting *setting, const LabValue *value);

struct LabSettings {
    const LabSetting *table;
    guint length;
    LabValue values[];
};

LabSettings *lab_settings_new(const LabSetting *table);
LabSettings *lab_settings_copy(const LabSettings *settings);
void lab_settings_free(LabSettings *settings);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LabSettings, lab_settings_free)

/* A bad text leaves the old value in place. */
gboolean lab_settings_set(LabSettings *settings, guint index, const char *text, GError **error);

/* Takes over the value. */
void lab_settings_put(LabSettings *settings, guint index, LabValue value);

gboolean lab_settings_apply(const LabSettings *settings, guint index);

gboolean lab_settings_equal(const LabSettings *one, const LabSettings *other);
