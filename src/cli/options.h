/* A command's options. Those that take a value are described by settings, which give their help,
 * and their values are kept as typed, to be read by our own rules. */
#pragma once

#include "core/settings.h"

typedef enum {
    LAB_FORMAT_TEXT,
    LAB_FORMAT_JSON,
    LAB_FORMAT_CSV
} LabFormat;

extern const LabSetting lab_format_setting;

typedef struct LabOptions LabOptions;

LabOptions *lab_options_new(const char *summary);
void lab_options_free(LabOptions *options);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LabOptions, lab_options_free)

/* Settings must last as long as the options. */
void lab_options_add(LabOptions *options, const LabSetting *setting);
void lab_options_add_table(LabOptions *options, const LabSetting *table);
void lab_options_add_flag(LabOptions *options, const char *name, const char *help, gboolean *flag);

/* An option that may be given several times. */
void lab_options_add_repeated(LabOptions *options, const char *name, const char *placeholder,
                              const char *help, GStrv *values);

/* An option that takes every argument up to the next option, as a shell's wildcard gives them. */
void lab_options_add_list(LabOptions *options, const char *name, const char *placeholder,
                          const char *help, GStrv *values);

/* `arguments` begins with the command's own name. */
gboolean lab_options_parse(LabOptions *options, char **arguments, GError **error);

/* NULL if the option was not given. */
const char *lab_options_typed(const LabOptions *options, const LabSetting *setting);

/* These leave a value alone if its option was not given. */
gboolean lab_options_read_whole(const LabOptions *options, const LabSetting *setting, gint64 *whole,
                                GError **error);
gboolean lab_options_read_table(const LabOptions *options, LabSettings *settings, GError **error);
gboolean lab_options_read_format(const LabOptions *options, LabFormat *format, GError **error);
