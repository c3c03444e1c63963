/* Dice notation: "d6" is one die with six sides, and "3d6" the total of three. */
#pragma once

#include "core/settings.h"

enum {
    LAB_DICE_MOST = 1000,
    LAB_DICE_MOST_SIDES = 1000,
    LAB_DICE_MOST_SPAN = 20000, /* the highest total less the lowest */
};

typedef struct {
    guint dice;
    guint sides;
} LabNotation;

gboolean lab_notation_parse(const char *text, LabNotation *notation, GError **error);
char *lab_notation_format(const LabNotation *notation);
char *lab_notation_in_words(const LabNotation *notation);

extern const LabSettingType lab_type_notation;
