#pragma once

#include "core/format.h"
#include "draw/canvas.h"

/* H or T, in English. */
LabText lab_coin_letter(gboolean heads);

/* Round the origin: gold for heads or silver for tails, with its letter. */
void lab_coin_draw_face(LabCanvas *canvas, double radius, gboolean heads);

/* The same or, where a letter would be too small, a light or a dark disc. */
void lab_coin_draw(LabCanvas *canvas, double radius, gboolean heads);
LabColour lab_coin_plain_colour(const LabPalette *palette, gboolean heads);
