#include "draw/grid.h"

#include <math.h>

LabGrid lab_grid_fit(LabBox box, guint count, double aspect, double widest)
{
    guint columns = count, rows = 1;
    double width = 0;
    for (guint tried = 1; tried <= count; tried++) {
        const guint across = (count + tried - 1) / tried;
        const double fits = fmin(widest, fmin(box.width / across, aspect * box.height / tried));
        if (fits > width) {
            width = fits;
            columns = across;
            rows = tried;
        }
    }
    width = fmax(width, 0.01);
    const double height = width / aspect;
    return (LabGrid){{box.x + (box.width - columns * width) / 2,
                      box.y + (box.height - rows * height) / 2, width, height},
                     columns,
                     count};
}

LabBox lab_grid_cell(const LabGrid *grid, guint index)
{
    const guint row = index / grid->columns;
    LabBox cell = grid->first;
    cell.x += index % grid->columns * cell.width;
    cell.y += row * cell.height;
    return cell;
}

int lab_grid_index_at(const LabGrid *grid, double x, double y)
{
    const double column = floor((x - grid->first.x) / grid->first.width),
                 row = floor((y - grid->first.y) / grid->first.height);
    const double index = row * grid->columns + column;
    return column >= 0 && column < grid->columns && row >= 0 && index < grid->count ? (int)index
                                                                                    : -1;
}

void lab_grid_add_tile(LabCanvas *canvas, LabBox cell)
{
    const double gap = cell.width < 4 ? 0 : ceil(cell.width / 12);
    const double left = round(cell.x), top = round(cell.y);
    cairo_rectangle(canvas->cr, left, top, round(cell.x + cell.width) - left - gap,
                    round(cell.y + cell.height) - top - gap);
}

int lab_elided_index(guint count, guint most, guint place)
{
    if (count <= most || place + 3 < most)
        return (int)place;
    return place + 3 == most ? -1 : (int)(count - most + place);
}

void lab_draw_dots(LabCanvas *canvas, LabBox box, gboolean across)
{
    const double pitch = fmin(0.4 * canvas->look.em, (across ? box.width : box.height) / 4);
    for (int dot = -1; dot <= 1; dot++)
        lab_canvas_circle(canvas, box.x + box.width / 2 + (across ? dot * pitch : 0),
                          box.y + box.height / 2 + (across ? 0 : dot * pitch), 0.27 * pitch);
    lab_canvas_fill(canvas, canvas->look.palette->muted, 1);
}
