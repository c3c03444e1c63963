/* Equal cells in rows, as large as fit a box, and centred in it. */
#pragma once

#include "draw/canvas.h"

typedef struct {
    LabBox first; /* cell */
    guint columns, count;
} LabGrid;

/* `aspect` is a cell's width over its height. */
LabGrid lab_grid_fit(LabBox box, guint count, double aspect, double widest);

LabBox lab_grid_cell(const LabGrid *grid, guint index);

/* -1 outside the cells. */
int lab_grid_index_at(const LabGrid *grid, double x, double y);

/* Adds a box to the path on whole pixels, less a gap where there is room for one. A thousand of
 * these fill far faster than any other shape. */
void lab_grid_add_tile(LabCanvas *canvas, LabBox cell);

/* Of `count` things only `most` can be listed, so dots take the place of those before the last
 * two. Returns the thing at this place, or -1 for the dots. */
int lab_elided_index(guint count, guint most, guint place);

/* Three dots, across or down. */
void lab_draw_dots(LabCanvas *canvas, LabBox box, gboolean across);
