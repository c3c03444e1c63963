#include "draw/cells.h"

#include <math.h>
#include <string.h>

static int cells_in_pixel(int count, double length, double scale)
{
    return (int)CLAMP(ceil(count / (length * scale)), 1, count);
}

static void add_row(guint32 *restrict sums, const guint8 *restrict row, int columns)
{
    for (int column = 0; column < columns; column++)
        sums[column] += row[column];
}

static cairo_surface_t *new_mask(const LabCells *cells, int across, int down)
{
    const int width = (cells->columns + across - 1) / across,
              height = (cells->rows + down - 1) / down;
    cairo_surface_t *mask = cairo_image_surface_create(CAIRO_FORMAT_A8, width, height);
    g_autofree guint32 *sums = g_new(guint32, (gsize)width * (gsize)across);
    const float gain = 255.0F / (float)(cells->full * across * down);

    for (int y = 0; y < height; y++) {
        guint8 *line = cairo_image_surface_get_data(mask) +
                       (ptrdiff_t)y * cairo_image_surface_get_stride(mask);

        memset(sums, 0, (gsize)width * (gsize)across * sizeof *sums);
        for (int row = y * down; row < MIN((y + 1) * down, cells->rows); row++)
            add_row(sums, cells->first + (gsize)row * cells->stride, cells->columns);
        for (int x = 0; x < width; x++) {
            guint32 sum = 0;
            for (int column = x * across; column < (x + 1) * across; column++)
                sum += sums[column];
            line[x] = (guint8)((float)sum * gain);
        }
    }
    cairo_surface_mark_dirty(mask);
    return mask;
}

void lab_cells_draw(LabCanvas *canvas, const LabCells *cells, LabBox box, LabColour colour)
{
    if (cells->rows < 1 || cells->columns < 1 || box.width < 1e-3 || box.height < 1e-3)
        return;

    const int across = cells_in_pixel(cells->columns, box.width, canvas->look.scale);
    const int down = cells_in_pixel(cells->rows, box.height, canvas->look.scale);
    cairo_surface_t *mask = new_mask(cells, across, down);
    cairo_pattern_t *pattern = cairo_pattern_create_for_surface(mask);

    cairo_pattern_set_filter(pattern, CAIRO_FILTER_NEAREST);
    cairo_save(canvas->cr);
    cairo_translate(canvas->cr, box.x, box.y);
    cairo_scale(canvas->cr, box.width / cells->columns * across, box.height / cells->rows * down);
    lab_canvas_colour(canvas, colour, 1);
    cairo_mask(canvas->cr, pattern);
    cairo_restore(canvas->cr);
    cairo_pattern_destroy(pattern);
    cairo_surface_destroy(mask);
}
