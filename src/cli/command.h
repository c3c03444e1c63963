/* What the commands of chancelab-cli share. A command returns its exit status, or sets an error. */
#pragma once

#include "cli/options.h"
#include "core/experiment.h"

#include <jansson.h>

enum {
    LAB_EXIT_DONE = 0,
    LAB_EXIT_FILE = 1,
    LAB_EXIT_USAGE = 2,
    LAB_EXIT_DIFFERS = 3,
    LAB_EXIT_INTERRUPTED = 130,
};

extern const char lab_board_summary[], lab_quiz_summary[], lab_run_summary[];

/* `arguments` begins with the command's own name. */
int lab_board_command(char **arguments, GError **error);
int lab_quiz_command(char **arguments, GError **error);
int lab_run_command(char **arguments, GError **error);
int lab_experiment_command(const LabExperiment *experiment, char **arguments, GError **error);

/* Asks the questions of settings that go together. */
int lab_hold_quiz(const LabSettings *settings, guint32 seed);

/* From now on Ctrl+C is only noted, and may end a wait for input. A second one ends the program. */
void lab_catch_interrupt(gboolean ends_waiting);
gboolean lab_interrupted(void);

/* Writes the text to standard output and empties it. FALSE once the output has failed. */
gboolean lab_write(GString *text);

/* Replaces the file whole or not at all. */
gboolean lab_write_file(const char *path, GBytes *contents, GError **error);

/* Writes the value on one line, and frees it. */
void lab_write_json(json_t *value);

/* Writes a line to standard error. */
void lab_say(const char *format, ...) G_GNUC_PRINTF(1, 2);

/* For a fresh seed that the output has no place for. */
void lab_say_seed(guint32 seed);
