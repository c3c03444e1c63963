/* A trial rolls the notation once, and its outcome is the total. For plain dice the ways to each
 * total are the coefficients of (1 + x + ... + x^(sides - 1))^dice. */
#pragma once

#include "core/experiment.h"
#include "experiments/dice/notation.h"

typedef struct LabPool LabPool;

typedef struct {
    LabModel model;
    LabNotation *notation;
    LabPool *pools; /* how each term is rolled */
} LabDice;

/* One die of a roll. */
typedef struct {
    guint height : 16; /* steps above its lowest face */
    guint term : 15;
    guint dropped : 1;
} LabRolled;

typedef struct {
    LabRecord record;
    guint n_dice;
    LabRolled dice[]; /* in the order of the notation */
} LabRoll;

extern const LabExperiment lab_dice_experiment;

static inline const LabNotation *lab_dice_notation(const LabModel *model)
{
    return ((const LabDice *)model)->notation;
}

static inline const LabTerm *lab_rolled_term(const LabModel *model, LabRolled die)
{
    return &lab_dice_notation(model)->terms[die.term];
}

/* The number on its face. */
static inline gint64 lab_rolled_value(const LabModel *model, LabRolled die)
{
    return lab_rolled_term(model, die)->faces[0].value + die.height * lab_model_step(model);
}

/* Die number `index` of the notation, with this face up. Faces go round past the last. */
LabRolled lab_dice_lay(const LabModel *model, guint index, guint face);

/* Marks the dice of a whole roll that do not count. Of equal dice, the later are dropped. */
void lab_dice_mark_dropped(const LabNotation *notation, LabRolled *dice);
