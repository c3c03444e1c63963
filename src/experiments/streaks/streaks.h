/* The longest run of either face in n flips of a fair coin. A sequence is its first face and the
 * lengths of its runs, so those with no run above m number twice the ways to write n as an ordered
 * sum of parts up to m. */
#pragma once

#include "core/flips.h"

enum {
    LAB_STREAKS_MOST_FLIPS = 1000
};

typedef struct {
    LabModel model;
    guint flips;
} LabStreaks;

typedef struct {
    guint first, length;
} LabRun;

extern const LabExperiment lab_streaks_experiment;

guint lab_streaks_batch(guint flips);
guint lab_streaks_play(const LabModel *model, LabStream *stream, const LabSlice *slice);

/* The earliest of the longest runs among the first `flips`. */
LabRun lab_series_longest(const LabFlip *series, guint flips);

/* Appends "7 heads". */
void lab_series_name_run(const LabFlip *series, LabRun run, GString *text);
