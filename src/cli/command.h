/* What the commands of chancelab-cli share. A command returns its exit status, or sets an error. */
#pragma once

#include "core/experiment.h"

#include <jansson.h>

enum {
    LAB_EXIT_DONE = 0,
    LAB_EXIT_FILE = 1,
    LAB_EXIT_USAGE = 2,
    LAB_EXIT_INTERRUPTED = 130,
};

typedef enum {
    LAB_FORMAT_TEXT,
    LAB_FORMAT_JSON,
    LAB_FORMAT_CSV
} LabFormat;

/* `arguments` begins with the command's own name. */
int lab_board_command(char **arguments, GError **error);
int lab_experiment_command(const LabExperiment *experiment, char **arguments, GError **error);

/* An option whose value is kept as typed, to be parsed by our own rules. */
GOptionEntry lab_text_option(const char *name, char letter, char **text, const char *help,
                             const char *placeholder);

/* Parses `entries` and --format. `*operand` is the one plain argument, if `operand_name` allows one
 * and it was given. */
gboolean lab_parse_options(char **arguments, const char *summary, const GOptionEntry *entries,
                           const char *operand_name, char **operand, LabFormat *format,
                           GError **error);

/* Leaves `*value` alone if the option was not given. */
gboolean lab_parse_whole_option(const LabSetting *setting, const char *text, gint64 *value,
                                GError **error);

/* Writes the text to standard output and empties it. FALSE once the output has failed. */
gboolean lab_write(GString *text);

/* Writes the value on one line, and frees it. */
void lab_write_json(json_t *value);

/* Writes a line to standard error. */
void lab_say(const char *format, ...) G_GNUC_PRINTF(1, 2);
