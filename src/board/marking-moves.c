/* Which slip in a program best explains a wrong move. */
#include "board/marking-case.h"

typedef struct {
    LabMarkKind kind;
    LabRule rule;
} Slip;

static gboolean has_peg_beside(const LabMarkCase *self, int across)
{
    return lab_board_is_peg(self->board, self->last.row, self->last.column + across);
}

static gboolean has_wall_beside(const LabMarkCase *self, int across)
{
    return !lab_board_contains(self->board, self->last.row, self->last.column + across);
}

static LabRule rule_that_moves(int across)
{
    return across > 0 ? LAB_RULE_RIGHT : LAB_RULE_LEFT;
}

/* Whether no further round should begin. A resting ball is still subject to the rules. */
static gboolean is_over(const LabMarkCase *self)
{
    return !lab_place_exists(self->mark.expected) && self->drop->ending != LAB_ENDING_RESTING;
}

static gboolean comes_later(const LabMarkCase *self)
{
    for (guint i = self->seen + 1; i < self->drop->moves->len; i++)
        if (lab_move_leads_to(lab_drop_move(self->drop, i), self->mark.found))
            return TRUE;
    return FALSE;
}

static Slip explain_start(const LabMarkCase *self)
{
    if (!lab_place_exists(self->mark.found))
        return (Slip){LAB_MARK_NO_BALL, LAB_RULE_START};
    const gboolean under_way = self->mark.found.row > 0 && comes_later(self);
    return (Slip){under_way ? LAB_MARK_NOT_PRINTED : LAB_MARK_WRONG_START, LAB_RULE_START};
}

static Slip explain_fall(const LabMarkCase *self)
{
    if (lab_board_is_peg(self->board, self->mark.found.row, self->mark.found.column) &&
        !is_over(self))
        return (Slip){LAB_MARK_ONTO_PEG, LAB_RULE_DOWN};
    return is_over(self) ? (Slip){LAB_MARK_WENT_ON, LAB_RULE_START}
                         : (Slip){LAB_MARK_RULE_SKIPPED, self->due.rule};
}

static Slip explain_side_step(const LabMarkCase *self, int across)
{
    const LabRule rule = rule_that_moves(across);
    const gboolean pushed = has_peg_beside(self, -across), blocked = has_peg_beside(self, across);
    const gboolean by_wall = has_wall_beside(self, -across);

    /* Rule 3 may have looked from where the ball is, or from where it was before rule 2. Over a peg
     * the move could also be the next round's. */
    const gboolean held_up = lab_board_is_peg(self->board, self->last.row + 1, self->last.column);
    if (self->last.rule == LAB_RULE_RIGHT && across < 0 && (pushed || has_peg_beside(self, 0)) &&
        !(held_up && (pushed || by_wall)))
        return (Slip){LAB_MARK_RULE_3_AFTER_2, rule};
    if (by_wall)
        return (Slip){LAB_MARK_WALL_AS_PEG, rule};
    if (is_over(self) && !(blocked && self->last.rule == LAB_RULE_DOWN))
        return (Slip){LAB_MARK_WENT_ON, LAB_RULE_START};
    if (pushed && blocked && self->drop->rules.solid_pegs)
        return (Slip){LAB_MARK_ONTO_PEG, rule};
    if (pushed)
        return (Slip){LAB_MARK_WRONG_ORDER, self->due.rule};
    return blocked ? (Slip){LAB_MARK_WRONG_WAY, rule_that_moves(-across)}
                   : (Slip){LAB_MARK_NO_PEG, rule};
}

/* A ball that leaves by one wall is gone, or comes back in at the other. */
static gboolean went_through_wall(const LabMarkCase *self, int across)
{
    const LabPlace found = self->mark.found;
    if (!has_wall_beside(self, across) || !has_peg_beside(self, -across))
        return FALSE;
    return !lab_place_exists(found) ||
           (found.column == (across > 0 ? 0 : self->board->columns - 1) &&
            (found.row == self->last.row || found.row == self->last.row + across));
}

static Slip explain(const LabMarkCase *self)
{
    const LabPlace found = self->mark.found;
    if (self->seen == 0)
        return explain_start(self);

    if (lab_place_exists(found)) {
        const int down = found.row - self->last.row, across = found.column - self->last.column;
        if (down == 1 && across == 0)
            return explain_fall(self);
        if (down == 0 && ABS(across) == 1)
            return explain_side_step(self, across);
        if (comes_later(self))
            return (Slip){LAB_MARK_NOT_PRINTED, self->due.rule};
    }
    for (int across = -1; across <= 1; across += 2)
        if (went_through_wall(self, across))
            return (Slip){LAB_MARK_THROUGH_WALL, rule_that_moves(across)};
    if (!lab_place_exists(found))
        return (Slip){LAB_MARK_NO_BALL, LAB_RULE_START};
    return is_over(self) ? (Slip){LAB_MARK_WENT_ON, LAB_RULE_START}
                         : (Slip){LAB_MARK_JUMP, self->due.rule};
}

void lab_mark_name_wrong_move(LabMarkCase *self)
{
    const Slip slip = explain(self);
    self->mark.kind = slip.kind;
    self->mark.rule = slip.rule;
}
