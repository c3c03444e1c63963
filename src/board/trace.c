#include "board/trace.h"

#include "core/format.h"
#include "core/i18n.h"

enum {
    MOST_CELLS_SHOWN = 10000
};

const char *lab_ending_id(LabEnding ending)
{
    static const char *const ids[] = {
        [LAB_ENDING_LANDED] = "landed",
        [LAB_ENDING_RESTING] = "resting",
        [LAB_ENDING_TRAPPED] = "trapped",
        [LAB_ENDING_STOPPED] = "stopped",
    };
    return ids[ending];
}

char *lab_drop_describe_ending(const LabDrop *drop)
{
    const LabDropEnd end = lab_drop_end(drop);
    return lab_drop_end_describe(&end);
}

char *lab_drop_end_describe(const LabDropEnd *end)
{
    const LabPlace *ball = &end->place;
    switch (end->ending) {
    case LAB_ENDING_LANDED:
        return g_strdup_printf(_("The ball landed in column %d."), ball->column);
    case LAB_ENDING_RESTING:
        return g_strdup_printf(_("The ball is resting in row %d, column %d."), ball->row,
                               ball->column);
    case LAB_ENDING_TRAPPED:
        return g_strdup_printf(_("The ball is trapped in row %d: it would bounce for ever."),
                               ball->row);
    case LAB_ENDING_STOPPED:
        return g_strdup_printf(ngettext("The ball stopped after %d round in row %d, column %d.",
                                        "The ball stopped after %d rounds in row %d, column %d.",
                                        (gulong)end->rounds),
                               end->rounds, ball->row, ball->column);
    }
    g_assert_not_reached();
}

char *lab_all_drops_describe(const LabAllDrops *drops)
{
    const guint balls = drops->ends->len;
    guint landed = 0;
    for (guint i = 0; i < balls; i++)
        landed += g_array_index(drops->ends, LabDropEnd, i).ending == LAB_ENDING_LANDED;
    if (balls == 0)
        return g_strdup(_("No ball can start: the top row is all pegs."));
    return g_strdup_printf(ngettext("%s of %s ball landed.", "%s of %s balls landed.", balls),
                           lab_format_whole(landed).text, lab_format_whole(balls).text);
}

char *lab_move_describe(const LabMove *move)
{
    switch (move->rule) {
    case LAB_RULE_START:
        return g_strdup_printf(_("Start in column %d"), move->column);
    case LAB_RULE_DOWN:
        return g_strdup_printf(_("Down to row %d"), move->row);
    case LAB_RULE_RIGHT:
        return g_strdup_printf(_("Right to column %d"), move->column);
    case LAB_RULE_LEFT:
        return g_strdup_printf(_("Left to column %d"), move->column);
    }
    g_assert_not_reached();
}

char *lab_move_describe_cause(const LabMove *move)
{
    static const char *const causes[] = {
        [LAB_RULE_DOWN] = N_("open below"),
        [LAB_RULE_RIGHT] = N_("a peg on the left"),
        [LAB_RULE_LEFT] = N_("a peg on the right"),
    };
    if (move->rule == LAB_RULE_START)
        return g_strdup(_("Before round 1"));
    return g_strdup_printf(_("Round %d, rule %d: %s"), move->round, move->rule,
                           _(causes[move->rule]));
}

gboolean lab_trace_shows_boards(const LabBoard *board)
{
    return board->rows * board->columns <= MOST_CELLS_SHOWN;
}

static void append_board(GString *text, const LabBoard *board, const LabMove *ball)
{
    const gsize start = text->len, columns = (gsize)board->columns;
    g_string_set_size(text, start + (gsize)board->rows * (columns + 1));
    for (gsize row = 0; row < (gsize)board->rows; row++) {
        char *restrict line = text->str + start + row * (columns + 1);
        for (gsize column = 0; column < columns; column++)
            line[column] = (char)('0' + board->cells[row * columns + column]);
        if (row == (gsize)ball->row)
            line[ball->column] = '2';
        line[columns] = '\n';
    }
}

gboolean lab_trace_append(GString *text, const LabBoard *board, const LabDrop *drop,
                          gboolean boards, guint part)
{
    if (part > drop->moves->len)
        return FALSE;

    if (part == drop->moves->len) {
        g_autofree char *ending = lab_drop_describe_ending(drop);
        g_string_append_printf(text, "\n%s\n", ending);
    } else if (boards) {
        g_string_append_printf(text, "%s\n", part == 0 ? _("Initial board:") : "");
        append_board(text, board, lab_drop_move(drop, part));
    } else {
        g_autofree char *move = lab_move_describe(lab_drop_move(drop, part));
        g_autofree char *cause = lab_move_describe_cause(lab_drop_move(drop, part));
        g_string_append_printf(text, "%s. %s.\n", cause, move);
    }
    return TRUE;
}
