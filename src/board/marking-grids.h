/* Picks the grids out of a program's output, and passes over everything else. */
#pragma once

#include "board/board.h"

typedef struct {
    guint line; /* where it begins, from 1 */
    gsize rows, columns;
    const guint8 *cells; /* the digits' values, row by row; NULL unless it has the board's size */
} LabGrid;

/* Returns whether to go on. */
typedef gboolean (*LabGridFunc)(const LabGrid *grid, gpointer data);

/* The text is UTF-8, or any other encoding that agrees with ASCII. */
void lab_grids_foreach(const LabBoard *board, const char *text, gsize length, LabGridFunc func,
                       gpointer data);
