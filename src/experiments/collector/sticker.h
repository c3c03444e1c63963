#pragma once

#include "draw/canvas.h"

/* Each kind has its own colour, shape and number, as far as there is room for them. */
void lab_sticker_draw(LabCanvas *canvas, LabBox box, guint kind, gboolean numbered);
LabColour lab_sticker_colour(const LabCanvas *canvas, guint kind);
