/* A trial flips some coins, each heads with the same chance, and counts the heads.
 * The exact law is the binomial one. */
#pragma once

#include "core/flips.h"

typedef struct {
    LabModel model;
    LabFlips flips;
    LabText letters[2]; /* of tails and heads, in the user's language */
} LabCoins;

static inline const LabFlips *lab_coins_flips(const LabModel *model)
{
    return &((const LabCoins *)model)->flips;
}

extern const LabExperiment lab_coins_experiment;
