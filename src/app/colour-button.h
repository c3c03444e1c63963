/* A swatch that opens a choice of the named colours. It signals "chosen" with the colour's English
 * word, or with NULL for no colour in particular. */
#pragma once

#include "draw/palette.h"

#include <adwaita.h>

#define LAB_TYPE_COLOUR_BUTTON (lab_colour_button_get_type())
G_DECLARE_FINAL_TYPE(LabColourButton, lab_colour_button, LAB, COLOUR_BUTTON, AdwBin)

void lab_colour_button_set_colour(LabColourButton *self, LabColour colour);
void lab_colour_button_set_name(LabColourButton *self, const char *name);
