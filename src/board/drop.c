#include "board/drop.h"

#include "core/error.h"
#include "core/i18n.h"

static gboolean try_move(LabDrop *drop, const LabBoard *board, LabDropRules rules, LabRule rule)
{
    const LabMove *ball = lab_drop_move(drop, lab_drop_last(drop));
    const int across = (rule == LAB_RULE_RIGHT) - (rule == LAB_RULE_LEFT);
    const LabMove move = {ball->row + (rule == LAB_RULE_DOWN), ball->column + across, drop->rounds,
                          rule};

    if (!lab_board_contains(board, move.row, move.column))
        return FALSE;
    if (across != 0 && !lab_board_is_peg(board, ball->row, ball->column - across))
        return FALSE;
    if ((across == 0 || rules.solid_pegs) && lab_board_is_peg(board, move.row, move.column))
        return FALSE;
    g_array_append_val(drop->moves, move);
    return TRUE;
}

static LabEnding play_rounds(LabDrop *drop, const LabBoard *board, LabDropRules rules)
{
    /* The ball never rises, so for each column the lowest start of a round is enough. 1 is row 0.
     */
    g_autofree int *begun = g_new0(int, (gsize)board->columns);

    for (gboolean moved = TRUE;;) {
        const LabMove ball = *lab_drop_move(drop, lab_drop_last(drop));
        if (ball.row == board->rows - 1)
            return LAB_ENDING_LANDED;
        if (!moved)
            return LAB_ENDING_RESTING;
        if (begun[ball.column] == ball.row + 1)
            return LAB_ENDING_TRAPPED;
        if (drop->rounds == rules.rounds)
            return LAB_ENDING_STOPPED;

        begun[ball.column] = ball.row + 1;
        drop->rounds++;
        moved = try_move(drop, board, rules, LAB_RULE_DOWN);
        moved |= try_move(drop, board, rules, LAB_RULE_RIGHT) ||
                 try_move(drop, board, rules, LAB_RULE_LEFT);
    }
}

LabDrop *lab_drop_new(const LabBoard *board, int column, LabDropRules rules, GError **error)
{
    if (!lab_board_contains(board, 0, column)) {
        lab_refuse(error, _("There is no column %d. This board has columns 0 to %d."), column,
                   board->columns - 1);
        return NULL;
    }
    if (lab_board_is_peg(board, 0, column)) {
        lab_refuse(error, _("A ball cannot start in column %d, which has a peg at the top."),
                   column);
        return NULL;
    }

    const LabMove start = {0, column, 0, LAB_RULE_START};
    LabDrop *drop = g_new0(LabDrop, 1);
    drop->moves = g_array_new(FALSE, FALSE, sizeof(LabMove));
    g_array_append_val(drop->moves, start);
    drop->ending = play_rounds(drop, board, rules);
    return drop;
}

void lab_drop_free(LabDrop *drop)
{
    g_array_unref(drop->moves);
    g_free(drop);
}
