#include "board/pegs.h"

#include "core/format.h"
#include "draw/axis.h"
#include "draw/cells.h"
#include "draw/layer.h"

#include <math.h>
#include <string.h>

#define SMALLEST_ROUND_CELL 8.0
#define DIGIT_WIDTH 0.62 /* ems */

static double number_width(int count, double size)
{
    return (double)strlen(lab_text("%d", count - 1).text) * DIGIT_WIDTH * size;
}

LabBox lab_pegs_area(const LabBoard *board, double width, double height, double em)
{
    const double left = round(number_width(board->rows, em) + 1.3 * em), top = round(2.2 * em);
    return (LabBox){left, top, fmax(1, width - left - round(1.2 * em)),
                    fmax(1, height - top - round(em))};
}

LabBox lab_pegs_visible(const LabViewport *view)
{
    return (LabBox){fmax(view->area.x, lab_viewport_x(view, 0)),
                    fmax(view->area.y, lab_viewport_y(view, 0)),
                    fmin(view->area.width, view->columns * view->cell),
                    fmin(view->area.height, view->rows * view->cell)};
}

static LabSpan span(double from, double to, int count)
{
    return (LabSpan){(int)fmax(0, floor(from)), (int)fmin(count, ceil(to))};
}

LabSpan lab_pegs_rows(const LabViewport *view)
{
    const LabBox box = lab_pegs_visible(view);
    return span(lab_viewport_row(view, box.y), lab_viewport_row(view, box.y + box.height),
                view->rows);
}

LabSpan lab_pegs_columns(const LabViewport *view)
{
    const LabBox box = lab_pegs_visible(view);
    return span(lab_viewport_column(view, box.x), lab_viewport_column(view, box.x + box.width),
                view->columns);
}

gboolean lab_pegs_shows(const LabViewport *view, int row, int column)
{
    const LabSpan rows = lab_pegs_rows(view), columns = lab_pegs_columns(view);
    return row >= rows.first && row < rows.end && column >= columns.first && column < columns.end;
}

static LabColour peg_colour(const LabCanvas *canvas)
{
    return lab_colour_mix(canvas->look.palette->data, canvas->look.palette->series[0], 0.6);
}

static void draw_peg(LabCanvas *canvas, double x, double y, double cell)
{
    lab_canvas_circle(canvas, x + 0.52 * cell, y + 0.55 * cell, 0.34 * cell);
    lab_canvas_fill(canvas, LAB_BLACK, 0.15);
    lab_canvas_sphere(canvas, x + cell / 2, y + cell / 2, 0.34 * cell, peg_colour(canvas));
}

/* On screen one peg is drawn and stamped, since thousands can be in view while the board scrolls.
 */
static void draw_round_pegs(LabCanvas *canvas, const LabBoard *board, const LabViewport *view,
                            LabSpan rows, LabSpan columns)
{
    const double cell = view->cell;
    LabCanvas peg = {.cr = lab_image_begin(CAIRO_FORMAT_ARGB32, cell, cell, canvas->look.scale),
                     .look = canvas->look};
    draw_peg(&peg, 0, 0, cell);

    for (int row = rows.first; row < rows.end; row++) {
        for (int column = columns.first; column < columns.end; column++) {
            if (!lab_board_is_peg(board, row, column))
                continue;
            const double x = round(lab_viewport_x(view, column)),
                         y = round(lab_viewport_y(view, row));
            if (canvas->look.is_export) {
                draw_peg(canvas, x, y, cell);
            } else {
                cairo_set_source_surface(canvas->cr, cairo_get_target(peg.cr), x, y);
                cairo_paint(canvas->cr);
            }
        }
    }
    cairo_destroy(peg.cr);
}

/* Zoomed far out, a cell is a pixel of an image. Where cells are smaller than the screen's pixels,
 * a square of them is, and the share that is set gives the shade. */
void lab_pegs_draw_pixels(LabCanvas *canvas, const guint8 *cells, const LabViewport *view,
                          LabColour colour, double least)
{
    const LabSpan rows = lab_pegs_rows(view), columns = lab_pegs_columns(view);
    const int merged = (int)ceil(1 / (view->cell * canvas->look.scale));
    const int width = (columns.end - columns.first + merged - 1) / merged;
    const int height = (rows.end - rows.first + merged - 1) / merged;
    const int faintest = (int)(255 * least);
    const float shade = (float)(255 - faintest) / (float)(merged * merged);
    cairo_surface_t *mask = cairo_image_surface_create(CAIRO_FORMAT_A8, width, height);
    g_autofree guint16 *counts = g_new(guint16, (gsize)width * (gsize)merged);

    for (int y = 0, row = rows.first; y < height; y++) {
        memset(counts, 0, sizeof *counts * (gsize)width * (gsize)merged);
        for (const int end = MIN(row + merged, rows.end); row < end; row++) {
            const guint8 *from = &cells[(ptrdiff_t)row * view->columns + columns.first];
            for (int i = 0; i < columns.end - columns.first; i++)
                counts[i] += from[i] != 0;
        }
        guint8 *line = cairo_image_surface_get_data(mask) +
                       (ptrdiff_t)y * cairo_image_surface_get_stride(mask);
        for (int x = 0; x < width; x++) {
            int sum = 0;
            for (int i = 0; i < merged; i++)
                sum += counts[x * merged + i];
            line[x] = (guint8)((sum > 0) * faintest + (int)(shade * (float)sum));
        }
    }
    cairo_surface_mark_dirty(mask);

    cairo_save(canvas->cr);
    cairo_translate(canvas->cr, lab_viewport_x(view, columns.first),
                    lab_viewport_y(view, rows.first));
    cairo_scale(canvas->cr, view->cell * merged, view->cell * merged);
    lab_cells_paint_mask(canvas, mask, colour);
    cairo_restore(canvas->cr);
    cairo_surface_destroy(mask);
}

static void draw_grid(LabCanvas *canvas, const LabViewport *view, LabBox box, LabSpan rows,
                      LabSpan columns)
{
    for (int row = rows.first + 1; row < rows.end; row++)
        cairo_rectangle(canvas->cr, box.x, round(lab_viewport_y(view, row)), box.width, 1);
    for (int column = columns.first + 1; column < columns.end; column++)
        cairo_rectangle(canvas->cr, round(lab_viewport_x(view, column)), box.y, 1, box.height);
    lab_canvas_fill(canvas, canvas->look.palette->grid, 1);
}

static void draw_numbers(LabCanvas *canvas, const LabViewport *view, LabBox box, LabSpan rows,
                         LabSpan columns)
{
    const double em = canvas->look.em;
    const LabTextStyle above = {CLAMP(view->cell / 2, 0.8 * em, 1.15 * em), TRUE,
                                canvas->look.palette->ink, 0.5, 1};
    const LabTextStyle beside = {0.85 * em, FALSE, canvas->look.palette->muted, 1, 0.5};
    const double widest =
        lab_canvas_measure(canvas, &above, lab_text("%d", columns.end - 1).text).width;
    const int every_column = (int)lab_round_step(fmax(1, (widest + 0.4 * em) / view->cell));
    const int every_row = (int)lab_round_step(fmax(1, 1.2 * em / view->cell));

    for (int column = columns.first; column < columns.end; column++) {
        const double x = lab_viewport_x(view, column + 0.5);
        if (column % every_column == 0 && x >= box.x && x <= box.x + box.width)
            lab_canvas_text(canvas, &above, x, box.y - 0.3 * em, lab_text("%d", column).text);
    }
    for (int row = rows.first; row < rows.end; row++) {
        const double y = lab_viewport_y(view, row + 0.5);
        if (row % every_row == 0 && y >= box.y && y <= box.y + box.height)
            lab_canvas_text(canvas, &beside, box.x - 0.6 * em, y, lab_text("%d", row).text);
    }
}

/* A side that is scrolled out of view stays open, to show that the board goes on. */
static void draw_walls(LabCanvas *canvas, const LabViewport *view, LabBox box)
{
    const double left = box.x - 1, right = box.x + box.width + 1, bottom = box.y + box.height + 1;
    if (view->scroll_x == 0)
        lab_canvas_line(canvas, left, box.y, left, bottom + 1);
    if (lab_viewport_x(view, view->columns) <= right)
        lab_canvas_line(canvas, right, box.y, right, bottom + 1);
    if (lab_viewport_y(view, view->rows) <= bottom)
        lab_canvas_line(canvas, left, bottom, right, bottom);
    lab_canvas_stroke(canvas, canvas->look.palette->muted, 1, 2);
}

void lab_pegs_draw(LabCanvas *canvas, const LabBoard *board, const LabViewport *view)
{
    const LabPalette *palette = canvas->look.palette;
    const LabBox box = lab_pegs_visible(view);
    const LabSpan rows = lab_pegs_rows(view), columns = lab_pegs_columns(view);

    cairo_save(canvas->cr);
    cairo_rectangle(canvas->cr, box.x, box.y, ceil(box.width), ceil(box.height));
    cairo_clip_preserve(canvas->cr);
    lab_canvas_fill(canvas, palette->card, 1);
    cairo_rectangle(canvas->cr, box.x, lab_viewport_y(view, board->rows - 1), box.width,
                    view->cell);
    lab_canvas_fill(canvas, palette->series[2], 0.14);
    if (view->cell >= SMALLEST_ROUND_CELL) {
        draw_grid(canvas, view, box, rows, columns);
        draw_round_pegs(canvas, board, view, rows, columns);
    } else {
        lab_pegs_draw_pixels(canvas, board->cells, view, peg_colour(canvas), 0.3);
    }
    cairo_restore(canvas->cr);

    draw_walls(canvas, view, box);
    draw_numbers(canvas, view, box, rows, columns);
}
