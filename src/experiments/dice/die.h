/* One die, with pips if it has six sides and else with the outline of its solid. */
#pragma once

#include "draw/canvas.h"

typedef struct {
    guint sides;
    guint face;
    LabColour colour;
    double x, y;
    double size;
    double angle;
} LabDie;

void lab_die_draw(LabCanvas *canvas, const LabDie *die);
