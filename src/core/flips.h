/* Trials that are a number of independent two-way choices, such as coins, and whose outcome is how
 * many went the first way. */
#pragma once

#include "core/experiment.h"

enum {
    LAB_MOST_FLIPS = 10000
};

typedef struct {
    guint coins;
    LabRatio heads;
    guint batch_words; /* a batch is 64 trials for each word */
} LabFlips;

typedef struct {
    LabRecord record;
    guint8 faces[]; /* a bit for each coin, set for heads */
} LabFlip;

static inline gboolean lab_flip_is_heads(const LabFlip *flip, guint coin)
{
    return (flip->faces[coin / 8] >> (coin % 8)) & 1;
}

/* For `prepare`. It also sets the size of the model's blocks and records. */
LabFlips lab_flips_plan(LabModel *model, guint coins, LabRatio heads);

/* For `play`. */
guint lab_flips_play(const LabFlips *flips, LabStream *stream, const LabSlice *slice);
