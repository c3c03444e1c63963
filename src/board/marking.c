/* Follows an output's grids along the drop, up to the first that differs. */
#include "board/marking-case.h"

#include "core/error.h"
#include "core/i18n.h"
#include "core/input.h"

#include <string.h>

enum {
    BALL = 2
};

/* Past its last move a trapped ball goes to and fro between two cells, one move a round. */
static void look_ahead(LabMarkCase *self)
{
    const LabDrop *drop = self->drop;
    const guint last = lab_drop_last(drop);
    self->mark.move = self->seen;
    if (self->seen <= last) {
        self->due = *lab_drop_move(drop, self->seen);
    } else if (drop->ending == LAB_ENDING_TRAPPED) {
        self->due = *lab_drop_move(drop, last - (self->seen - last) % 2);
        self->due.round = self->last.round + 1;
    } else {
        self->due = (LabMove){-1, -1, 0, LAB_RULE_START};
    }
    self->mark.expected = (LabPlace){self->due.row, self->due.column};
}

static LabPlace place_of(const LabBoard *board, int index)
{
    return (LabPlace){index / board->columns, index % board->columns};
}

/* Sets `mark.found` to the ball, and `mark.cell` to a cell that is not as on the board. */
static void read_grid(LabMarkCase *self, const guint8 *cells)
{
    const LabBoard *board = self->board;
    LabMark *mark = &self->mark;
    mark->found = mark->cell = LAB_NOWHERE;
    for (int i = 0; i < board->rows * board->columns; i++) {
        if (cells[i] == board->cells[i])
            continue;
        LabPlace place = place_of(board, i);
        if (cells[i] == BALL && !lab_place_exists(mark->found)) {
            mark->found = place;
            continue;
        }

        /* Of two balls, the one that has not moved is the one too many. */
        if (cells[i] == BALL &&
            (lab_move_leads_to(&self->last, mark->found) || lab_move_leads_to(&self->due, place))) {
            const LabPlace other = mark->found;
            mark->found = place;
            place = other;
        }
        if (!lab_place_exists(mark->cell)) {
            mark->cell = place;
            self->digit = cells[i];
        }
    }
}

static LabMarkKind name_wrong_cell(const LabMarkCase *self)
{
    if (self->digit == BALL)
        return LAB_MARK_TRAIL;
    if (self->seen == 0)
        return LAB_MARK_WRONG_BOARD;
    return self->digit == 0 && lab_move_leads_to(&self->last, self->mark.cell)
               ? LAB_MARK_PEG_WIPED
               : LAB_MARK_BOARD_CHANGED;
}

static gboolean follow_grid(const LabGrid *grid, gpointer data)
{
    LabMarkCase *self = data;
    LabMark *mark = &self->mark;
    if (!grid->cells) {
        if (grid->rows * grid->columns > self->odd.rows * self->odd.columns)
            self->odd = *grid;
        return TRUE;
    }

    self->has_grids = TRUE;
    read_grid(self, grid->cells);
    const gboolean has_ball = lab_place_exists(mark->found);
    if (lab_place_exists(mark->cell)) {
        mark->kind = name_wrong_cell(self);
    } else if (has_ball && lab_move_leads_to(&self->due, mark->found)) {
        self->seen++;
        self->last = self->due;
        self->repeated = FALSE;
        self->odd = (LabGrid){0};
        mark->from = mark->found;
        look_ahead(self);
    } else if (lab_move_leads_to(&self->last, mark->found)) {
        self->repeated = TRUE; /* or, with both nowhere, the bare board before the start */
    } else {
        lab_mark_name_wrong_move(self);
    }
    if (mark->kind != LAB_MARK_MATCH)
        mark->line = grid->line;
    return mark->kind == LAB_MARK_MATCH;
}

/* For an output in which no grid was wrong. */
static void judge_end(LabMarkCase *self)
{
    LabMark *mark = &self->mark;
    mark->found = LAB_NOWHERE;
    if (self->seen > lab_drop_last(self->drop)) {
        mark->move = self->seen - 1;
        mark->from = mark->expected = LAB_NOWHERE;
    } else if (self->seen > 0) {
        mark->kind = LAB_MARK_STOPPED_EARLY;
        mark->rule = self->due.rule;
    } else {
        mark->kind = self->has_grids ? LAB_MARK_NO_BALL : LAB_MARK_NO_GRIDS;
    }
}

/* Digits in another shape are only text, until a grid is missed where they stand. A few rows at the
 * very end are a grid that was cut off. */
static void blame_odd_grid(LabMarkCase *self)
{
    const LabMarkKind kind = self->mark.kind;
    const gsize rows = (gsize)self->board->rows, columns = (gsize)self->board->columns;
    const gboolean cut_off = self->odd.columns == columns && self->odd.rows < rows;
    const gboolean like_board = self->odd.columns == columns || self->odd.rows == rows;
    if (self->odd.rows > 0 &&
        (kind == LAB_MARK_NO_GRIDS || (kind == LAB_MARK_NO_BALL && self->seen == 0) ||
         (like_board &&
          (kind == LAB_MARK_NOT_PRINTED || (kind == LAB_MARK_STOPPED_EARLY && !cut_off))))) {
        self->mark.kind = LAB_MARK_WRONG_SIZE;
        self->mark.rule = LAB_RULE_START;
        self->mark.line = self->odd.line;
        self->mark.found = LAB_NOWHERE;
    }
}

/* Whether the rest of an output that passes the limit can be left unread. A ball that never lands
 * keeps many a right program printing for ever. */
static gboolean is_settled(const LabMarkCase *self)
{
    const LabEnding ending = self->drop->ending;
    return self->mark.kind != LAB_MARK_MATCH ||
           (self->seen > lab_drop_last(self->drop) &&
            (ending == LAB_ENDING_TRAPPED || ending == LAB_ENDING_RESTING));
}

static LabMark *fail(GError **error, const char *message)
{
    g_set_error_literal(error, LAB_ERROR, LAB_ERROR_FILE, message);
    return NULL;
}

LabMark *lab_mark_text(const LabBoard *board, const LabDrop *drop, const char *text, gsize length,
                       GError **error)
{
    const gboolean too_long = length > LAB_OUTPUT_MOST_BYTES;
    g_autofree char *converted = NULL;
    length = MIN(length, LAB_OUTPUT_MOST_BYTES);
    if (lab_begins_as_utf16(text, length)) {
        gsize used = 0; /* asking for it lets the text end in the middle of a character */
        converted = g_convert(text, (gssize)length, "UTF-8", "UTF-16", &used, &length, NULL);
        text = converted;
        if (!text)
            return fail(error, _("This file begins as UTF-16, but does not go on so."));
    }

    LabMarkCase self = {.board = board,
                        .drop = drop,
                        .mark = {.from = LAB_NOWHERE, .found = LAB_NOWHERE, .cell = LAB_NOWHERE},
                        .last = {-1, -1, 0, LAB_RULE_START}};
    look_ahead(&self);
    lab_grids_foreach(board, text, length, follow_grid, &self);
    if (!self.has_grids && memchr(text, '\0', length))
        return fail(error, _("This is not a text file. Save the output as plain text."));
    if (too_long && !is_settled(&self)) {
        g_set_error(error, LAB_ERROR, LAB_ERROR_FILE,
                    _("This output passes the limit of %d MiB. The program may never end."),
                    LAB_OUTPUT_MOST_BYTES >> 20);
        return NULL;
    }

    if (self.mark.kind == LAB_MARK_MATCH)
        judge_end(&self);
    blame_odd_grid(&self);
    self.mark.sentence = lab_mark_describe(&self);
    return g_memdup2(&self.mark, sizeof self.mark);
}

LabMark *lab_mark_read(const LabBoard *board, const LabDrop *drop, GInputStream *stream,
                       GError **error)
{
    g_autofree char *text = g_malloc(LAB_OUTPUT_MOST_BYTES + 1);
    g_autoptr(GError) cause = NULL;
    gsize length = 0;
    return g_input_stream_read_all(stream, text, LAB_OUTPUT_MOST_BYTES + 1, &length, NULL, &cause)
               ? lab_mark_text(board, drop, text, length, error)
               : fail(error, cause->message);
}

LabMark *lab_mark_load(const LabBoard *board, const LabDrop *drop, GFile *file, GError **error)
{
    g_autoptr(GError) cause = NULL;
    g_autoptr(GFileInputStream) stream = g_file_read(file, NULL, &cause);
    return stream ? lab_mark_read(board, drop, G_INPUT_STREAM(stream), error)
                  : fail(error, cause->message);
}

void lab_mark_free(LabMark *mark)
{
    g_free(mark->sentence);
    g_free(mark);
}
