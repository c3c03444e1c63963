/* A trial flips some coins, each heads with the same chance, and counts the heads.
 * The exact law is the binomial one. */
#pragma once

#include "core/experiment.h"

typedef struct {
    LabModel model;
    guint coins;
    LabRatio heads;
    guint batch_words; /* a batch is 64 trials for each word */
} LabCoins;

typedef struct {
    LabRecord record;
    guint8 faces[]; /* a bit for each coin, set for heads */
} LabFlip;

static inline gboolean lab_flip_is_heads(const LabFlip *flip, guint coin)
{
    return (flip->faces[coin / 8] >> (coin % 8)) & 1;
}

extern const LabExperiment lab_coins_experiment;

guint lab_coins_play(const LabModel *model, LabStream *stream, const LabSlice *slice);

enum {
    LAB_COINS_MOST = 10000,
    LAB_COINS_MOST_WORDS = 512
};
