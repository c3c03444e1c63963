#include "experiments/galton/bins.h"

#include "draw/layer.h"

#include <math.h>

/* In pixels. */
#define NARROWEST_WALLED_BIN 8.0
enum {
    SMALLEST_PILED_BALL = 4
};

#define FULLEST 0.92

typedef struct {
    double planned; /* the balls that the law is drawn for */
    int diameter;   /* of a piled ball; 0 where piles are bars */
    int in_row;
    double rise; /* of a pile, for each ball */
} Piling;

static double wall_of(LabBox bin)
{
    return bin.width >= NARROWEST_WALLED_BIN ? 1 : 0;
}

static Piling plan(const LabFrame *frame, const LabSet *set)
{
    const LabBox bin = lab_frame_bin(frame, set->model->n_outcomes - 1);
    const double room = FULLEST * bin.height, inside = floor(bin.width) - wall_of(bin);
    Piling piling = {.planned = (double)MAX(set->planned, set->tally->trials)};
    double most = 0;

    /* Before the first ball only the law's shape matters. */
    const gboolean at_rest = piling.planned == 0;
    piling.planned += at_rest;
    for (guint i = 0; i < set->model->n_outcomes; i++)
        most = fmax(most, fmax((double)set->tally->counts[i],
                               set->law ? piling.planned * set->law->chances[i].probability : 0));
    piling.rise = most > 0 ? room / most : 0;
    for (int diameter = (int)fmin(2 * frame->ball, inside);
         !at_rest && diameter >= SMALLEST_PILED_BALL; diameter--) {
        const int in_row = (int)(inside / diameter);
        if (ceil(most / in_row) * diameter <= room)
            return (Piling){piling.planned, diameter, in_row, (double)diameter / in_row};
    }
    return piling;
}

double lab_bins_top_of_pile(const LabFrame *frame, const LabSet *set, guint outcome)
{
    const double height = (double)set->tally->counts[outcome] * plan(frame, set).rise;
    return frame->bins.y + frame->bins.height - height;
}

void lab_bins_draw_empty(const LabFrame *frame, LabCanvas *canvas)
{
    const LabModel *model = &frame->galton->model;
    const LabPalette *palette = canvas->look.palette;
    const double floor_y = frame->bins.y + frame->bins.height;
    double left = frame->bins.x, right = left + frame->bins.width;

    for (guint i = 0; i < model->n_outcomes; i++) {
        const LabBox bin = lab_frame_bin(frame, i);
        const double from = round(bin.x), to = round(bin.x + bin.width);

        cairo_rectangle(canvas->cr, from, bin.y, to - from, bin.height);
        lab_canvas_fill(canvas, lab_colour_mix(palette->paper, palette->card, 0.55), 1);
        cairo_rectangle(canvas->cr, from, bin.y, wall_of(bin), bin.height);
        cairo_rectangle(canvas->cr, to, bin.y, wall_of(bin), bin.height);
        lab_canvas_fill(canvas, lab_colour_mix(palette->grid, palette->muted, 0.3), 1);
        if (i < model->n_apart) {
            cairo_rectangle(canvas->cr, from, floor_y, to - from + 1, 2);
            lab_canvas_fill(canvas, palette->muted, 1);
        } else {
            left = fmin(left, from);
            right = fmax(right, to + wall_of(bin));
        }
    }
    cairo_rectangle(canvas->cr, left, floor_y, round(right - left), 2);
    lab_canvas_fill(canvas, palette->muted, 1);
}

static cairo_pattern_t *new_ball_pattern(const LabCanvas *canvas, int diameter, LabColour colour)
{
    LabCanvas tile = {
        .cr = lab_image_begin(CAIRO_FORMAT_ARGB32, diameter, diameter, canvas->look.scale)};

    lab_canvas_sphere(&tile, diameter / 2.0, diameter / 2.0, diameter / 2.0, colour);
    cairo_pattern_t *pattern = cairo_pattern_create_for_surface(cairo_get_target(tile.cr));
    cairo_pattern_set_extend(pattern, CAIRO_EXTEND_REPEAT);
    cairo_destroy(tile.cr);
    return pattern;
}

/* With no pattern, ball by ball. */
static void draw_balls(LabCanvas *canvas, const Piling *piling, LabBox bin, guint64 count,
                       cairo_pattern_t *balls, LabColour colour)
{
    const double width = piling->in_row * piling->diameter;
    const guint64 rows = count / (guint)piling->in_row, rest = count % (guint)piling->in_row;
    const double height = (double)rows * piling->diameter;

    cairo_save(canvas->cr);
    cairo_translate(canvas->cr, round(bin.x + (bin.width + wall_of(bin) - width) / 2),
                    bin.y + bin.height);
    if (balls) {
        cairo_rectangle(canvas->cr, 0, -height, width, height);
        cairo_rectangle(canvas->cr, 0, -height - piling->diameter, (double)rest * piling->diameter,
                        piling->diameter);
        cairo_set_source(canvas->cr, balls);
        cairo_fill(canvas->cr);
    } else {
        for (guint64 i = 0; i < count; i++) {
            const guint64 row = i / (guint)piling->in_row, column = i % (guint)piling->in_row;
            lab_canvas_sphere(canvas, ((double)column + 0.5) * piling->diameter,
                              -((double)row + 0.5) * piling->diameter, piling->diameter / 2.0,
                              colour);
        }
    }
    cairo_restore(canvas->cr);
}

static void draw_piles(const LabFrame *frame, const LabSet *set, const Piling *piling, guint first,
                       guint end, LabColour colour)
{
    cairo_pattern_t *balls = piling->diameter > 0 && !set->canvas->look.is_export
                                 ? new_ball_pattern(set->canvas, piling->diameter, colour)
                                 : NULL;

    for (guint i = first; i < end; i++) {
        const LabBox bin = lab_frame_bin(frame, i);
        const double left = round(bin.x) + wall_of(bin);
        const double height = fmax(1, round((double)set->tally->counts[i] * piling->rise));

        if (set->tally->counts[i] == 0)
            continue;
        if (piling->diameter > 0 && piling->in_row * piling->diameter <= bin.width)
            draw_balls(set->canvas, piling, bin, set->tally->counts[i], balls, colour);
        else
            cairo_rectangle(set->canvas->cr, left, bin.y + bin.height - height,
                            fmax(1, round(bin.x + bin.width) - left), height);
    }
    lab_canvas_fill(set->canvas, colour, 1);
    cairo_pattern_destroy(balls);
}

/* A mark across each bin, or a curve where they are narrow. */
static void draw_law(const LabFrame *frame, const LabSet *set, const Piling *piling)
{
    LabCanvas *canvas = set->canvas;

    for (guint i = 0; i < set->model->n_outcomes; i++) {
        const LabBox bin = lab_frame_bin(frame, i);
        const double y =
            bin.y + bin.height - piling->planned * set->law->chances[i].probability * piling->rise;

        if (set->law->chances[i].mantissa == 0)
            continue;
        if (wall_of(bin) > 0 || set->model->has_gaps) {
            lab_canvas_line(canvas, bin.x + 0.5, y, bin.x + bin.width + 0.5, y);
            cairo_new_sub_path(canvas->cr);
        } else {
            cairo_line_to(canvas->cr, bin.x + bin.width / 2, y);
        }
    }
    cairo_set_line_join(canvas->cr, CAIRO_LINE_JOIN_BEVEL);
    lab_canvas_stroke(canvas, canvas->look.palette->accent, 1, 0.15 * canvas->look.em);
}

void lab_bins_draw_piles(const LabFrame *frame, const LabSet *set)
{
    const Piling piling = plan(frame, set);
    const LabPalette *palette = set->canvas->look.palette;

    draw_piles(frame, set, &piling, 0, set->model->n_apart, palette->series[3]);
    draw_piles(frame, set, &piling, set->model->n_apart, set->model->n_outcomes, palette->data);
    if (set->law)
        draw_law(frame, set, &piling);
}
