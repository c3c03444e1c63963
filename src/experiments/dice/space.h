/* The sample space of up to three dice: a cell for each way that they can fall. */
#pragma once

#include "core/report.h"
#include "experiments/dice/dice.h"

enum {
    LAB_SPACE_MOST_DICE = 3
};

typedef struct {
    const LabModel *model;
    guint n_dice;
    const LabTerm *dice[LAB_SPACE_MOST_DICE];
} LabSpace;

gboolean lab_space_can_be_drawn(const LabModel *model);

/* Only for one that can be drawn. */
LabSpace lab_space_of(const LabModel *model);

/* Of the cell where each die shows this one of its faces. */
guint lab_space_outcome(const LabSpace *space, const guint *faces);

char *lab_space_explain(const LabReport *report);
