/* The exact law of a dice notation. */
#pragma once

#include "core/law.h"
#include "experiments/dice/notation.h"

/* An outcome for each step of lab_notation_totals. With `fair`, the weights are ignored. */
LabLaw *lab_dice_law_new(const LabNotation *notation, gboolean fair);

/* Quick: FALSE if the law would take more than a few seconds. */
gboolean lab_dice_law_is_affordable(const LabNotation *notation);
