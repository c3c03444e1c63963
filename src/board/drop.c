#include "board/drop.h"

#include "core/error.h"
#include "core/i18n.h"

/* A ball comes into a row on an open cell, which pushes it nowhere. So it stays within one column
 * of that cell, and at most three rounds begin in a row. */
enum {
    REACH = 3
};

guint lab_drop_most_moves(const LabBoard *board)
{
    return (guint)board->rows * (REACH + 1);
}

/* Rules 2 and 3: 1 for a move right, -1 for a move left, or 0. */
static inline int push(const guint8 *cell, int column, int columns, gboolean solid_pegs)
{
    /* At a wall, a push either would have to come from it or would lead through it. */
    if (column == 0 || column == columns - 1)
        return 0;
    if (cell[-1])
        return !(solid_pegs && cell[1]);
    return cell[1] ? -1 : 0;
}

LabDropEnd lab_drop_play(const LabBoard *board, int column, LabDropRules rules, LabMove *moves)
{
    const int start = column, columns = board->columns, bottom = board->rows - 1;
    const guint8 *cell = board->cells + column;
    LabEnding ending = LAB_ENDING_LANDED;
    int row = 0, round = 0;
    guint count = 0;
    guint begun = 0; /* a bit for each column within reach where a round began in this row */

    moves[0] = (LabMove){0, column, 0, LAB_RULE_START};
    while (row < bottom) {
        const guint here = 1U << ((guint)column % (REACH + 1));
        if (begun & here) {
            ending = moves[count].round < round ? LAB_ENDING_RESTING : LAB_ENDING_TRAPPED;
            break;
        }
        if (round == rules.rounds) {
            ending = LAB_ENDING_STOPPED;
            break;
        }

        begun |= here;
        round++;
        if (!cell[columns]) {
            cell += columns;
            begun = 0;
            moves[++count] = (LabMove){++row, column, round, LAB_RULE_DOWN};
        }
        const int across = push(cell, column, columns, rules.solid_pegs);
        if (across != 0) {
            cell += across;
            column += across;
            moves[++count] =
                (LabMove){row, column, round, across > 0 ? LAB_RULE_RIGHT : LAB_RULE_LEFT};
        }
    }
    return (LabDropEnd){start, ending, {row, column}, round, count};
}

gboolean lab_drop_check_start(const LabBoard *board, int column, GError **error)
{
    if (!lab_board_contains(board, 0, column))
        return lab_refuse(error, _("There is no column %d. This board has columns 0 to %d."),
                          column, board->columns - 1);
    return !lab_board_is_peg(board, 0, column) ||
           lab_refuse(error, _("A ball cannot start in column %d, which has a peg at the top."),
                      column);
}

LabDrop *lab_drop_new(const LabBoard *board, int column, LabDropRules rules, GError **error)
{
    if (!lab_drop_check_start(board, column, error))
        return NULL;

    GArray *moves = g_array_new(FALSE, FALSE, sizeof(LabMove));
    g_array_set_size(moves, lab_drop_most_moves(board));
    const LabDropEnd end = lab_drop_play(board, column, rules, (LabMove *)moves->data);
    LabDrop *drop = g_new(LabDrop, 1);
    *drop = (LabDrop){g_array_set_size(moves, end.moves + 1), end.ending, end.rounds, rules};
    return drop;
}

void lab_drop_free(LabDrop *drop)
{
    g_array_unref(drop->moves);
    g_free(drop);
}

LabDropEnd lab_drop_end(const LabDrop *drop)
{
    const LabMove *last = lab_drop_move(drop, lab_drop_last(drop));
    return (LabDropEnd){lab_drop_move(drop, 0)->column,
                        drop->ending,
                        {last->row, last->column},
                        drop->rounds,
                        lab_drop_last(drop)};
}
