/* Marbles rise out of a bag that can be seen through. One that is put back leaves a flat copy on
 * the mat. */
#include "experiments/draws/props.h"

#include "experiments/draws/colours.h"

#include <math.h>

enum {
    MOST_SHOWN = 60 /* of a fuller bag, this many in proportion */
};
#define CLOTH 0xC99A5B
#define SMALLEST_SHADED 11.0 /* pixels */

/* In radii of the bag's round body, up from its middle. */
#define NECK 1.12
#define MOUTH 1.45

typedef struct {
    double x, y, radius;
} Sack;

typedef struct {
    guint count;
    LabPlace places[MOST_SHOWN];
    const LabKind *kinds[MOST_SHOWN];
    gboolean is_taken[MOST_SHOWN];
} Heap;

static Sack sack_of(const LabMoment *moment)
{
    const LabBox box = lab_prop_source_box(moment);
    const double radius = fmin(0.47 * box.width, 0.335 * box.height);

    return (Sack){box.x + box.width / 2, box.y + box.height - radius, radius};
}

static void outline_sack(cairo_t *cr, Sack sack)
{
    cairo_save(cr);
    cairo_translate(cr, sack.x, sack.y);
    cairo_scale(cr, sack.radius, sack.radius);
    cairo_move_to(cr, -0.56, -MOUTH);
    cairo_curve_to(cr, -0.46, -1.34, -0.38, -1.24, -0.36, -NECK);
    cairo_curve_to(cr, -0.7, -0.85, -1.04, -0.42, -1.04, 0.2);
    cairo_curve_to(cr, -1.04, 0.82, -0.7, 0.97, 0, 0.97);
    cairo_curve_to(cr, 0.7, 0.97, 1.04, 0.82, 1.04, 0.2);
    cairo_curve_to(cr, 1.04, -0.42, 0.7, -0.85, 0.36, -NECK);
    cairo_curve_to(cr, 0.38, -1.24, 0.46, -1.34, 0.56, -MOUTH);
    cairo_curve_to(cr, 0.3, -1.31, -0.3, -1.31, -0.56, -MOUTH);
    cairo_close_path(cr);
    cairo_restore(cr);
}

static void add_oval(LabCanvas *canvas, double x, double y, double across, double down)
{
    cairo_save(canvas->cr);
    cairo_translate(canvas->cr, x, y);
    cairo_scale(canvas->cr, across, down);
    lab_canvas_circle(canvas, 0, 0, 1);
    cairo_restore(canvas->cr);
}

static void draw_still(const LabMoment *moment)
{
    LabCanvas *canvas = moment->set->canvas;
    const Sack sack = sack_of(moment);
    const double r = sack.radius;

    lab_prop_draw_mat(moment);
    add_oval(canvas, sack.x, sack.y + 0.93 * r, r, 0.11 * r);
    lab_canvas_fill(canvas, LAB_BLACK, 0.16);
    add_oval(canvas, sack.x, sack.y - MOUTH * r, 0.56 * r, 0.12 * r);
    lab_canvas_fill(canvas, lab_colour_mix(CLOTH, LAB_BLACK, 0.45), 1);
    outline_sack(canvas->cr, sack);
    lab_canvas_fill(canvas, lab_colour_mix(CLOTH, canvas->look.palette->paper, 0.6), 1);
    outline_sack(canvas->cr, sack);
    cairo_set_line_join(canvas->cr, CAIRO_LINE_JOIN_ROUND);
    lab_canvas_stroke(canvas, lab_colour_mix(CLOTH, LAB_BLACK, 0.15), 1, 0.035 * r);
}

/* In front of the marbles that pass it. */
static void draw_cord(LabCanvas *canvas, Sack sack)
{
    const double r = sack.radius, y = sack.y - NECK * r;
    cairo_t *cr = canvas->cr;

    cairo_move_to(cr, sack.x - 0.38 * r, y);
    cairo_rel_curve_to(cr, 0.2 * r, 0.08 * r, 0.56 * r, 0.08 * r, 0.76 * r, 0);
    cairo_move_to(cr, sack.x - 0.38 * r, y);
    cairo_rel_curve_to(cr, -0.2 * r, -0.1 * r, -0.36 * r, -0.02 * r, -0.46 * r, 0.16 * r);
    cairo_move_to(cr, sack.x - 0.38 * r, y);
    cairo_rel_curve_to(cr, -0.14 * r, 0.02 * r, -0.24 * r, 0.14 * r, -0.24 * r, 0.34 * r);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    lab_canvas_stroke(canvas, lab_colour_mix(CLOTH, LAB_BLACK, 0.35), 1, 0.06 * r);
}

static void draw_marble(LabCanvas *canvas, const LabDraws *draws, const LabKind *kind,
                        LabPlace place)
{
    if (place.size < SMALLEST_SHADED) {
        lab_prop_draw_disc(canvas, draws, kind, place);
        return;
    }
    lab_canvas_sphere(canvas, place.x, place.y, place.size / 2, kind->colour);
    lab_prop_draw_mark(canvas, draws, kind, place, lab_colour_for_text_on(kind->colour));
}

/* Fills the sack from the bottom, in a honeycomb, and says whether all had room. */
static gboolean pile_up(Heap *heap, Sack sack, double radius)
{
    const double r = radius * sack.radius;
    guint placed = 0;

    for (int row = 0; placed < heap->count; row++) {
        const double y = 0.92 - radius * (1 + sqrt(3) * row);
        const double bulge = y > 0.2 ? pow((y - 0.2) / (0.8 - radius), 4) : pow((y - 0.2) / 1.2, 2);
        const double reach = (0.99 - radius) * sqrt(fmax(0, 1 - bulge));

        if (y < -0.7)
            return FALSE;
        for (int step = row % 2; step * radius <= reach; step += 2)
            for (int side = step > 0 ? -1 : 1; side <= 1 && placed < heap->count; side += 2)
                heap->places[placed++] =
                    (LabPlace){sack.x + side * step * r, sack.y + y * sack.radius, 1.94 * r};
    }
    return TRUE;
}

static void fill_heap(Heap *heap, const LabMoment *moment, Sack sack)
{
    const LabBag *bag = moment->draws->bag;
    const LabKind *kind = bag->kinds;
    double radius = 0.24;

    heap->count = MIN(bag->items, MOST_SHOWN);
    while (!pile_up(heap, sack, radius))
        radius *= 0.96;
    for (guint i = 0; i < heap->count; i++) {
        const guint other = (guint)(lab_scatter(moment->set, 0, i) * (i + 1));

        while ((i + 0.5) * bag->items / heap->count >= kind->start + kind->count)
            kind++;
        heap->kinds[i] = heap->kinds[other];
        heap->kinds[other] = kind;
    }
}

/* Where the marble of a draw comes from. It may be one that a full bag does not show. */
static LabPlace take_from_heap(Heap *heap, const LabMoment *moment, guint draw, Sack sack)
{
    const LabKind *kind = lab_hand_kind(moment->draws, moment->record, draw);
    const guint first =
        (guint)(lab_scatter(moment->set, moment->record->trial, MOST_SHOWN + draw) * heap->count);

    for (guint i = 0; i < heap->count; i++) {
        const guint slot = (first + i) % heap->count;

        if (heap->kinds[slot] == kind && !heap->is_taken[slot]) {
            heap->is_taken[slot] = TRUE;
            return heap->places[slot];
        }
    }
    return (LabPlace){sack.x, sack.y, heap->places[0].size};
}

/* Up through the neck, and then in an arc to the mat. */
static LabPlace on_the_way(LabPlace from, LabPlace to, Sack sack, double way)
{
    const LabPlace mouth = {sack.x, sack.y - (MOUTH + 0.12) * sack.radius, from.size};
    const double rising = 0.42, up = way / rising;

    if (way >= rising)
        return lab_place_between(mouth, to, (way - rising) / (1 - rising),
                                 0.12 * sack.radius + 0.25 * fmax(0, to.y - mouth.y));

    LabPlace place = lab_place_between(from, mouth, up, 0);

    place.x = from.x + (mouth.x - from.x) * lab_ease_out(fmin(1, 1.4 * up));
    return place;
}

static void draw_on_mat(const LabMoment *moment, guint draw)
{
    LabCanvas *canvas = moment->set->canvas;
    const LabKind *kind = lab_hand_kind(moment->draws, moment->record, draw);
    const LabPlace place = lab_prop_place(moment, draw, 1);

    (moment->draws->puts_back ? lab_prop_draw_disc : draw_marble)(canvas, moment->draws, kind,
                                                                  place);
    if (kind == moment->draws->target && place.size >= SMALLEST_SHADED) {
        lab_canvas_circle(canvas, place.x, place.y, 0.58 * place.size);
        lab_canvas_stroke(canvas, canvas->look.palette->ink, 1, fmax(1.2, 0.04 * place.size));
    }
}

/* A bag that is shown in proportion sinks in proportion, as `out` marbles leave it. */
static void draw_heap(const LabMoment *moment, const Heap *heap, guint out)
{
    LabCanvas *canvas = moment->set->canvas;
    const guint items = moment->draws->bag->items;

    for (guint i = 0; i < heap->count; i++) {
        const LabPlace place = heap->places[i];

        if (heap->count == items ? !heap->is_taken[i] : i * items < heap->count * (items - out)) {
            draw_marble(canvas, moment->draws, heap->kinds[i], place);
        } else {
            lab_canvas_circle(canvas, place.x, place.y, 0.44 * place.size);
            lab_canvas_stroke(canvas, CLOTH, 0.7, 1.2);
        }
    }
}

/* In front of the marbles, so that none is seen until it is out. */
static void draw_thick_cloth(LabCanvas *canvas, Sack sack)
{
    const LabColour seam = lab_colour_mix(CLOTH, LAB_BLACK, 0.45);

    outline_sack(canvas->cr, sack);
    lab_canvas_fill(canvas, CLOTH, 1);
    lab_canvas_text(canvas, &(LabTextStyle){fmax(1, 1.1 * sack.radius), TRUE, seam, 0.5, 0.5},
                    sack.x, sack.y + 0.1 * sack.radius, "?");
}

static void draw_moving(const LabMoment *moment)
{
    LabCanvas *canvas = moment->set->canvas;
    const LabDraws *draws = moment->draws;
    const Sack sack = sack_of(moment);
    const double arrival = draws->puts_back ? 0.5 : 1;
    g_autofree LabPlace *origins = g_new0(LabPlace, draws->draws);
    Heap heap = {0};
    guint out = 0;

    if (draws->model.is_secret)
        heap.places[0].size = 0.46 * sack.radius;
    else
        fill_heap(&heap, moment, sack);
    for (guint draw = 0; draw < draws->draws; draw++) {
        const double progress = lab_prop_progress(moment, draw);

        if (progress >= arrival)
            draw_on_mat(moment, draw);
        if (progress > 0 && (progress < 1 || !draws->puts_back)) {
            origins[draw] = take_from_heap(&heap, moment, draw, sack);
            out++;
        }
    }
    draw_heap(moment, &heap, out);
    for (guint draw = 0; draw < draws->draws; draw++) {
        const double progress = lab_prop_progress(moment, draw);
        const double way = lab_ease(1 - fabs(1 - progress / arrival));

        if (progress > 0 && progress < 1)
            draw_marble(canvas, draws, lab_hand_kind(draws, moment->record, draw),
                        on_the_way(origins[draw], lab_prop_place(moment, draw, 1), sack, way));
    }
    if (draws->model.is_secret)
        draw_thick_cloth(canvas, sack);
    draw_cord(canvas, sack);
}

const LabProp lab_marbles_prop = {draw_still, draw_moving, draw_marble};
