/* The part of a board's picture that does not move: cells, pegs and the numbers around them. */
#pragma once

#include "board/viewport.h"

/* The part of the canvas that is left for cells once the numbers have their room. */
LabBox lab_pegs_area(const LabBoard *board, double width, double height, double em);

/* The part of the canvas that the cells in view cover. */
LabBox lab_pegs_visible(const LabViewport *view);

void lab_pegs_draw(LabCanvas *canvas, const LabBoard *board, const LabViewport *view);
