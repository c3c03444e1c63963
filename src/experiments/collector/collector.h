/* The coupon collector. Each draw is one of k kinds, all equally likely, and a trial ends when
 * every kind has been seen. With m kinds missing the next new one takes k/m draws on average, so
 * the whole set takes k/k + k/(k - 1) + ... + k/1. */
#pragma once

#include "core/experiment.h"

enum {
    LAB_COLLECTOR_MOST_KINDS = 1000,
    LAB_COLLECTOR_OPENING = 256,
};

typedef struct {
    LabModel model;
    guint kinds;
    guint batch;
} LabCollector;

/* Kinds count from 0, and draws from 1. */
typedef struct {
    LabRecord record;
    guint32 draws; /* the true number, even where the outcome is "or more" */
    guint16 last_kind;
    guint16 opening[LAB_COLLECTOR_OPENING]; /* the kinds of the first draws */
    guint32 found_at[];                     /* the draw that first gave each kind */
} LabAlbum;

extern const LabExperiment lab_collector_experiment;

guint lab_collector_batch(guint kinds);
guint lab_collector_play(const LabModel *model, LabStream *stream, const LabSlice *slice);
LabLaw *lab_collector_exact(const LabModel *model);
