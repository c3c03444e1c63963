#include "board/editor.h"

#include <math.h>
#include <stdlib.h>

/* Applying a step turns it into its own reverse. */
typedef struct {
    GArray *flips; /* of guint32 cell numbers, or NULL for a change to the whole board */
    guint8 *bits;  /* the other board */
    int rows, columns;
} Step;

typedef enum {
    NOTHING,
    STROKE,
    RESIZE
} Unfinished;

struct LabEditor {
    LabBoard *board, *saved;
    GArray *steps;
    guint done;
    gsize bytes;
    Unfinished unfinished; /* what the last step may still take more of */
};

static gsize packed_size(int rows, int columns)
{
    return (gsize)rows * (gsize)columns / 8 + 1;
}

static gsize size_of(const Step *step)
{
    return sizeof *step + (step->flips ? step->flips->len * sizeof(guint32)
                                       : packed_size(step->rows, step->columns));
}

static Step pack(const LabBoard *board)
{
    guint8 *bits = g_malloc0(packed_size(board->rows, board->columns));
    for (gsize i = 0, end = lab_board_size(board); i < end; i++)
        bits[i / 8] |= (guint8)(board->cells[i] << i % 8);
    return (Step){.bits = bits, .rows = board->rows, .columns = board->columns};
}

static LabBoard *unpack(const Step *step)
{
    LabBoard *board = lab_board_new(step->rows, step->columns);
    const guint8 *bits = step->bits;
    for (gsize i = 0, end = lab_board_size(board); i < end; i++)
        board->cells[i] = (bits[i / 8] >> i % 8) & 1;
    return board;
}

static void clear_step(gpointer data)
{
    Step *step = data;
    g_clear_pointer(&step->flips, g_array_unref);
    g_free(step->bits);
}

static Step *step_at(const LabEditor *editor, guint index)
{
    return &g_array_index(editor->steps, Step, index);
}

static void forget(LabEditor *editor, guint index)
{
    editor->bytes -= size_of(step_at(editor, index));
    editor->done -= index < editor->done;
    g_array_remove_index(editor->steps, index);
}

static void add_step(LabEditor *editor, Step step)
{
    while (lab_editor_can_redo(editor))
        forget(editor, editor->steps->len - 1);
    editor->bytes += size_of(&step);
    while (editor->bytes > LAB_EDITOR_MOST_BYTES)
        forget(editor, 0);
    g_array_append_val(editor->steps, step);
    editor->done++;
}

static void apply(LabEditor *editor, Step *step)
{
    editor->unfinished = NOTHING;
    if (step->flips) {
        for (guint i = 0; i < step->flips->len; i++)
            editor->board->cells[g_array_index(step->flips, guint32, i)] ^= 1;
        return;
    }
    g_autoptr(LabBoard) earlier = editor->board;
    editor->board = unpack(step);
    editor->bytes -= size_of(step);
    clear_step(step);
    *step = pack(earlier);
    editor->bytes += size_of(step);
}

LabEditor *lab_editor_new(LabBoard *board)
{
    LabEditor *editor = g_new0(LabEditor, 1);
    editor->board = board;
    editor->saved = lab_board_copy(board);
    editor->steps = g_array_new(FALSE, FALSE, sizeof(Step));
    g_array_set_clear_func(editor->steps, clear_step);
    return editor;
}

void lab_editor_free(LabEditor *editor)
{
    g_array_unref(editor->steps);
    g_free(editor->board);
    g_free(editor->saved);
    g_free(editor);
}

const LabBoard *lab_editor_board(const LabEditor *editor)
{
    return editor->board;
}

static gboolean set_cell(LabEditor *editor, int row, int column, gboolean peg)
{
    LabBoard *board = editor->board;
    if (!lab_board_contains(board, row, column) || lab_board_is_peg(board, row, column) == peg)
        return FALSE;
    if (editor->unfinished != STROKE)
        add_step(editor, (Step){.flips = g_array_new(FALSE, FALSE, sizeof(guint32))});

    const guint32 cell = (guint32)(row * board->columns + column);
    editor->unfinished = STROKE;
    g_array_append_val(step_at(editor, editor->done - 1)->flips, cell);
    editor->bytes += sizeof cell;
    board->cells[cell] ^= 1;
    return TRUE;
}

gboolean lab_editor_draw(LabEditor *editor, LabPlace from, LabPlace to, gboolean peg)
{
    const int down = to.row - from.row, across = to.column - from.column;
    const int length = MAX(abs(down), abs(across));
    gboolean changed = FALSE;
    for (int i = 0; i <= length; i++) {
        const double part = (double)i / MAX(length, 1);
        changed |= set_cell(editor, from.row + (int)lround(part * down),
                            from.column + (int)lround(part * across), peg);
    }
    return changed;
}

void lab_editor_end_stroke(LabEditor *editor)
{
    if (editor->unfinished == STROKE)
        editor->unfinished = NOTHING;
}

static void swap_in(LabEditor *editor, LabBoard *board, Unfinished unfinished)
{
    g_autoptr(LabBoard) earlier = editor->board;
    editor->board = board;
    if (lab_board_equal(earlier, board))
        return;
    add_step(editor, pack(earlier));
    editor->unfinished = unfinished;
}

void lab_editor_replace(LabEditor *editor, LabBoard *board)
{
    swap_in(editor, board, NOTHING);
}

static int count_pegs(const LabBoard *board)
{
    int pegs = 0;
    for (gsize i = 0, end = lab_board_size(board); i < end; i++)
        pegs += board->cells[i];
    return pegs;
}

int lab_editor_resize(LabEditor *editor, int rows, int columns)
{
    if (editor->unfinished == RESIZE) {
        lab_editor_undo(editor);
        forget(editor, editor->done);
    }
    const LabBoard *earlier = editor->board;
    LabBoard *board = lab_board_new(rows, columns);
    for (gsize row = 0; row < (gsize)MIN(rows, earlier->rows); row++)
        memcpy(&board->cells[row * (gsize)columns], &earlier->cells[row * (gsize)earlier->columns],
               (gsize)MIN(columns, earlier->columns));

    const int cut_off = count_pegs(earlier) - count_pegs(board);
    swap_in(editor, board, RESIZE);
    return cut_off;
}

gboolean lab_editor_can_undo(const LabEditor *editor)
{
    return editor->done > 0;
}

gboolean lab_editor_can_redo(const LabEditor *editor)
{
    return editor->done < editor->steps->len;
}

void lab_editor_undo(LabEditor *editor)
{
    if (lab_editor_can_undo(editor))
        apply(editor, step_at(editor, --editor->done));
}

void lab_editor_redo(LabEditor *editor)
{
    if (lab_editor_can_redo(editor))
        apply(editor, step_at(editor, editor->done++));
}

void lab_editor_set_saved(LabEditor *editor, LabBoard *saved)
{
    g_free(editor->saved);
    editor->saved = saved;
    editor->unfinished = NOTHING; /* so that undo can come back to what was saved */
}

gboolean lab_editor_is_modified(const LabEditor *editor)
{
    return !lab_board_equal(editor->board, editor->saved);
}
