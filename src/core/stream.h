/* Random numbers in bulk: eight xoshiro256++ generators side by side, started by Philox. */
#pragma once

#include "core/number.h"

enum {
    LAB_LANES = 8,
    LAB_STREAM_STEP = LAB_LANES * 8, /* bytes that one step of all lanes gives */
    LAB_UNIFORM_BATCH = 2048,        /* numbers that one call of lab_stream_uniform gives */
    LAB_WIDE_STEP = 256,
};

typedef struct {
    guint64 state[4][LAB_LANES];
} LabStream;

/* Philox4x64-10. */
void lab_philox(const guint64 counter[4], const guint64 key[2], guint64 result[4]);

/* Starts the stream of one block of one seed, independent of every other. */
void lab_stream_start(LabStream *stream, guint32 seed, guint64 block);

/* Random bytes, a 64-bit word from each lane in turn. `size` is a multiple of LAB_STREAM_STEP. */
void lab_stream_fill(LabStream *stream, void *buffer, gsize size);

/* Words in which each bit is 1 with exactly this chance. `n_words` is a multiple of LAB_LANES. */
void lab_stream_bits(LabStream *stream, LabRatio chance, guint64 *words, guint n_words);

/* LAB_UNIFORM_BATCH numbers below `bound`, all exactly equally likely. */
void lab_stream_uniform(LabStream *stream, guint16 bound, guint16 *numbers);

/* The same for a larger `bound`, at twice the cost. `count` is a multiple of LAB_WIDE_STEP. */
void lab_stream_uniform_wide(LabStream *stream, guint32 bound, guint32 *numbers, guint count);

/* One number from `lowest` to `highest`, all exactly equally likely. Slow: not for trials. */
gint64 lab_stream_between(LabStream *stream, gint64 lowest, gint64 highest);

/* A seed of at most six digits, easy to write on a blackboard. */
guint32 lab_fresh_seed(void);
