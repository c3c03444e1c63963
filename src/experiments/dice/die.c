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

/* clang-format off */
#define HEXAGON {{0, -1}, {.87, -.5}, {.87, .5}, {0, 1}, {-.87, .5}, {-.87, -.5}}
#define DECAGON {{0, -1}, {.59, -.81}, {.95, -.31}, {.95, .31}, {.59, .81}, \
                 {0, 1}, {-.59, .81}, {-.95, .31}, {-.95, -.31}, {-.59, -.81}}
/* clang-format on */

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

static void draw_cube(LabCanvas *canvas, LabColour colour)
{
    lab_canvas_rounded(canvas, (LabBox){-0.88, -0.82, 1.76, 1.76}, 0.34);
    lab_canvas_fill(canvas, lab_colour_mix(colour, LAB_BLACK, 0.3), 1);
    lab_canvas_rounded(canvas, (LabBox){-0.88, -0.9, 1.76, 1.72}, 0.34);
    lab_canvas_fill(canvas, colour, 1);
}

static void draw_pips(LabCanvas *canvas, gint64 value)
{
    /* A bit for each place of a 3 x 3 grid: one octal digit a row. */
    static const guint pips[] = {0, 0020, 0104, 0124, 0505, 0525, 0555, 0575, 0757, 0777};
    for (int row = 0; row < 3; row++)
        for (int column = 0; column < 3; column++)
            if ((pips[value] >> (3 * row + column)) & 1)
                lab_canvas_circle(canvas, (column - 1) * 0.46, (row - 1) * 0.46 - 0.04, 0.165);
    lab_canvas_fill(canvas, LAB_WHITE, 1);
}

/* A Fudge die shows a minus, nothing or a plus. */
static void draw_sign(LabCanvas *canvas, gint64 value)
{
    if (value != 0)
        cairo_rectangle(canvas->cr, -0.5, -0.16, 1, 0.24);
    if (value > 0)
        cairo_rectangle(canvas->cr, -0.12, -0.54, 0.24, 1);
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

gboolean lab_die_has_pips(const LabTerm *term)
{
    return term->sides == 6 && term->faces[0].value >= 0 && term->faces[5].value <= 9;
}

LabColour lab_die_colour(const LabPalette *palette, const LabNotation *notation,
                         const LabTerm *term, guint index)
{
    return palette
        ->series[(notation->n_terms > 1 ? (guint)(term - notation->terms) : index) % LAB_SERIES];
}

/* On a small die the number needs all the room, so the facets go. */
static gboolean is_faceted(const LabDie *die)
{
    enum {
        SMALLEST_FACETED = 30
    };
    return die->size >= SMALLEST_FACETED;
}

static void draw_body(LabCanvas *canvas, const LabDie *die, const Solid *solid, LabColour colour)
{
    if (die->term->sides == 6 || die->term->kind == LAB_DIE_FUDGE) {
        draw_cube(canvas, colour);
    } else if (!solid) {
        draw_token(canvas, colour);
    } else if (is_faceted(die)) {
        draw_solid(canvas, solid, colour);
    } else {
        add_polygon(canvas->cr, solid->outer, solid->n_outer);
        lab_canvas_fill(canvas, colour, 1);
    }
}

/* It stays upright, because each new angle would cost a new font. */
static void draw_number(LabCanvas *canvas, const LabDie *die, const Solid *solid)
{
    enum {
        SMALLEST_NUMBER = 6
    };
    const LabText number = lab_text("%" G_GINT64_FORMAT, die->value);
    const double characters = (double)strlen(number.text), radius = die->size / 2;
    const double share = solid && is_faceted(die) ? solid->number_size * fmin(1, 2.2 / characters)
                                                  : fmin(1.05, 2.3 / characters);
    const LabTextStyle style = {share * radius, TRUE, LAB_WHITE, 0.5, 0.5};
    const double drop = solid ? solid->number_y * radius : 0;
    if (style.size >= SMALLEST_NUMBER)
        lab_canvas_text(canvas, &style, die->x - drop * sin(die->angle),
                        die->y + drop * cos(die->angle), number.text);
}

static void draw_minus_badge(LabCanvas *canvas, const LabDie *die)
{
    const LabPalette *palette = canvas->look.palette;
    const double radius = 0.18 * die->size, x = die->x - 0.37 * die->size;
    const double y = die->y - 0.37 * die->size;
    lab_canvas_circle(canvas, x, y, radius);
    lab_canvas_fill(canvas, die->dropped ? palette->muted : palette->ink, 1);
    lab_canvas_line(canvas, x - 0.6 * radius, y, x + 0.6 * radius, y);
    lab_canvas_stroke(canvas, palette->paper, 1, 0.35 * radius);
}

void lab_die_draw(LabCanvas *canvas, const LabDie *die)
{
    const LabPalette *palette = canvas->look.palette;
    const Solid *solid = find_solid(die->term->sides);
    const gboolean has_pips = lab_die_has_pips(die->term);
    const double radius = die->size / 2;

    cairo_save(canvas->cr);
    cairo_translate(canvas->cr, die->x, die->y);
    cairo_rotate(canvas->cr, die->angle);
    cairo_scale(canvas->cr, radius, radius);
    draw_body(canvas, die, solid,
              die->dropped ? lab_colour_mix(palette->muted, palette->card, 0.55) : die->colour);
    if (has_pips)
        draw_pips(canvas, die->value);
    else if (die->term->kind == LAB_DIE_FUDGE)
        draw_sign(canvas, die->value);
    cairo_restore(canvas->cr);

    if (!has_pips && die->term->kind != LAB_DIE_FUDGE)
        draw_number(canvas, die, solid);
    if (die->dropped) {
        /* Across the diagonal on which two or three pips lie. */
        const double reach = 0.85 * radius;
        lab_canvas_line(canvas, die->x - reach, die->y - reach, die->x + reach, die->y + reach);
        lab_canvas_stroke(canvas, palette->ink, 0.6, 0.08 * radius);
    }
    if (die->term->subtracted)
        draw_minus_badge(canvas, die);
}
