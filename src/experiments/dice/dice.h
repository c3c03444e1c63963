/* A trial rolls some dice and adds them up. The ways to each total are the coefficients of
 * (1 + x + ... + x^(sides - 1))^dice. */
#pragma once

#include "core/experiment.h"
#include "experiments/dice/notation.h"

typedef struct {
    LabModel model;
    LabNotation notation;
} LabDice;

typedef struct {
    LabRecord record;
    guint16 faces[]; /* what each die shows */
} LabRoll;

extern const LabExperiment lab_dice_experiment;

LabLaw *lab_dice_exact(const LabModel *model);
