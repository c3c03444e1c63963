#include "board/reader.h"
#include "board/trace.h"
#include "cli/command.h"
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
              .type = &(const LabSettingType){.placeholder = "FILE"},
              .positional = TRUE},
    [COLUMN] = {.key = "column",
                .help = N_("Where the ball starts, counting from 0; asked for if left out"),
                .type = &lab_type_whole},
    [ROUNDS] = {.key = "rounds",
                .help = N_("Stop after this many rounds; by default go to the end"),
                .type = &lab_type_whole,
                .highest = 1000000000},
    {0},
};

static LabBoard *read_board(const char *path, GError **error)
{
    g_autofree char *notice = NULL;
    g_autofree char *name = NULL;
    LabBoard *board = lab_board_load_path(path, &name, &notice, error);

    if (notice)
        lab_say("chancelab-cli: %s: %s", name, notice);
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

static void append_pair(GString *text, int row, int column, gboolean first)
{
    g_string_append(text, first ? "[" : ", [");
    lab_append_whole(text, row);
    g_string_append_len(text, ", ", 2);
    lab_append_whole(text, column);
    g_string_append_c(text, ']');
}

/* Streamed, since as a Jansson tree the four million pegs of a full board would take a gigabyte. */
static void write_json(GString *text, const LabBoard *board, const LabDrop *drop)
{
    guint pegs = 0;
    g_string_printf(text, "{\"rows\": %d, \"columns\": %d, \"pegs\": [", board->rows,
                    board->columns);
    for (int row = 0; row < board->rows && lab_write(text); row++)
        for (int column = 0; column < board->columns; column++)
            if (lab_board_is_peg(board, row, column))
                append_pair(text, row, column, pegs++ == 0);

    g_string_append_printf(text, "], \"drops\": [{\"column\": %d, \"ending\": \"%s\", \"path\": [",
                           lab_drop_move(drop, 0)->column, lab_ending_id(drop->ending));
    for (guint i = 0; i < drop->moves->len; i++)
        append_pair(text, lab_drop_move(drop, i)->row, lab_drop_move(drop, i)->column, i == 0);
    g_string_append(text, "]}]}\n");
}

static void write_csv(GString *text, const LabDrop *drop)
{
    g_string_append(text, "move,round,rule,row,column,ending\n");
    for (guint i = 0; i < drop->moves->len; i++) {
        const LabMove *move = lab_drop_move(drop, i);
        g_string_append_printf(text, "%u,%d,%d,%d,%d,%s\n", i, move->round, move->rule, move->row,
                               move->column,
                               i == lab_drop_last(drop) ? lab_ending_id(drop->ending) : "");
    }
}

static void write_drop(const LabBoard *board, const LabDrop *drop, LabFormat format,
                       gboolean boards)
{
    g_autoptr(GString) text = g_string_new(NULL);
    if (format == LAB_FORMAT_JSON)
        write_json(text, board, drop);
    else if (format == LAB_FORMAT_CSV)
        write_csv(text, drop);
    else
        for (guint part = 0;
             lab_trace_append(text, board, drop, boards || lab_trace_shows_boards(board), part) &&
             lab_write(text);)
            part++;
    lab_write(text);
}

int lab_board_command(char **arguments, GError **error)
{
    g_autoptr(LabOptions) options = lab_options_new(_(lab_board_summary));
    gboolean solid_pegs = FALSE, boards = FALSE;
    gint64 rounds = LAB_ALL_ROUNDS;
    LabFormat format = LAB_FORMAT_TEXT;

    lab_options_add_table(options, settings);
    lab_options_add_flag(options, "solid-pegs", _("Make no move onto a peg"), &solid_pegs);
    lab_options_add_flag(options, "boards",
                         _("Print the board after each move, even above 10,000 cells"), &boards);
    lab_options_add(options, &lab_format_setting);
    if (!lab_options_parse(options, arguments, error) ||
        !lab_options_read_format(options, &format, error) ||
        !lab_options_read_whole(options, &settings[ROUNDS], &rounds, error))
        return LAB_EXIT_USAGE;

    const char *path = lab_options_typed(options, &settings[PATH]);
    const char *column = lab_options_typed(options, &settings[COLUMN]);
    if (!path) {
        lab_refuse(error,
                   _("Name a board file, as in “chancelab-cli board classic.txt --column 2”."));
        return LAB_EXIT_USAGE;
    }

    g_autoptr(LabBoard) board = read_board(path, error);
    if (!board)
        return LAB_EXIT_FILE;
    const LabDropRules rules = {(int)rounds, solid_pegs};
    g_autoptr(LabDrop) drop =
        column ? drop_in(board, column, rules, error) : ask_and_drop(board, rules, error);
    if (!drop) {
        if (column)
            g_prefix_error(error, "--column: ");
        return LAB_EXIT_USAGE;
    }
    write_drop(board, drop, format, boards);
    return LAB_EXIT_DONE;
}
