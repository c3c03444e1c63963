#include "board/paths.h"

#include "board/pegs.h"
#include "core/format.h"

#include <math.h>

#define SMALLEST_LINED_CELL 5.0
#define SMALLEST_LABELLED_CELL 20.0

typedef struct {
    cairo_t *cr;
    const LabViewport *view;
    double width;
} Brush;

static LabColour path_colour(const LabCanvas *canvas)
{
    return lab_colour_mix(canvas->look.palette->accent, canvas->look.palette->card, 0.45);
}

/* A rectangle on whole pixels, which cairo fills far faster than it strokes a line. */
static void add_stretch(LabPlace from, LabPlace to, gpointer data)
{
    const Brush *brush = data;
    const double left = round(lab_viewport_x(brush->view, from.column + 0.5) - brush->width / 2);
    const double top = round(lab_viewport_y(brush->view, from.row + 0.5) - brush->width / 2);
    const double right = round(lab_viewport_x(brush->view, to.column + 0.5) + brush->width / 2);
    const double bottom = round(lab_viewport_y(brush->view, to.row + 0.5) + brush->width / 2);
    cairo_rectangle(brush->cr, left, top, right - left, bottom - top);
    cairo_fill(brush->cr);
}

static void draw_lines(LabCanvas *canvas, const LabAllDrops *paths, const LabViewport *view)
{
    const LabSpan rows = lab_pegs_rows(view), columns = lab_pegs_columns(view);
    Brush brush = {canvas->cr, view, round(0.07 * view->cell + 1)};
    lab_canvas_colour(canvas, path_colour(canvas), 1);
    lab_all_drops_foreach_stretch(paths, (LabPlace){rows.first, columns.first},
                                  (LabPlace){rows.end - 1, columns.end - 1}, add_stretch, &brush);
}

static LabColour end_colour(const LabCanvas *canvas, const LabDropEnd *end)
{
    /* Grey, or one of three colours that are not the pegs' blue. */
    return canvas->look.palette
        ->series[end->ending == LAB_ENDING_LANDED ? 1 + end->place.column % 3 : 4];
}

/* A disc for a ball that landed, and a square for one that did not. A start is hollow. */
static void draw_marker(LabCanvas *canvas, const LabViewport *view, const LabDropEnd *end,
                        gboolean is_start, const char *label)
{
    const LabPalette *palette = canvas->look.palette;
    const LabPlace place = is_start ? (LabPlace){0, end->start} : end->place;
    const double radius = label ? CLAMP(0.27 * view->cell, 9.5, 28) : fmax(1.5, 0.36 * view->cell);
    const double x = lab_viewport_x(view, place.column + 0.5),
                 y = lab_viewport_y(view, place.row + 0.5);
    const double half = round(0.9 * radius);
    const LabBox square = {round(x) - half, round(y) - half, 2 * half, 2 * half};

    if (view->cell < SMALLEST_LINED_CELL)
        cairo_rectangle(canvas->cr, square.x, square.y, square.width, square.height);
    else if (end->ending == LAB_ENDING_LANDED)
        lab_canvas_circle(canvas, x, y, radius);
    else
        lab_canvas_rounded(canvas, square, radius / 4);
    if (!label) {
        lab_canvas_fill(canvas, end_colour(canvas, end), 1);
        return;
    }
    lab_canvas_colour(canvas, is_start ? palette->paper : end_colour(canvas, end), 1);
    cairo_fill_preserve(canvas->cr);
    lab_canvas_stroke(canvas, end_colour(canvas, end), 1, fmax(1.5, radius / 8));

    const double size = radius * fmin(1.1, 2.7 / fmax(1, (double)g_utf8_strlen(label, -1)));
    if (size >= 8)
        lab_canvas_text(canvas,
                        &(LabTextStyle){size, TRUE, is_start ? palette->ink : LAB_WHITE, 0.5, 0.5},
                        x, y, label);
}

static void draw_markers(LabCanvas *canvas, const LabAllDrops *paths, const LabViewport *view)
{
    const gboolean labelled = view->cell >= SMALLEST_LABELLED_CELL;
    const LabDropEnd *ends = (const LabDropEnd *)paths->ends->data;
    g_autoptr(GHashTable) arrivals = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < paths->ends->len; i++) {
        gpointer cell = GINT_TO_POINTER(ends[i].place.row * paths->columns + ends[i].place.column);
        g_hash_table_insert(
            arrivals, cell,
            GINT_TO_POINTER(GPOINTER_TO_INT(g_hash_table_lookup(arrivals, cell)) + 1));
        if (lab_pegs_shows(view, 0, ends[i].start))
            draw_marker(canvas, view, &ends[i], TRUE,
                        !labelled ? NULL
                        : ends[i].ending == LAB_ENDING_LANDED
                            ? lab_text("%d", ends[i].place.column).text
                            : "–");
    }
    for (guint i = 0; i < paths->ends->len; i++) {
        const LabPlace place = ends[i].place;
        gpointer cell = GINT_TO_POINTER(place.row * paths->columns + place.column);
        const int balls = GPOINTER_TO_INT(g_hash_table_lookup(arrivals, cell));
        if (g_hash_table_remove(arrivals, cell) && lab_pegs_shows(view, place.row, place.column))
            draw_marker(canvas, view, &ends[i], FALSE,
                        !labelled                             ? NULL
                        : balls > 1                           ? lab_text("×%d", balls).text
                        : ends[i].ending == LAB_ENDING_LANDED ? ""
                                                              : "–");
    }
}

void lab_paths_draw(LabCanvas *canvas, const LabAllDrops *paths, const LabViewport *view)
{
    const LabBox box = lab_pegs_visible(view);
    cairo_save(canvas->cr);
    cairo_rectangle(canvas->cr, box.x, box.y, ceil(box.width), ceil(box.height));
    cairo_clip(canvas->cr);
    if (view->cell >= SMALLEST_LINED_CELL)
        draw_lines(canvas, paths, view);
    else
        lab_pegs_draw_pixels(canvas, paths->exits, view, canvas->look.palette->accent, 0.6);
    draw_markers(canvas, paths, view);
    cairo_restore(canvas->cr);
}
