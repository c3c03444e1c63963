/* The part of a board's picture that does not move: cells, pegs and the numbers around them. */
#pragma once

#include "board/viewport.h"

typedef struct {
    int first, end;
} LabSpan;

/* The part of the canvas that is left for cells once the numbers have their room. */
LabBox lab_pegs_area(const LabBoard *board, double width, double height, double em);

/* The part of the canvas that the cells in view cover. */
LabBox lab_pegs_visible(const LabViewport *view);

/* The rows and columns of which any part is in view. */
LabSpan lab_pegs_rows(const LabViewport *view);
LabSpan lab_pegs_columns(const LabViewport *view);
gboolean lab_pegs_shows(const LabViewport *view, int row, int column);

/* Shades the cells that are not 0, for a view too small for shapes. A lone one gets at least
 * `least` of the colour. */
void lab_pegs_draw_pixels(LabCanvas *canvas, const guint8 *cells, const LabViewport *view,
                          LabColour colour, double least);

void lab_pegs_draw(LabCanvas *canvas, const LabBoard *board, const LabViewport *view);
