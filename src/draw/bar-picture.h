/* Paints a histogram: its bars, the exact law, the chance bands and the legend. */
#pragma once

#include "draw/bar-layout.h"

void lab_bar_picture_draw(const LabBarLayout *layout, LabCanvas *canvas);

/* Shades one bar, and calls out the text beside it. */
void lab_bar_picture_light(const LabBarLayout *layout, LabCanvas *canvas, guint index,
                           const char *text);
