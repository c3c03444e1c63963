#include "board/reader.h"
#include "cli/board-check.h"
#include "cli/board-writer.h"
#include "cli/command.h"
#include "cli/figure-writer.h"
#include "core/error.h"
#include "core/i18n.h"

#include <stdio.h>
#include <unistd.h>

const char lab_board_summary[] =
    N_("Drop a ball through a board of pegs that is read from a file.");

enum {
    PATH,
    COLUMN,
    ROUNDS
};

static const LabSetting settings[] = {
    [PATH] = {.key = "file",
              .help = N_("The board file, or - for standard input"),
              .type = &(const LabSettingType){.placeholder = N_("FILE")},
              .positional = TRUE},
    [COLUMN] = {.key = "column",
                .help = N_("Where the ball starts, counting from 0; asked for if left out"),
                .type = &lab_type_whole},
    [ROUNDS] = {.key = "rounds",
                .help = N_("Stop after this many rounds; by default go to the end"),
                .type = &lab_type_whole,
                .highest = LAB_MOST_ROUNDS},
    {0},
};

static LabBoard *read_board(const char *path, char **name, GError **error)
{
    g_autofree char *notice = NULL;
    LabBoard *board = lab_board_load_path(path, name, &notice, error);

    if (notice)
        lab_say("chancelab-cli: %s: %s", *name, notice);
    return board;
}

static LabDrop *drop_in(const LabBoard *board, const char *column_text, LabDropRules rules,
                        GError **error)
{
    gint64 column = 0;
    if (!lab_parse_whole(column_text, 0, board->columns - 1, &column, error))
        return NULL;
    return lab_drop_new(board, (int)column, rules, error);
}

/* A person at a terminal is asked again after a slip; a script gets the error. */
static LabDrop *ask_and_drop(const LabBoard *board, LabDropRules rules, GError **error)
{
    for (;;) {
        char line[256];
        g_autoptr(GError) slip = NULL;
        fprintf(stderr, _("Drop the ball in which column (0 to %d)? "), board->columns - 1);
        const gboolean answered = fgets(line, sizeof line, stdin) != NULL;
        if (!answered || !isatty(STDIN_FILENO))
            fputc('\n', stderr);
        if (!answered) {
            lab_refuse(error, _("No column was given. Add --column N."));
            return NULL;
        }
        LabDrop *drop =
            drop_in(board, g_strstrip(line), rules, isatty(STDIN_FILENO) ? &slip : error);
        if (!slip)
            return drop;
        lab_say("%s", slip->message);
    }
}

/* Refuses options that do not go together. */
static gboolean check_request(const char *path, const char *column, gboolean all_columns,
                              GStrv outputs, GError **error)
{
    if (!path)
        return lab_refuse(
            error, _("Name a board file, as in “chancelab-cli board classic.txt --column 2”."));
    if (all_columns && (column || outputs))
        return lab_refuse(error, _("--all-columns does not go with %s."),
                          column ? "--column" : "--check");

    guint readers = g_str_equal(path, "-");
    for (guint i = 0; outputs && outputs[i]; i++)
        readers += g_str_equal(outputs[i], "-");
    if (readers > 1)
        return lab_refuse(error, _("Only one file can be standard input."));
    if (readers > 0 && outputs && !column)
        return lab_refuse(error, _("No column was given. Add --column N."));
    return TRUE;
}

int lab_board_command(char **arguments, GError **error)
{
    g_autoptr(LabOptions) options = lab_options_new(_(lab_board_summary));
    gboolean solid_pegs = FALSE, boards = FALSE, all_columns = FALSE;
    g_auto(GStrv) outputs = NULL;
    gint64 rounds = LAB_ALL_ROUNDS;
    LabFormat format = LAB_FORMAT_TEXT;

    lab_options_add_table(options, settings);
    lab_options_add_flag(options, "solid-pegs", _("Make no move onto a peg"), &solid_pegs);
    lab_options_add_flag(options, "boards",
                         _("Print the board after each move, even above 10,000 cells"), &boards);
    lab_options_add_flag(options, "all-columns", _("Drop a ball from every column"), &all_columns);
    lab_options_add_list(options, "check", N_("OUTPUT..."),
                         _("Mark what pupils' programs printed; - is standard input"), &outputs);
    lab_options_add(options, &lab_format_setting);
    lab_options_add(options, &lab_figure_setting);
    if (!lab_options_parse(options, arguments, error) ||
        !lab_options_read_format(options, &format, error) ||
        !lab_options_read_whole(options, &settings[ROUNDS], &rounds, error))
        return LAB_EXIT_USAGE;

    const char *path = lab_options_typed(options, &settings[PATH]);
    const char *column = lab_options_typed(options, &settings[COLUMN]);
    const char *figure = lab_options_typed(options, &lab_figure_setting);
    if (!check_request(path, column, all_columns, outputs, error) ||
        !lab_figure_check_path(figure, error))
        return LAB_EXIT_USAGE;

    g_autofree char *name = NULL;
    g_autoptr(LabBoard) board = read_board(path, &name, error);
    if (!board)
        return LAB_EXIT_FILE;
    const LabDropRules rules = {(int)rounds, solid_pegs};
    if (all_columns) {
        lab_write_all_drops(board, rules, format);
        return !figure || lab_write_board_figure(board, name, NULL, rules, figure, error)
                   ? LAB_EXIT_DONE
                   : LAB_EXIT_FILE;
    }

    g_autoptr(LabDrop) drop =
        column ? drop_in(board, column, rules, error) : ask_and_drop(board, rules, error);
    if (!drop) {
        if (column)
            g_prefix_error(error, "--column: ");
        return LAB_EXIT_USAGE;
    }
    int status = LAB_EXIT_DONE;
    if (outputs)
        status = lab_check_outputs(board, drop, outputs, format);
    else
        lab_write_drop(board, drop, format, boards);
    return !figure || lab_write_board_figure(board, name, drop, rules, figure, error)
               ? status
               : LAB_EXIT_FILE;
}
