#include "board/mark-picture.h"

#include "board/pegs.h"
#include "core/i18n.h"

#include <math.h>

typedef struct {
    double x, y;
} Point;

guint lab_mark_moment(const LabMark *mark, const LabDrop *drop)
{
    const guint last = lab_drop_last(drop);
    const guint before = mark->kind == LAB_MARK_MATCH ? last : MAX(mark->move, 1) - 1;
    /* A trapped ball goes on between its last two places. */
    return before <= last ? before : last - (before - last) % 2;
}

static Point middle(const LabViewport *view, LabPlace place)
{
    return (Point){lab_viewport_x(view, place.column + 0.5), lab_viewport_y(view, place.row + 0.5)};
}

static double badge_radius(const LabViewport *view)
{
    return fmax(7, 0.24 * view->cell);
}

static void draw_arrow(LabCanvas *canvas, const LabViewport *view, Point from, Point to,
                       LabColour colour)
{
    const double start = 0.33 * view->cell, head = fmax(4, 0.13 * view->cell);
    const double end = hypot(to.x - from.x, to.y - from.y) - 1.1 * badge_radius(view);
    if (end - head <= start)
        return;
    cairo_save(canvas->cr);
    cairo_translate(canvas->cr, from.x, from.y);
    cairo_rotate(canvas->cr, atan2(to.y - from.y, to.x - from.x));
    lab_canvas_line(canvas, start, 0, end - head + 1, 0);
    lab_canvas_stroke(canvas, colour, 1, head / 2);
    lab_canvas_line(canvas, end, 0, end - head, 0.7 * head);
    cairo_line_to(canvas->cr, end - head, -0.7 * head);
    lab_canvas_fill(canvas, colour, 1);
    cairo_restore(canvas->cr);
}

static void draw_badge(LabCanvas *canvas, Point at, double radius, gboolean right, LabColour colour)
{
    const double arm = 0.4 * radius;
    lab_canvas_circle(canvas, at.x, at.y, radius);
    lab_canvas_colour(canvas, colour, 1);
    cairo_fill_preserve(canvas->cr);
    lab_canvas_stroke(canvas, canvas->look.palette->paper, 1, radius / 10);
    if (right) {
        lab_canvas_line(canvas, at.x - 1.1 * arm, at.y, at.x - 0.3 * arm, at.y + 0.9 * arm);
        cairo_line_to(canvas->cr, at.x + 1.1 * arm, at.y - 0.8 * arm);
    } else {
        lab_canvas_line(canvas, at.x - arm, at.y - arm, at.x + arm, at.y + arm);
        lab_canvas_line(canvas, at.x - arm, at.y + arm, at.x + arm, at.y - arm);
    }
    lab_canvas_stroke(canvas, LAB_WHITE, 1, radius / 4);
}

static void draw_place(LabCanvas *canvas, const LabViewport *view, LabPlace from, LabPlace place,
                       gboolean right, const char *words, gboolean words_below)
{
    const LabColour colour = canvas->look.palette->series[right ? 2 : 3];
    const Point at = middle(view, place);
    const double radius = badge_radius(view), em = canvas->look.em;
    if (!lab_place_exists(place) || !lab_pegs_shows(view, place.row, place.column))
        return;
    if (lab_place_exists(from))
        draw_arrow(canvas, view, middle(view, from), at, colour);
    draw_badge(canvas, at, radius, right, colour);
    const double y = words_below ? at.y + radius + 4 : at.y - radius - 2 * em;
    lab_canvas_callout(canvas, at.x, CLAMP(y, 0, canvas->height - 1.8 * em), words);
}

void lab_mark_draw(LabCanvas *canvas, const LabMark *mark, const LabViewport *view)
{
    if (lab_place_exists(mark->cell)) {
        draw_place(canvas, view, LAB_NOWHERE, mark->cell, FALSE, _("Printed wrong"), FALSE);
        return;
    }
    /* The words go on opposite sides, so that they cannot collide. */
    const gboolean found_is_lower = mark->found.row > mark->expected.row;
    draw_place(canvas, view, mark->from, mark->expected, TRUE, _("Should go here"),
               !found_is_lower);
    draw_place(canvas, view, mark->from, mark->found, FALSE, _("Went here"), found_is_lower);
}
