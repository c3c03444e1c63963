/* An arrow whirls over a wheel on which each kind has its share of the turn. */
#include "experiments/draws/props.h"

#include "experiments/draws/colours.h"

#include <math.h>

enum {
    TURNS = 3,
    MOST_DIVISIONS = 40, /* up to here, the equal parts are marked out */
    WHERE_IN_KIND = 0,   /* purposes of lab_scatter */
    FIRST_ANGLE,
};
#define RIM 0x4A5361
#define ARROW 0x23272F

/* `size` is the diameter. */
static LabPlace wheel_of(const LabMoment *moment)
{
    const LabBox box = moment->box;

    return (LabPlace){box.x + box.width / 2, box.y + box.height / 2,
                      0.92 * fmin(box.width, box.height)};
}

/* Clockwise from the top. */
static double angle_at(const LabBag *bag, double items)
{
    return 2 * G_PI * items / bag->items - G_PI_2;
}

static void add_sector(const LabMoment *moment, const LabKind *kind)
{
    const LabPlace wheel = wheel_of(moment);
    const LabBag *bag = moment->draws->bag;
    cairo_t *cr = moment->set->canvas->cr;

    if (bag->n_kinds > 1)
        cairo_move_to(cr, wheel.x, wheel.y);
    cairo_arc(cr, wheel.x, wheel.y, wheel.size / 2, angle_at(bag, kind->start),
              angle_at(bag, kind->start + kind->count));
    cairo_close_path(cr);
}

static void add_spoke(LabCanvas *canvas, LabPlace wheel, double angle, double from)
{
    const double x = wheel.size / 2 * cos(angle), y = wheel.size / 2 * sin(angle);

    lab_canvas_line(canvas, wheel.x + from * x, wheel.y + from * y, wheel.x + x, wheel.y + y);
}

/* The whole label where there is room for it, or else its mark. */
static void draw_label(const LabMoment *moment, const LabKind *kind)
{
    LabCanvas *canvas = moment->set->canvas;
    const LabPlace wheel = wheel_of(moment);
    const LabBag *bag = moment->draws->bag;
    const double angle = angle_at(bag, kind->start + kind->count / 2.0), radius = wheel.size / 2,
                 arc = 2 * G_PI * radius * kind->count / bag->items;
    const LabTextStyle style = {fmax(0.9 * canvas->look.em, 0.12 * radius), TRUE,
                                lab_colour_for_text_on(kind->colour), 0.5, 0.5};

    if (0.68 * arc > 2 * style.size &&
        lab_canvas_measure(canvas, &style, kind->name).width < fmin(0.56 * radius, 0.56 * arc))
        lab_canvas_text(canvas, &style, wheel.x + 0.68 * radius * cos(angle),
                        wheel.y + 0.68 * radius * sin(angle), kind->name);
    else
        lab_prop_draw_mark(canvas, moment->draws, kind,
                           (LabPlace){wheel.x + 0.8 * radius * cos(angle),
                                      wheel.y + 0.8 * radius * sin(angle),
                                      fmin(0.8 * arc, 0.26 * radius)},
                           style.colour);
}

static void draw_still(const LabMoment *moment)
{
    LabCanvas *canvas = moment->set->canvas;
    const LabPlace wheel = wheel_of(moment);
    const LabBag *bag = moment->draws->bag;

    lab_canvas_circle(canvas, wheel.x, wheel.y + 0.014 * wheel.size, 0.535 * wheel.size);
    lab_canvas_fill(canvas, LAB_BLACK, 0.18);
    lab_canvas_circle(canvas, wheel.x, wheel.y, 0.53 * wheel.size);
    lab_canvas_fill(canvas, RIM, 1);
    /* The rim would show through the soft edges of many thin sectors. */
    if (bag->n_kinds > MOST_DIVISIONS)
        cairo_set_antialias(canvas->cr, CAIRO_ANTIALIAS_NONE);
    for (guint i = 0; i < bag->n_kinds; i++) {
        add_sector(moment, &bag->kinds[i]);
        lab_canvas_fill(canvas, bag->kinds[i].colour, 1);
    }
    cairo_set_antialias(canvas->cr, CAIRO_ANTIALIAS_DEFAULT);
    for (guint i = 0; bag->items <= MOST_DIVISIONS && bag->items > 1 && i < bag->items; i++)
        add_spoke(canvas, wheel, angle_at(bag, i), 0.9);
    for (guint i = 0; bag->n_kinds <= MOST_DIVISIONS && bag->n_kinds > 1 && i < bag->n_kinds; i++)
        add_spoke(canvas, wheel, angle_at(bag, bag->kinds[i].start), 0);
    lab_canvas_stroke(canvas, LAB_WHITE, 0.9, 0.007 * wheel.size);
    for (guint i = 0; i < bag->n_kinds; i++)
        draw_label(moment, &bag->kinds[i]);
}

static void add_arrow(cairo_t *cr, LabPlace wheel, double angle)
{
    static const double half[][2] = {{0.27, 0},     {0.17, 0.05},   {0.178, 0.016},
                                     {-0.1, 0.016}, {-0.16, 0.042}, {-0.135, 0}};
    const int corners = G_N_ELEMENTS(half);

    cairo_save(cr);
    cairo_translate(cr, wheel.x, wheel.y);
    cairo_rotate(cr, angle);
    cairo_scale(cr, wheel.size, wheel.size);
    for (int i = 0; i < corners; i++)
        cairo_line_to(cr, half[i][0], half[i][1]);
    for (int i = corners - 2; i > 0; i--)
        cairo_line_to(cr, half[i][0], -half[i][1]);
    cairo_close_path(cr);
    cairo_restore(cr);
}

static double arrow_angle(const LabMoment *moment)
{
    const LabBag *bag = moment->draws->bag;

    if (!moment->record)
        return angle_at(bag, 0);

    const LabKind *kind = lab_hand_kind(moment->draws, moment->record, 0);
    const guint64 trial = moment->record->trial;
    /* Clear of the borders, so that there is no doubt where it points. */
    const double within = 0.08 + 0.84 * lab_scatter(moment->set, trial, WHERE_IN_KIND);
    const double turns = TURNS + lab_scatter(moment->set, trial, FIRST_ANGLE);

    return angle_at(bag, kind->start + within * kind->count) -
           2 * G_PI * turns * pow(1 - moment->flight, 2.5);
}

static void draw_moving(const LabMoment *moment)
{
    LabCanvas *canvas = moment->set->canvas;
    const LabPlace wheel = wheel_of(moment);
    const double angle = arrow_angle(moment);

    cairo_set_line_join(canvas->cr, CAIRO_LINE_JOIN_ROUND);
    if (moment->record && moment->flight >= 1) {
        add_sector(moment, lab_hand_kind(moment->draws, moment->record, 0));
        lab_canvas_stroke(canvas, ARROW, 1, 0.028 * wheel.size);
        add_sector(moment, lab_hand_kind(moment->draws, moment->record, 0));
        lab_canvas_stroke(canvas, LAB_WHITE, 1, 0.014 * wheel.size);
    }
    add_arrow(canvas->cr, (LabPlace){wheel.x, wheel.y + 0.014 * wheel.size, wheel.size}, angle);
    lab_canvas_fill(canvas, LAB_BLACK, 0.3);
    add_arrow(canvas->cr, wheel, angle);
    lab_canvas_stroke(canvas, LAB_WHITE, 1, 0.012 * wheel.size);
    add_arrow(canvas->cr, wheel, angle);
    lab_canvas_fill(canvas, ARROW, 1);
    lab_canvas_sphere(canvas, wheel.x, wheel.y, 0.036 * wheel.size, canvas->look.palette->silver);
}

const LabProp lab_spinner_prop = {draw_still, draw_moving, lab_prop_draw_disc};
