/* Balls at full speed. Between two forks nothing is left to chance, so a course comes down to a
 * table that leads from each fork, by the next few random bits, to a later fork or to an outcome.
 */
#pragma once

#include "experiments/galton/ball.h"

typedef struct {
    guint32 *next; /* the first nodes are the outcomes, which lead to themselves */
    guint stride;  /* bits taken in one look-up; no part of what a seed means */
    guint32 start;
    guint n_outcomes;
    LabRatio right;
} LabForks;

/* For `prepare`. It also sets the size of the model's blocks and records. */
LabForks lab_forks_plan(LabModel *model, const LabCourse *course, int start, LabRatio right);

guint lab_forks_play(const LabForks *forks, LabStream *stream, const LabSlice *slice);
