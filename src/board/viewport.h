/* Which part of a board is in view, and how large. */
#pragma once

#include "board/board.h"
#include "draw/canvas.h"

typedef struct {
    int rows, columns;
    LabBox area; /* of the canvas, beside and below the numbers */
    double zoom; /* the size of a cell that was asked for; 0 until the user zooms */
    double cell; /* the size of a cell */
    double scroll_x, scroll_y;
} LabViewport;

/* Fits the viewport to an area. A board that would be too small to follow starts zoomed in. */
void lab_viewport_place(LabViewport *view, LabBox area);

/* Keeps the point x, y of the canvas where it is. */
void lab_viewport_zoom(LabViewport *view, double factor, double x, double y);

void lab_viewport_scroll_to(LabViewport *view, double x, double y);

/* Scrolls as little as it takes to show this place, with some room around it. */
void lab_viewport_reveal(LabViewport *view, double row, double column);

/* The canvas position of the left or top edge of a column or row, and the reverse. */
double lab_viewport_x(const LabViewport *view, double column);
double lab_viewport_y(const LabViewport *view, double row);
double lab_viewport_column(const LabViewport *view, double x);
double lab_viewport_row(const LabViewport *view, double y);
