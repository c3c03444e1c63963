/* A grid of pegs. Rows and columns count from 0, top left. */
#pragma once

#include <glib.h>
#include <string.h>

enum {
    LAB_BOARD_MOST = 2000 /* rows, and columns */
};

typedef struct {
    int rows, columns;
    guint8 cells[]; /* row by row: 1 for a peg, 0 for an open cell */
} LabBoard;

static inline LabBoard *lab_board_new(int rows, int columns)
{
    LabBoard *board = g_malloc0(sizeof *board + (gsize)rows * (gsize)columns);
    board->rows = rows;
    board->columns = columns;
    return board;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LabBoard, g_free)

static inline gsize lab_board_size(const LabBoard *board)
{
    return (gsize)board->rows * (gsize)board->columns;
}

static inline LabBoard *lab_board_copy(const LabBoard *board)
{
    return g_memdup2(board, sizeof *board + lab_board_size(board));
}

static inline gboolean lab_board_equal(const LabBoard *one, const LabBoard *other)
{
    return one->rows == other->rows && one->columns == other->columns &&
           memcmp(one->cells, other->cells, lab_board_size(one)) == 0;
}

static inline gboolean lab_board_contains(const LabBoard *board, int row, int column)
{
    return row >= 0 && row < board->rows && column >= 0 && column < board->columns;
}

/* The walls are not pegs. */
static inline gboolean lab_board_is_peg(const LabBoard *board, int row, int column)
{
    return lab_board_contains(board, row, column) && board->cells[row * board->columns + column];
}
