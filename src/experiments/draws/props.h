/* The three things that the scene can show, and what they share. */
#pragma once

#include "draw/scene.h"
#include "experiments/draws/draws.h"

/* A trial at one moment, or with no record the scene at rest. */
typedef struct {
    const LabSet *set;
    const LabDraws *draws;
    LabBox box;
    const LabRecord *record;
    double flight;
} LabMoment;

typedef struct {
    double x, y; /* of its middle */
    double size; /* its height */
} LabPlace;

typedef struct {
    void (*draw_still)(const LabMoment *moment); /* what never moves */
    void (*draw_moving)(const LabMoment *moment);

    /* One item by itself, in a list or on a tree. */
    void (*draw_item)(LabCanvas *canvas, const LabDraws *draws, const LabKind *kind,
                      LabPlace place);
} LabProp;

extern const LabProp lab_marbles_prop, lab_spinner_prop, lab_cards_prop;

const LabProp *lab_prop_of(const LabDraws *draws);

/* The kind's mark, where it can be read at this size. */
void lab_prop_draw_mark(LabCanvas *canvas, const LabDraws *draws, const LabKind *kind,
                        LabPlace place, LabColour colour);

/* A flat disc in the kind's colour, with its mark. */
void lab_prop_draw_disc(LabCanvas *canvas, const LabDraws *draws, const LabKind *kind,
                        LabPlace place);

/* The items of a trial come from the left part of the box, and are laid out on a mat to its right.
 */
LabBox lab_prop_source_box(const LabMoment *moment);
void lab_prop_draw_mat(const LabMoment *moment);

/* Where an item lies on the mat. `aspect` is its width over its height. */
LabPlace lab_prop_place(const LabMoment *moment, guint draw, double aspect);

/* From 0 before this item is drawn to 1 when that is over. */
double lab_prop_progress(const LabMoment *moment, guint draw);

static inline double lab_ease(double progress)
{
    return progress * progress * (3 - 2 * progress);
}

/* On the way from one place to another, and `rise` above the straight line at the middle. */
LabPlace lab_place_between(LabPlace from, LabPlace to, double progress, double rise);
