/* One die, as a cube with pips or signs, or with the outline of its solid and a number. */
#pragma once

#include "draw/canvas.h"
#include "experiments/dice/notation.h"

typedef struct {
    const LabTerm *term; /* a subtracted die wears a minus */
    gint64 value;
    gboolean dropped; /* faded and struck through */
    LabColour colour;
    double x, y;
    double size;
    double angle;
} LabDie;

void lab_die_draw(LabCanvas *canvas, const LabDie *die);

gboolean lab_die_has_pips(const LabTerm *term);

/* Of die number `index`. Colours tell the terms apart, or the dice if there is only one term. */
LabColour lab_die_colour(const LabPalette *palette, const LabNotation *notation,
                         const LabTerm *term, guint index);
