#include "experiments/draws/props.h"

#include "draw/tray.h"
#include "experiments/draws/colours.h"

#include <math.h>

#define SMALLEST_MARKED 13.0 /* pixels */

enum {
    ONE_BY_ONE = 6 /* more items than this are drawn with their movements overlapping */
};

const LabProp *lab_prop_of(const LabDraws *draws)
{
    static const LabProp *const props[] = {[LAB_DRAWS_MARBLES] = &lab_marbles_prop,
                                           [LAB_DRAWS_SPINNER] = &lab_spinner_prop,
                                           [LAB_DRAWS_CARDS] = &lab_cards_prop};

    return props[draws->look];
}

void lab_prop_draw_mark(LabCanvas *canvas, const LabDraws *draws, const LabKind *kind,
                        LabPlace place, LabColour colour)
{
    const char *mark = draws->marks[kind - draws->bag->kinds];
    const double size = place.size * fmin(0.58, 1.1 / fmax(1, lab_text_columns(mark)) + 0.02);

    if (place.size >= SMALLEST_MARKED)
        lab_canvas_text(canvas, &(LabTextStyle){size, TRUE, colour, 0.5, 0.52}, place.x, place.y,
                        mark);
}

void lab_prop_draw_disc(LabCanvas *canvas, const LabDraws *draws, const LabKind *kind,
                        LabPlace place)
{
    lab_canvas_circle(canvas, place.x, place.y, place.size / 2);
    lab_canvas_fill(canvas, kind->colour, 1);
    if (place.size < SMALLEST_MARKED)
        return;
    lab_canvas_circle(canvas, place.x, place.y, place.size / 2);
    lab_canvas_stroke(canvas, canvas->look.palette->ink, 0.3, 1);
    lab_prop_draw_mark(canvas, draws, kind, place, lab_colour_for_text_on(kind->colour));
}

LabBox lab_prop_source_box(const LabMoment *moment)
{
    const double share = moment->draws->look == LAB_DRAWS_CARDS ? 0.3
                         : moment->draws->draws <= ONE_BY_ONE   ? 0.56
                                                                : 0.44;

    return (LabBox){moment->box.x, moment->box.y, share * moment->box.width, moment->box.height};
}

static LabBox mat_box(const LabMoment *moment)
{
    const LabBox box = moment->box;
    const double left = lab_prop_source_box(moment).width + 0.03 * box.width;
    const gboolean is_full_height =
        moment->draws->look == LAB_DRAWS_CARDS || moment->draws->draws > ONE_BY_ONE;
    const double top = is_full_height ? 0 : 0.36 * box.height;

    return (LabBox){box.x + left, box.y + top, box.width - left, box.height - top};
}

void lab_prop_draw_mat(const LabMoment *moment)
{
    LabCanvas *canvas = moment->set->canvas;
    const LabPalette *palette = canvas->look.palette;

    lab_canvas_rounded(canvas, mat_box(moment), canvas->look.em);
    lab_canvas_fill(canvas,
                    moment->draws->look == LAB_DRAWS_CARDS
                        ? lab_colour_mix(palette->series[2], LAB_BLACK, 0.3)
                        : palette->card,
                    1);
}

LabPlace lab_prop_place(const LabMoment *moment, guint draw, double aspect)
{
    const LabBox mat = mat_box(moment);
    const guint count = moment->draws->draws;
    const LabPacking packing = lab_tray_pack(count, 0.92 * mat.width / aspect, 0.92 * mat.height);
    const double pitch = fmin(packing.size, (aspect < 1 ? 0.8 : 0.36) * moment->box.height);
    const guint row = draw / packing.columns, column = draw % packing.columns;
    const guint in_row = MIN(packing.columns, count - row * packing.columns);

    return (LabPlace){mat.x + mat.width / 2 + (column - (in_row - 1) / 2.0) * pitch * aspect,
                      mat.y + mat.height / 2 + (row - (packing.rows - 1) / 2.0) * pitch,
                      (aspect < 1 ? 0.88 : 0.78) * pitch};
}

double lab_prop_progress(const LabMoment *moment, guint draw)
{
    const guint count = moment->draws->draws;
    const double together = count <= ONE_BY_ONE ? 1 : fmin(count / 4.0, 24);

    if (!moment->record)
        return 0;
    return moment->flight >= 1
               ? 1
               : CLAMP((moment->flight * (count - 1 + together) - draw) / together, 0, 1);
}

LabPlace lab_place_between(LabPlace from, LabPlace to, double progress, double rise)
{
    return (LabPlace){from.x + (to.x - from.x) * progress,
                      from.y + (to.y - from.y) * progress - 4 * progress * (1 - progress) * rise,
                      from.size + (to.size - from.size) * progress};
}
