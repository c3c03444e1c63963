/* Buffon's needle. A trial drops a needle on ruled paper and counts the lines that it crosses.
 * The mean number of crossings is 2 x length / (pi x spacing), which gives an estimate of pi. */
#pragma once

#include "core/experiment.h"

typedef struct {
    LabModel model;
    double spacing;
    double ratio;       /* the length in spacings */
    double last_excess; /* by how much the ratio passes the whole number below it, in (0, 1] */
} LabNeedles;

typedef struct {
    LabRecord record;
    float gap;    /* from the lower end up to the next line, in spacings */
    float cosine; /* of the angle to the lines */
    float sine;
} LabNeedle;

/* The settings. */
enum {
    LAB_NEEDLES_LENGTH,
    LAB_NEEDLES_SPACING
};

extern const LabExperiment lab_needles_experiment;

enum {
    LAB_NEEDLES_LONGEST = 100 /* spacings */
};

guint lab_needles_play(const LabModel *model, LabStream *stream, const LabSlice *slice);
LabLaw *lab_needles_exact(const LabModel *model);
