#include "draw/cells.h"

#include "draw/layer.h"

#include <math.h>
#include <string.h>

enum {
    MOST_RUNS = 50000 /* rectangles in an export; more become an image */
};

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

/* Cells of one shade, side by side. */
typedef struct {
    int x, y, length;
    guint8 shade;
} Run;

static int compare_shades(gconstpointer one, gconstpointer other)
{
    return ((const Run *)one)->shade - ((const Run *)other)->shade;
}

static const guint8 *line_of(cairo_surface_t *mask, int y)
{
    return cairo_image_surface_get_data(mask) + (ptrdiff_t)y * cairo_image_surface_get_stride(mask);
}

/* Draws nothing, and returns FALSE, if there are too many. */
static gboolean fill_runs(LabCanvas *canvas, cairo_surface_t *mask, LabColour colour)
{
    const int width = cairo_image_surface_get_width(mask);
    g_autoptr(GArray) found = g_array_new(FALSE, FALSE, sizeof(Run));

    for (int y = 0; y < cairo_image_surface_get_height(mask); y++) {
        const guint8 *line = line_of(mask, y);
        for (int x = 0, end = 0; x < width; x = end) {
            while (end < width && line[end] == line[x])
                end++;
            if (line[x] > 0)
                g_array_append_vals(found, &(Run){x, y, end - x, line[x]}, 1);
        }
        if (found->len > MOST_RUNS)
            return FALSE;
    }
    /* One path for each shade, so that no seam shows between its rows. */
    g_array_sort(found, compare_shades);
    for (guint i = 0; i < found->len; i++) {
        const Run *run = &g_array_index(found, Run, i);
        cairo_rectangle(canvas->cr, run->x, run->y, run->length, 1);
        if (i + 1 == found->len || run[1].shade != run->shade)
            lab_canvas_fill(canvas, colour, run->shade / 255.0);
    }
    return TRUE;
}

static void paint_pixels(LabCanvas *canvas, cairo_surface_t *mask, LabColour colour)
{
    cairo_pattern_t *pattern = cairo_pattern_create_for_surface(mask);
    cairo_pattern_set_filter(pattern, CAIRO_FILTER_NEAREST);
    lab_canvas_colour(canvas, colour, 1);
    cairo_mask(canvas->cr, pattern);
    cairo_pattern_destroy(pattern);
}

/* A viewer of SVG blurs an image that it has to enlarge, so it gets one that is large already.
 * It is in colour, because cairo misplaces a mask in SVG. */
static void paint_enlarged(LabCanvas *canvas, cairo_surface_t *mask, LabColour colour)
{
    double across = canvas->look.scale, down = canvas->look.scale;
    cairo_user_to_device_distance(canvas->cr, &across, &down);
    across = fmax(1, round(across));
    down = fmax(1, round(down));

    LabCanvas large = {.cr = lab_image_begin(CAIRO_FORMAT_ARGB32,
                                             across * cairo_image_surface_get_width(mask),
                                             down * cairo_image_surface_get_height(mask), 1)};
    cairo_scale(large.cr, across, down);
    paint_pixels(&large, mask, colour);
    cairo_save(canvas->cr);
    cairo_scale(canvas->cr, 1 / across, 1 / down);
    cairo_set_source_surface(canvas->cr, cairo_get_target(large.cr), 0, 0);
    cairo_pattern_set_filter(cairo_get_source(canvas->cr), CAIRO_FILTER_NEAREST);
    cairo_paint(canvas->cr);
    cairo_restore(canvas->cr);
    cairo_destroy(large.cr);
}

void lab_cells_paint_mask(LabCanvas *canvas, cairo_surface_t *mask, LabColour colour)
{
    if (!canvas->look.is_export)
        paint_pixels(canvas, mask, colour);
    else if (!fill_runs(canvas, mask, colour))
        paint_enlarged(canvas, mask, colour);
}

void lab_cells_draw(LabCanvas *canvas, const LabCells *cells, LabBox box, LabColour colour)
{
    if (cells->rows < 1 || cells->columns < 1 || box.width < 1e-3 || box.height < 1e-3)
        return;

    const int across = cells_in_pixel(cells->columns, box.width, canvas->look.scale);
    const int down = cells_in_pixel(cells->rows, box.height, canvas->look.scale);
    cairo_surface_t *mask = new_mask(cells, across, down);

    cairo_save(canvas->cr);
    cairo_translate(canvas->cr, box.x, box.y);
    cairo_scale(canvas->cr, box.width / cells->columns * across, box.height / cells->rows * down);
    lab_cells_paint_mask(canvas, mask, colour);
    cairo_restore(canvas->cr);
    cairo_surface_destroy(mask);
}
