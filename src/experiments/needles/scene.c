/* Needles fall, turn and settle on ruled paper. A hit is thicker, and dotted where it crosses. */
#include "experiments/needles/needles.h"

#include "core/i18n.h"
#include "draw/scene.h"
#include "experiments/needles/why.h"

#include <math.h>

enum {
    KEPT = 1200,
    SWEPT_AT_ONCE = 400, /* the oldest go in heaps, because each sweep means drawing all the rest */
    MOST_DOTS = 4,
};
#define LANDED_AT 0.72 /* the rest of a flight is the ripple around a hit */

enum {
    PLACE_ACROSS,
    PLACE_DOWN,
    SPIN
};

/* The arrangement's rows are the lines on the paper, and its columns say how crowded it is. */
enum {
    SPARSE,
    BUSY,
    CROWDED
};

typedef struct {
    double x, y;   /* its middle */
    double dx, dy; /* from the middle to the upper end */
    double first_line_y;
} Place;

static double ratio_of(const LabModel *model)
{
    return ((const LabNeedles *)model)->ratio;
}

static double spacing_of(const LabSet *set)
{
    return set->canvas->height / set->arrangement.rows;
}

static LabArrangement arrange(const LabModel *model, const LabCanvas *canvas G_GNUC_UNUSED,
                              guint64 launched, guint64 planned)
{
    const double ratio = ratio_of(model);
    return (LabArrangement){
        .first = launched <= KEPT
                     ? 0
                     : (launched - KEPT + SWEPT_AT_ONCE - 1) / SWEPT_AT_ONCE * SWEPT_AT_ONCE,
        .columns = planned <= 100   ? SPARSE
                   : planned <= 500 ? BUSY
                                    : CROWDED,
        .rows = (guint)ceil(fmax(3, fmin(10 * ratio, 2 * ratio + 9))),
    };
}

static void draw_backdrop(const LabSet *set)
{
    const double spacing = spacing_of(set);
    const double width = CLAMP(round(spacing / 45), 1, 3);
    for (guint line = 0; line < set->arrangement.rows; line++)
        cairo_rectangle(set->canvas->cr, 0, (line + 0.5) * spacing - width / 2, set->canvas->width,
                        width);
    lab_canvas_fill(set->canvas, set->canvas->look.palette->ink, fmin(0.75, spacing / 14));
}

/* The record fixes the needle between two lines. Which two, and how far along, is for looks. */
static Place place_needle(const LabSet *set, const LabNeedle *needle)
{
    const double ratio = ratio_of(set->model), spacing = spacing_of(set);
    const double rise = ratio * needle->sine, half_width = ratio * needle->cosine * spacing / 2;
    const double top_line = ceil(rise - needle->gap - 0.5);
    const double bottom_line = floor(set->arrangement.rows - 0.5 - needle->gap);
    const double line = top_line + floor(lab_scatter(set, needle->record.trial, PLACE_DOWN) *
                                         (bottom_line - top_line + 1));
    const double room = set->canvas->width - 2 * fabs(half_width);
    return (Place){
        .x = fabs(half_width) + room * lab_scatter(set, needle->record.trial, PLACE_ACROSS),
        .y = (line + 0.5 + needle->gap - rise / 2) * spacing,
        .dx = half_width,
        .dy = -rise * spacing / 2,
        .first_line_y = (line + 0.5) * spacing,
    };
}

static double thickness(const LabSet *set)
{
    static const double ems[] = {[SPARSE] = 0.2, [BUSY] = 0.13, [CROWDED] = 0.075};
    return ems[set->arrangement.columns] * set->canvas->look.em;
}

static void stroke_needle(const LabSet *set, Place place, LabColour colour, double alpha,
                          double width)
{
    const gboolean speck = fabs(place.dx) + fabs(place.dy) < width;
    cairo_set_line_cap(set->canvas->cr, set->arrangement.columns == SPARSE || speck
                                            ? CAIRO_LINE_CAP_ROUND
                                            : CAIRO_LINE_CAP_BUTT);
    lab_canvas_line(set->canvas, place.x - place.dx, place.y - place.dy, place.x + place.dx,
                    place.y + place.dy);
    lab_canvas_stroke(set->canvas, colour, alpha, width);
}

static void add_crossings(const LabSet *set, Place place, guint crossings, double radius)
{
    for (guint i = 0; i < crossings && ratio_of(set->model) <= MOST_DOTS; i++) {
        const double y = place.first_line_y - i * spacing_of(set);
        lab_canvas_circle(set->canvas, place.x + place.dx * (y - place.y) / place.dy, y, radius);
    }
}

static void draw_settled(const LabSet *set, Place place, guint crossings)
{
    const LabPalette *palette = set->canvas->look.palette;
    const double width = thickness(set);
    if (crossings == 0) {
        stroke_needle(set, place, palette->data, 0.85, width);
        return;
    }
    stroke_needle(set, place, palette->accent, 1, 1.35 * width);
    add_crossings(set, place, crossings, 1.7 * width);
    lab_canvas_fill(set->canvas, palette->accent, 1);
}

static void draw_falling(const LabSet *set, Place place, guint64 trial, double fallen)
{
    const double height = 1 - fallen * fallen;
    const double turn =
        (lab_scatter(set, trial, SPIN) < 0.5 ? -3.5 : 3.5) * (1 - lab_ease_out(fallen));
    const Place shadow = {place.x, place.y, place.dx * cos(turn) - place.dy * sin(turn),
                          place.dx * sin(turn) + place.dy * cos(turn), 0};
    const double nearer = 1 + 0.7 * height, alpha = fmin(1, 4 * fallen);
    const Place in_air = {place.x, place.y - 0.22 * set->canvas->height * height,
                          shadow.dx * nearer, shadow.dy * nearer, 0};

    if (set->arrangement.columns != CROWDED)
        stroke_needle(set, shadow, LAB_BLACK, 0.18 * fallen, thickness(set) * nearer);
    stroke_needle(set, in_air, set->canvas->look.palette->muted, alpha, thickness(set) * nearer);
}

static void draw_trial(const LabSet *set, const LabRecord *record, double flight)
{
    const Place place = place_needle(set, (const LabNeedle *)record);
    if (flight < LANDED_AT) {
        draw_falling(set, place, record->trial, flight / LANDED_AT);
        return;
    }
    draw_settled(set, place, record->outcome);
    if (flight < 1 && set->arrangement.columns != CROWDED) {
        const double ripple = (flight - LANDED_AT) / (1 - LANDED_AT);
        add_crossings(set, place, record->outcome, (0.3 + 1.2 * ripple) * set->canvas->look.em);
        lab_canvas_stroke(set->canvas, set->canvas->look.palette->accent, 1 - ripple,
                          thickness(set));
    }
}

/* One needle upright beside one spacing, so that the two sizes can be compared. */
static void draw_at_rest(const LabSet *set)
{
    LabCanvas *canvas = set->canvas;
    const LabPalette *palette = canvas->look.palette;
    const LabSettings *settings = set->model->settings;
    const double spacing = spacing_of(set), em = canvas->look.em;
    const double y = (floor((set->arrangement.rows - 1) / 2.0) + 1) * spacing;
    const double needle_x = canvas->width / 2 + 1.5 * em, ruler_x = canvas->width / 2 - 1.5 * em;

    stroke_needle(set, (Place){needle_x, y, 0, ratio_of(set->model) * spacing / 2, 0},
                  palette->data, 1, 1.5 * thickness(set));
    lab_canvas_line(canvas, ruler_x, y - spacing / 2, ruler_x, y + spacing / 2);
    for (int end = -1; end <= 1; end += 2) {
        const double tip = y + end * spacing / 2, barb = fmin(0.4 * em, spacing / 3);
        lab_canvas_line(canvas, ruler_x - barb, tip - end * barb, ruler_x, tip);
        cairo_line_to(canvas->cr, ruler_x + barb, tip - end * barb);
    }
    lab_canvas_stroke(canvas, palette->muted, 1, 1.5);

    g_autofree char *length = g_strdup_printf(
        _("length %s"), lab_format_ratio(settings->values[LAB_NEEDLES_LENGTH].ratio).text);
    g_autofree char *apart = g_strdup_printf(
        _("spacing %s"), lab_format_ratio(settings->values[LAB_NEEDLES_SPACING].ratio).text);
    lab_canvas_text(canvas, &(LabTextStyle){em, TRUE, palette->ink, 0, 0.5}, needle_x + 0.8 * em, y,
                    length);
    lab_canvas_text(canvas, &(LabTextStyle){em, TRUE, palette->ink, 1, 0.5}, ruler_x - 0.8 * em, y,
                    apart);
}

static double crowd(const LabModel *model)
{
    return 120 / fmax(1, sqrt(ratio_of(model)));
}

const LabScene lab_needles_scene = {
    .experiment = &lab_needles_experiment,
    .icon = "lab-needles-symbolic",
    .kept = KEPT,
    .animated_run = 10000,
    .usual_rate = 5,
    .top_rate = 2000,
    .crowd = crowd,
    .arrange = arrange,
    .draw_backdrop = draw_backdrop,
    .draw_at_rest = draw_at_rest,
    .draw_trial = draw_trial,
    .draw_why = lab_needles_draw_why,
    .explain = lab_needles_explain,
};
