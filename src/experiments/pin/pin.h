/* The forgotten PIN. An attempt picks the forgotten digits and a first guess at random, and each
 * further guess is the next number up, so that all differ. Of 10^k numbers, g guesses find the
 * right one with the chance g / 10^k. */
#pragma once

#include "core/experiment.h"
#include "experiments/pin/pattern.h"

typedef struct {
    LabModel model;
    const char *pattern;
    guint forgotten;
    guint64 possible; /* 10^forgotten */
    guint64 guesses;
} LabPin;

/* The numbers are those of the forgotten digits alone. */
typedef struct {
    LabRecord record;
    guint64 secret;
    guint64 first_guess;
} LabAttempt;

extern const LabExperiment lab_pin_experiment;

guint lab_pin_play(const LabModel *model, LabStream *stream, const LabSlice *slice);

/* How many guesses an attempt made: it stops at the right one. */
guint64 lab_attempt_guesses_made(const LabPin *pin, const LabAttempt *attempt);

/* The whole PIN of a guess, counted from 0. */
LabText lab_attempt_guess(const LabPin *pin, const LabAttempt *attempt, guint64 index);
