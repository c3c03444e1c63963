/* A trial flips some coins, each heads with the same chance, and counts the heads.
 * The exact law is the binomial one. */
#pragma once

#include "core/flips.h"

typedef struct {
    LabModel model;
    LabFlips flips;
    const char *faces[2]; /* translated once, and not for each listed trial */
} LabCoins;

static inline const LabFlips *lab_coins_flips(const LabModel *model)
{
    return &((const LabCoins *)model)->flips;
}

extern const LabExperiment lab_coins_experiment;
