/* The simulation of dice. */
#pragma once

#include "experiments/dice/dice.h"

/* Fills in the pools, the block size and `has_gaps`. */
void lab_dice_prepare_pools(LabDice *dice);
void lab_dice_free_pools(LabDice *dice);

guint lab_dice_play(const LabModel *model, LabStream *stream, const LabSlice *slice);
