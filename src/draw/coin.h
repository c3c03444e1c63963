#pragma once

#include "draw/canvas.h"

/* Round the origin: a gold H or a silver T. */
void lab_coin_draw_face(LabCanvas *canvas, double radius, gboolean heads);

/* The same or, where a letter would be too small, a light or a dark disc. */
void lab_coin_draw(LabCanvas *canvas, double radius, gboolean heads);
LabColour lab_coin_plain_colour(const LabPalette *palette, gboolean heads);
