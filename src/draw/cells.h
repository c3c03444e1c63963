/* A grid of cells that are too many, or too small, to draw one by one. */
#pragma once

#include "draw/canvas.h"

typedef struct {
    const guint8 *first;
    gsize stride; /* from one row to the next */
    int rows, columns;
    guint8 full; /* the value of a cell that has the whole colour */
} LabCells;

/* Stretches the cells over the box. Where several share a pixel, their mean sets its shade. */
void lab_cells_draw(LabCanvas *canvas, const LabCells *cells, LabBox box, LabColour colour);

/* Paints each pixel of an A8 image as a square of one unit, with sharp edges in an export too. */
void lab_cells_paint_mask(LabCanvas *canvas, cairo_surface_t *mask, LabColour colour);
