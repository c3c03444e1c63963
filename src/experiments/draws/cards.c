/* Cards slide off a deck and turn over on the baize. One that is put back leaves a copy there. */
#include "experiments/draws/props.h"

#include "experiments/draws/colours.h"
#include "experiments/draws/signs.h"

#include <math.h>

enum {
    MOST_LAYERS = 9
};
#define ASPECT 0.7
#define FACE 0xFDFCF8
#define BACK 0x27508F
#define EDGE 0x8D96A3
#define SMALLEST_WITH_CORNERS 56.0 /* pixels */
#define SMALLEST_WITH_FACE 13.0

static void add_card(LabCanvas *canvas, LabPlace place, double turn, double inset)
{
    const double width = fmax(0, ASPECT * place.size - 2 * inset) * turn,
                 height = place.size - 2 * inset;

    lab_canvas_rounded(canvas, (LabBox){place.x - width / 2, place.y - height / 2, width, height},
                       0.07 * height);
}

/* `turn` is 1 where it lies flat, and 0 where it stands on its edge. */
static void draw_blank(LabCanvas *canvas, LabPlace place, double turn)
{
    add_card(canvas, place, turn, 0);
    lab_canvas_fill(canvas, FACE, 1);
    add_card(canvas, place, turn, 0);
    lab_canvas_stroke(canvas, EDGE, 1, 1);
}

static void draw_back(LabCanvas *canvas, LabPlace place, double turn)
{
    draw_blank(canvas, place, turn);
    add_card(canvas, place, turn, 0.05 * place.size);
    lab_canvas_fill(canvas, BACK, 1);
    for (int ring = 1; ring <= 3; ring++) {
        const double down = 0.12 * ring * place.size, across = ASPECT * down * turn;

        cairo_move_to(canvas->cr, place.x, place.y - down);
        cairo_line_to(canvas->cr, place.x + across, place.y);
        cairo_line_to(canvas->cr, place.x, place.y + down);
        cairo_line_to(canvas->cr, place.x - across, place.y);
        cairo_close_path(canvas->cr);
    }
    lab_canvas_stroke(canvas, FACE, 0.6, 0.015 * place.size);
}

static void draw_face(LabCanvas *canvas, const LabDraws *draws, const LabKind *kind, LabPlace place)
{
    const LabColour ink = lab_colour_for_text_on(kind->colour) == LAB_BLACK
                              ? lab_colour_mix(kind->colour, LAB_BLACK, 0.3)
                              : kind->colour;
    const gboolean has_corners = place.size >= SMALLEST_WITH_CORNERS;
    const double squeeze = lab_text_columns(draws->marks[kind - draws->bag->kinds]) > 1 ? 0.75 : 1;

    if (place.size < SMALLEST_WITH_FACE) {
        add_card(canvas, place, 1, 0);
        lab_canvas_fill(canvas, kind->colour, 1);
        return;
    }
    draw_blank(canvas, place, 1);
    if (has_corners && !lab_card_sign(kind->label)) {
        lab_canvas_text_within(canvas, &(LabTextStyle){0.16 * place.size, TRUE, ink, 0.5, 0.5},
                               place.x, place.y, 0.9 * ASPECT * place.size, kind->name);
        return;
    }
    lab_prop_draw_mark(
        canvas, draws, kind,
        (LabPlace){place.x, place.y, (has_corners ? 0.8 : 1.05) * squeeze * place.size}, ink);
    for (int side = -1; has_corners && side <= 1; side += 2)
        lab_prop_draw_mark(canvas, draws, kind,
                           (LabPlace){place.x + side * 0.22 * place.size,
                                      place.y + side * 0.37 * place.size,
                                      0.28 * squeeze * place.size},
                           ink);
}

/* The top of the deck when it is this many layers high. */
static LabPlace deck_top(const LabMoment *moment, guint layers)
{
    const LabBox box = lab_prop_source_box(moment);
    const double size = fmin(0.55 * box.height, 0.82 * box.width / ASPECT),
                 shift = 0.014 * size * (layers - MOST_LAYERS / 2.0);

    return (LabPlace){box.x + box.width / 2 - 0.6 * shift, box.y + box.height / 2 - shift, size};
}

static void draw_still(const LabMoment *moment)
{
    LabCanvas *canvas = moment->set->canvas;

    lab_prop_draw_mat(moment);
    add_card(canvas, deck_top(moment, 0), 1, 0);
    lab_canvas_fill(canvas, canvas->look.palette->grid, 1);
}

static void draw_on_mat(const LabMoment *moment, guint draw)
{
    LabCanvas *canvas = moment->set->canvas;
    const LabKind *kind = lab_hand_kind(moment->draws, moment->record, draw);
    const LabPlace place = lab_prop_place(moment, draw, ASPECT);

    if (kind == moment->draws->target) {
        add_card(canvas, place, 1, -0.04 * place.size);
        lab_canvas_fill(canvas, canvas->look.palette->gold, 1);
    }
    draw_face(canvas, moment->draws, kind, place);
}

/* It turns over in the second half of its way. Text is not squeezed, which would take a new font in
 * every frame. */
static void draw_on_the_way(const LabMoment *moment, guint draw, LabPlace deck, double way)
{
    LabCanvas *canvas = moment->set->canvas;
    const LabPlace place = lab_place_between(deck, lab_prop_place(moment, draw, ASPECT),
                                             lab_ease(fmin(1, way / 0.8)), 0.1 * deck.size);
    const double facing = cos(G_PI * CLAMP((way - 0.45) / 0.55, 0, 1));

    add_card(canvas, (LabPlace){place.x + 2, place.y + 3, place.size}, fabs(facing), 0);
    lab_canvas_fill(canvas, LAB_BLACK, 0.2);
    if (facing > 0)
        draw_back(canvas, place, facing);
    else if (facing > -0.8)
        draw_blank(canvas, place, -facing);
    else
        draw_face(canvas, moment->draws, lab_hand_kind(moment->draws, moment->record, draw), place);
}

static void draw_moving(const LabMoment *moment)
{
    const LabDraws *draws = moment->draws;
    const double arrival = draws->puts_back ? 0.5 : 1;
    guint left = draws->bag->items;

    for (guint draw = 0; draw < draws->draws; draw++) {
        left -= !draws->puts_back && lab_prop_progress(moment, draw) > 0;
        if (lab_prop_progress(moment, draw) >= arrival)
            draw_on_mat(moment, draw);
    }

    const guint layers = MIN(left, (guint)ceil((double)MOST_LAYERS * left / draws->bag->items));

    for (guint layer = 1; layer <= layers; layer++)
        (layer < layers ? draw_blank : draw_back)(moment->set->canvas, deck_top(moment, layer), 1);
    for (guint draw = 0; draw < draws->draws; draw++) {
        const double progress = lab_prop_progress(moment, draw);

        if (progress > 0 && progress < 1)
            draw_on_the_way(moment, draw, deck_top(moment, layers),
                            1 - fabs(1 - progress / arrival));
    }
}

const LabProp lab_cards_prop = {draw_still, draw_moving, draw_face};
