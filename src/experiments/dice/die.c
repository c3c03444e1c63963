#include "experiments/dice/die.h"

#include "core/format.h"

#include <math.h>
#include <string.h>

typedef struct {
    double x, y;
} Point;

/* A solid seen face on, in a circle of radius 1. Both polygons go clockwise from the top. */
typedef struct {
    guint sides;
    guint n_outer, n_inner;
    Point outer[10];
    Point inner[5];
    double reach; /* an edge joins an inner and an outer corner that are closer than this */
    double number_size;
    double number_y;
} Solid;

#define HEXAGON                                                                                    \
    {                                                                                              \
        {0, -1}, {.87, -.5}, {.87, .5}, {0, 1}, {-.87, .5},                                        \
        {                                                                                          \
            -.87, -.5                                                                              \
        }                                                                                          \
    }
#define DECAGON                                                                                    \
    {                                                                                              \
        {0, -1}, {.59, -.81}, {.95, -.31}, {.95, .31}, {.59, .81}, {0, 1}, {-.59, .81},            \
            {-.95, .31}, {-.95, -.31},                                                             \
        {                                                                                          \
            -.59, -.81                                                                             \
        }                                                                                          \
    }

static const Solid solids[] = {
    {4,
     3,
     3,
     {{0, -.98}, {1.05, .84}, {-1.05, .84}},
     {{0, -.98}, {1.05, .84}, {-1.05, .84}},
     0,
     .85,
     .24},
    {8, 6, 3, HEXAGON, {{0, -1}, {.87, .5}, {-.87, .5}}, 0, .78, -.02},
    {10,
     6,
     4,
     {{0, -1}, {.98, -.16}, {.98, .26}, {0, 1}, {-.98, .26}, {-.98, -.16}},
     {{0, -1}, {.62, .28}, {0, .62}, {-.62, .28}},
     .45,
     .66,
     .03},
    {12,
     10,
     5,
     DECAGON,
     {{0, -.68}, {.65, -.21}, {.4, .55}, {-.4, .55}, {-.65, -.21}},
     .4,
     .72,
     .02},
    {20, 6, 3, HEXAGON, {{0, -.72}, {.66, .42}, {-.66, .42}}, .98, .56, .08},
    {30, 10, 4, DECAGON, {{0, -.75}, {.54, 0}, {0, .75}, {-.54, 0}}, .65, .58, 0},
};

static void add_polygon(cairo_t *cr, const Point *corners, guint count)
{
    for (guint i = 0; i < count; i++)
        cairo_line_to(cr, corners[i].x, corners[i].y);
    cairo_close_path(cr);
}

static void draw_solid(LabCanvas *canvas, const Solid *solid, LabColour colour)
{
    const LabColour shade = lab_colour_mix(colour, LAB_BLACK, 0.24);
    add_polygon(canvas->cr, solid->outer, solid->n_outer);
    lab_canvas_colour(canvas, shade, 1);
    cairo_fill_preserve(canvas->cr);
    cairo_set_line_join(canvas->cr, CAIRO_LINE_JOIN_ROUND);
    lab_canvas_stroke(canvas, shade, 1, 0.08);

    add_polygon(canvas->cr, solid->inner, solid->n_inner);
    lab_canvas_colour(canvas, colour, 1);
    cairo_fill_preserve(canvas->cr);
    for (const Point *from = solid->inner; from < solid->inner + solid->n_inner; from++)
        for (const Point *to = solid->outer; to < solid->outer + solid->n_outer; to++)
            if (hypot(from->x - to->x, from->y - to->y) < solid->reach)
                lab_canvas_line(canvas, from->x, from->y, to->x, to->y);
    lab_canvas_stroke(canvas, lab_colour_mix(colour, LAB_WHITE, 0.35), 1, 0.035);
}

static void draw_cube(LabCanvas *canvas, guint face, LabColour colour)
{
    /* A bit for each place of a 3 x 3 grid: one octal digit a row. */
    static const guint pips[] = {0020, 0104, 0124, 0505, 0525, 0555};
    lab_canvas_rounded(canvas, (LabBox){-0.88, -0.82, 1.76, 1.76}, 0.34);
    lab_canvas_fill(canvas, lab_colour_mix(colour, LAB_BLACK, 0.3), 1);
    lab_canvas_rounded(canvas, (LabBox){-0.88, -0.9, 1.76, 1.72}, 0.34);
    lab_canvas_fill(canvas, colour, 1);
    for (int row = 0; row < 3; row++)
        for (int column = 0; column < 3; column++)
            if ((pips[face - 1] >> (3 * row + column)) & 1)
                lab_canvas_circle(canvas, (column - 1) * 0.46, (row - 1) * 0.46 - 0.04, 0.165);
    lab_canvas_fill(canvas, LAB_WHITE, 1);
}

/* No regular solid has this many sides. */
static void draw_token(LabCanvas *canvas, LabColour colour)
{
    lab_canvas_circle(canvas, 0, 0, 0.98);
    lab_canvas_fill(canvas, lab_colour_mix(colour, LAB_BLACK, 0.24), 1);
    lab_canvas_circle(canvas, 0, 0, 0.82);
    lab_canvas_fill(canvas, colour, 1);
}

static const Solid *find_solid(guint sides)
{
    for (guint i = 0; i < G_N_ELEMENTS(solids); i++)
        if (solids[i].sides == sides)
            return &solids[i];
    return NULL;
}

void lab_die_draw(LabCanvas *canvas, const LabDie *die)
{
    /* On a small die the number needs all the room, so the facets go. */
    enum {
        SMALLEST_FACETED = 30,
        SMALLEST_NUMBER = 6
    };
    const Solid *solid = find_solid(die->sides);
    const double radius = die->size / 2;

    cairo_save(canvas->cr);
    cairo_translate(canvas->cr, die->x, die->y);
    cairo_rotate(canvas->cr, die->angle);
    cairo_scale(canvas->cr, radius, radius);
    if (die->sides == 6) {
        draw_cube(canvas, die->face, die->colour);
    } else if (!solid) {
        draw_token(canvas, die->colour);
    } else if (die->size >= SMALLEST_FACETED) {
        draw_solid(canvas, solid, die->colour);
    } else {
        add_polygon(canvas->cr, solid->outer, solid->n_outer);
        lab_canvas_fill(canvas, die->colour, 1);
    }
    cairo_restore(canvas->cr);
    if (die->sides == 6)
        return;

    /* The number stays upright, because each new angle would cost a new font. */
    const LabText number = lab_text("%u", die->face);
    const double share = solid && die->size >= SMALLEST_FACETED
                             ? solid->number_size
                             : fmin(1.05, 2.5 / (double)strlen(number.text));
    const LabTextStyle style = {share * radius, TRUE, LAB_WHITE, 0.5, 0.5};
    const double drop = solid ? solid->number_y * radius : 0;
    if (style.size >= SMALLEST_NUMBER)
        lab_canvas_text(canvas, &style, die->x - drop * sin(die->angle),
                        die->y + drop * cos(die->angle), number.text);
}
