#include "board/viewport.h"

#include <math.h>

#define SMALLEST_FITTED_CELL 9.0
#define SCROLLED_CELL 22.0
#define LARGEST_ZOOMED_CELL 120.0

/* The size of a cell at which the whole board is in view. */
static double fitting_cell(const LabViewport *view)
{
    /* A board of very few cells does not fill the view with one giant ball. */
    const double cell =
        fmin(view->area.width / MAX(view->columns, 4), view->area.height / MAX(view->rows, 4));
    return cell > SMALLEST_FITTED_CELL ? floor(cell) : cell;
}

void lab_viewport_place(LabViewport *view, LabBox area)
{
    view->area = area;
    const double fitting = fitting_cell(view);
    if (view->zoom > 0)
        view->cell = fmax(view->zoom, fitting);
    else
        view->cell = fitting < SMALLEST_FITTED_CELL ? SCROLLED_CELL : fitting;
    lab_viewport_scroll_to(view, view->scroll_x, view->scroll_y);
}

void lab_viewport_zoom(LabViewport *view, double factor, double x, double y)
{
    const double column = lab_viewport_column(view, x), row = lab_viewport_row(view, y);
    const double cell = fmin(view->cell * factor, LARGEST_ZOOMED_CELL);
    /* Zoomed right out, the board stays fitted when the window changes size. */
    view->zoom = cell <= fitting_cell(view)    ? G_MINDOUBLE
                 : cell > SMALLEST_FITTED_CELL ? round(cell)
                                               : cell;
    lab_viewport_place(view, view->area);
    lab_viewport_scroll_to(view, column * view->cell - (x - view->area.x),
                           row * view->cell - (y - view->area.y));
}

void lab_viewport_scroll_to(LabViewport *view, double x, double y)
{
    view->scroll_x = round(fmax(0, fmin(x, view->columns * view->cell - view->area.width)));
    view->scroll_y = round(fmax(0, fmin(y, view->rows * view->cell - view->area.height)));
}

static double scroll_to_show(double scroll, double position, double cell, double extent,
                             double room)
{
    const double margin = fmin(room, (extent - cell) / 2);
    return fmax(position + cell + margin - extent, fmin(scroll, position - margin));
}

void lab_viewport_reveal(LabViewport *view, double row, double column)
{
    lab_viewport_scroll_to(view,
                           scroll_to_show(view->scroll_x, column * view->cell, view->cell,
                                          view->area.width, view->area.width / 8),
                           scroll_to_show(view->scroll_y, row * view->cell, view->cell,
                                          view->area.height, view->area.height / 3));
}

double lab_viewport_x(const LabViewport *view, double column)
{
    const double spare = fmax(0, view->area.width - view->columns * view->cell);
    return view->area.x + round(spare / 2) - view->scroll_x + column * view->cell;
}

double lab_viewport_y(const LabViewport *view, double row)
{
    const double spare = fmax(0, view->area.height - view->rows * view->cell);
    return view->area.y + round(spare / 2) - view->scroll_y + row * view->cell;
}

double lab_viewport_column(const LabViewport *view, double x)
{
    return (x - lab_viewport_x(view, 0)) / view->cell;
}

double lab_viewport_row(const LabViewport *view, double y)
{
    return (y - lab_viewport_y(view, 0)) / view->cell;
}
