/* A trial drops one ball through a board, and its outcome is where the ball lands. On a peg the
 * ball rolls off to the right with a given chance, and else to the left; see ball.h.
 *
 * In the triangle every ball meets one peg in each row, so its law is the binomial one. On any
 * other board the law comes from pushing the chances down, peg by peg. */
#pragma once

#include "core/flips.h"
#include "experiments/galton/forks.h"

enum {
    LAB_GALTON_FILE,
    LAB_GALTON_ROWS,
    LAB_GALTON_COLUMN,
    LAB_GALTON_RIGHT
};

typedef struct {
    LabModel model;
    const LabBoard *board;
    int start; /* a column */
    LabRatio right;
    LabCourse course;
    LabBoard *triangle; /* the same as `board`, or NULL */
    LabFlips flips;     /* for the triangle */
    LabForks forks;     /* for any other board */
    LabText letters[2]; /* for left and right, in the user's language */
} LabGalton;

extern const LabExperiment lab_galton_experiment;

static inline const LabGalton *lab_galton(const LabModel *model)
{
    return (const LabGalton *)model;
}

/* At its start. */
static inline LabBall lab_galton_ball(const LabGalton *galton, const LabRecord *record)
{
    return (LabBall){
        .board = galton->board, .record = (const LabFlip *)record, .column = galton->start};
}

LabLaw *lab_galton_push_down(const LabGalton *galton);
