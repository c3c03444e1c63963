#include "board/all-drops.h"

LabAllDrops *lab_all_drops_new(const LabBoard *board, LabDropRules rules)
{
    const int columns = board->columns;
    g_autofree LabMove *moves = g_new(LabMove, lab_drop_most_moves(board));
    LabAllDrops *drops = g_malloc0(sizeof *drops + (gsize)board->rows * (gsize)columns);
    drops->rules = rules;
    drops->rows = board->rows;
    drops->columns = columns;
    drops->ends = g_array_new(FALSE, FALSE, sizeof(LabDropEnd));

    for (int column = 0; column < columns; column++) {
        if (lab_board_is_peg(board, 0, column))
            continue;
        const LabDropEnd end = lab_drop_play(board, column, rules, moves);
        g_array_append_val(drops->ends, end);
        for (guint i = 0; i < end.moves; i++)
            drops->exits[moves[i].row * columns + moves[i].column] |= 1U << moves[i + 1].rule;
    }
    return drops;
}

void lab_all_drops_free(LabAllDrops *drops)
{
    g_array_unref(drops->ends);
    g_free(drops);
}

void lab_all_drops_foreach_stretch(const LabAllDrops *drops, LabPlace first, LabPlace last,
                                   LabStretchFunc func, gpointer data)
{
    const int top = MAX(first.row, 1) - 1, bottom = MIN(last.row, drops->rows - 2) + 1;
    const int left = MAX(first.column, 1) - 1, right = MIN(last.column, drops->columns - 2) + 1;
    g_autofree int *fallen = g_new0(int, (gsize)drops->columns); /* rows, down to this one */

    for (int row = top; row <= bottom; row++) {
        for (int column = left; column <= right; column++) {
            const LabPlace here = {row, column};
            if (row < bottom && lab_all_drops_leave(drops, row, column, LAB_RULE_DOWN)) {
                fallen[column]++;
            } else if (fallen[column] > 0) {
                func((LabPlace){row - fallen[column], column}, here, data);
                fallen[column] = 0;
            }
            if (column < right && (lab_all_drops_leave(drops, row, column, LAB_RULE_RIGHT) ||
                                   lab_all_drops_leave(drops, row, column + 1, LAB_RULE_LEFT)))
                func(here, (LabPlace){row, column + 1}, data);
        }
    }
}
