/* A mark in words: where, what happened, what should have, and why. */
#include "board/marking-case.h"

#include "board/trace.h"
#include "core/i18n.h"

const char *lab_mark_id(LabMarkKind kind)
{
    static const char *const ids[] = {
        [LAB_MARK_MATCH] = "match",
        [LAB_MARK_NO_GRIDS] = "no-grids",
        [LAB_MARK_WRONG_SIZE] = "wrong-size",
        [LAB_MARK_WRONG_BOARD] = "wrong-board",
        [LAB_MARK_NOT_PRINTED] = "not-printed",
        [LAB_MARK_STOPPED_EARLY] = "stopped-early",
        [LAB_MARK_WENT_ON] = "went-on",
        [LAB_MARK_NO_BALL] = "no-ball",
        [LAB_MARK_TRAIL] = "trail",
        [LAB_MARK_PEG_WIPED] = "peg-wiped",
        [LAB_MARK_BOARD_CHANGED] = "board-changed",
        [LAB_MARK_WRONG_START] = "wrong-start",
        [LAB_MARK_RULE_3_AFTER_2] = "rule-3-after-2",
        [LAB_MARK_WALL_AS_PEG] = "wall-as-peg",
        [LAB_MARK_THROUGH_WALL] = "through-wall",
        [LAB_MARK_ONTO_PEG] = "onto-peg",
        [LAB_MARK_RULE_SKIPPED] = "rule-skipped",
        [LAB_MARK_WRONG_ORDER] = "wrong-order",
        [LAB_MARK_WRONG_WAY] = "wrong-way",
        [LAB_MARK_NO_PEG] = "no-peg",
        [LAB_MARK_JUMP] = "jump",
    };
    return ids[kind];
}

static void G_GNUC_PRINTF(2, 3) say(GString *text, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    if (text->len > 0)
        g_string_append_c(text, ' ');
    g_string_append_vprintf(text, format, arguments);
    va_end(arguments);
}

static gboolean is_on_peg(const LabMarkCase *self, LabPlace place)
{
    return lab_board_is_peg(self->board, place.row, place.column);
}

static void say_match(GString *text, const LabMarkCase *self)
{
    const guint moves = lab_drop_last(self->drop);
    if (moves == 0)
        say(text, _("Matches: the ball makes no move."));
    else
        say(text, ngettext("Matches: %u move.", "Matches: all %u moves.", moves), moves);
    if (self->mark.move > moves)
        say(text, _("The trapped ball then goes on bouncing by the rules."));
}

static void say_where(GString *text, const LabMark *mark)
{
    if (mark->move == 0 && mark->line > 0)
        say(text, _("At the start (line %u):"), mark->line);
    else if (mark->line > 0)
        say(text, _("Move %u (line %u):"), mark->move, mark->line);
    else if (mark->move > 0)
        say(text, _("Move %u:"), mark->move);
}

static void say_early_stop(GString *text, const LabMarkCase *self)
{
    if (self->odd.columns == (gsize)self->board->columns)
        say(text, _("The output breaks off in the middle of a grid."));
    else if (self->repeated)
        say(text, _("The ball stops too early, though the board is printed again."));
    else if (self->seen > 1 && self->due.round > self->last.round)
        say(text,
            ngettext("The output stops too early, after %d round.",
                     "The output stops too early, after %d rounds.", (gulong)self->last.round),
            self->last.round);
    else
        say(text, _("The output stops too early."));
}

static void say_wrong_start(GString *text, const LabMark *mark)
{
    if (mark->found.row > 0)
        say(text, _("The ball starts in row %d, column %d, but should start in row 0, column %d."),
            mark->found.row, mark->found.column, mark->expected.column);
    else
        say(text, _("The ball starts in column %d, but should start in column %d."),
            mark->found.column, mark->expected.column);
    if (mark->found.row == 0 && mark->found.column == mark->expected.column - 1)
        say(text, _("Columns count from 0."));
}

static void say_wall_as_peg(GString *text, const LabMarkCase *self)
{
    if (self->mark.rule == LAB_RULE_LEFT) {
        say(text, _("Rule 3 took the right wall for a peg. Walls are not pegs."));
        return;
    }
    say(text, _("Rule 2 took the left wall for a peg. Walls are not pegs."));
    if (is_on_peg(self, (LabPlace){self->last.row, self->board->columns - 1}))
        say(text, _("An index of -1 may have read the peg at the far end of the row."));
}

static void say_mistake(GString *text, const LabMarkCase *self)
{
    const LabMark *mark = &self->mark;
    const LabPlace cell = mark->cell;
    const gboolean right = mark->rule == LAB_RULE_RIGHT;
    switch (mark->kind) {
    case LAB_MARK_MATCH:
        say_match(text, self);
        break;
    case LAB_MARK_NO_GRIDS:
        say(text, _("No board was printed. Print it in 0s and 1s with the ball as 2, at the start "
                    "and after every move."));
        break;
    case LAB_MARK_WRONG_SIZE:
        say(text,
            _("The grid is %u by %u, but the board is %d by %d (rows by columns). Print every "
              "cell as 0, 1 or 2."),
            (guint)self->odd.rows, (guint)self->odd.columns, self->board->rows,
            self->board->columns);
        break;
    case LAB_MARK_WRONG_BOARD:
        say(text, _("This is another board: row %d, column %d is %d, but should be %d."), cell.row,
            cell.column, self->digit, is_on_peg(self, cell));
        break;
    case LAB_MARK_NOT_PRINTED:
        say(text, "%s",
            mark->move == 0
                ? _("The board was not printed with the ball at the top, before the first move.")
                : _("This move was not printed. Print the board after every move."));
        break;
    case LAB_MARK_STOPPED_EARLY:
        say_early_stop(text, self);
        break;
    case LAB_MARK_WENT_ON:
        say(text, _("The program goes on after the end."));
        break;
    case LAB_MARK_NO_BALL:
        say(text, "%s",
            mark->move == 0 ? _("The board is printed without the ball. Print the ball as 2.")
                            : _("The ball has vanished. Every grid shows it as 2."));
        break;
    case LAB_MARK_TRAIL:
        say(text,
            lab_move_leads_to(&self->last, cell)
                ? _("The ball left a 2 behind in row %d, column %d. Clear the cell that it leaves.")
                : _("There is a second ball in row %d, column %d. Only one cell is 2."),
            cell.row, cell.column);
        break;
    case LAB_MARK_PEG_WIPED:
        say(text,
            _("The ball wiped out the peg in row %d, column %d. A peg is still there once the "
              "ball has passed over it."),
            cell.row, cell.column);
        break;
    case LAB_MARK_BOARD_CHANGED:
        say(text, _("Row %d, column %d changed from %d to %d. Only the ball moves."), cell.row,
            cell.column, is_on_peg(self, cell), self->digit);
        break;
    case LAB_MARK_WRONG_START:
        say_wrong_start(text, mark);
        break;
    case LAB_MARK_RULE_3_AFTER_2:
        say(text, _("Rule 3 was run after rule 2. It applies only if rule 2 made no move."));
        break;
    case LAB_MARK_WALL_AS_PEG:
        say_wall_as_peg(text, self);
        break;
    case LAB_MARK_THROUGH_WALL:
        say(text, _("Rule %d pushed the ball through the wall. Such a move is not made."),
            mark->rule);
        break;
    case LAB_MARK_ONTO_PEG:
        if (mark->rule == LAB_RULE_DOWN)
            say(text, _("The ball fell onto a peg. Rule 1 applies only if the cell below is 0."));
        else
            say(text, _("Rule %d moved the ball onto a peg, but the pegs are solid."), mark->rule);
        break;
    case LAB_MARK_RULE_SKIPPED:
        say(text, "%s",
            right ? _("Rule 2 was skipped: a peg on the left moves the ball right.")
                  : _("Rule 3 was skipped: a peg on the right moves the ball left."));
        break;
    case LAB_MARK_WRONG_ORDER:
        say(text, "%s",
            right ? _("Rule 3 was tried before rule 2. Between two pegs the ball moves right.")
                  : _("Rule 1 was passed over. Each round begins with it, and has at most one "
                      "move to the side."));
        break;
    case LAB_MARK_WRONG_WAY:
        say(text, _("The ball moved towards the peg. Rule %d moves it away."), mark->rule);
        break;
    case LAB_MARK_NO_PEG:
        say(text, "%s",
            right ? _("Rule 2 was applied with no peg on the left.")
                  : _("Rule 3 was applied with no peg on the right."));
        break;
    case LAB_MARK_JUMP:
        say(text, _("The ball jumped. A move is one cell down, right or left."));
        break;
    }
}

static void say_right_move(GString *text, const LabMarkCase *self)
{
    static const char *const moves[] = {
        [LAB_RULE_DOWN] = N_("From row %d, column %d the ball should move down by rule 1."),
        [LAB_RULE_RIGHT] = N_("From row %d, column %d the ball should move right by rule 2."),
        [LAB_RULE_LEFT] = N_("From row %d, column %d the ball should move left by rule 3."),
    };
    const LabMark *mark = &self->mark;
    if (lab_place_exists(mark->expected)) {
        say(text, _(moves[self->due.rule]), mark->from.row, mark->from.column);
        if (is_on_peg(self, mark->expected))
            say(text, _("That is onto a peg, which the rules allow."));
    } else {
        g_autofree char *ending = lab_drop_describe_ending(self->drop);
        say(text, _("There should be no such move. %s"), ending);
    }
    if (lab_place_exists(mark->found))
        say(text, _("This grid has it in row %d, column %d."), mark->found.row, mark->found.column);
}

char *lab_mark_describe(const LabMarkCase *self)
{
    const LabMark *mark = &self->mark;
    GString *text = g_string_new(NULL);
    if (mark->kind != LAB_MARK_MATCH)
        say_where(text, mark);
    say_mistake(text, self);
    if (lab_place_exists(mark->from) && !lab_place_exists(mark->cell) &&
        mark->kind != LAB_MARK_WRONG_SIZE)
        say_right_move(text, self);
    return g_string_free(text, FALSE);
}
