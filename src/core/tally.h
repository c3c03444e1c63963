/* How often each outcome came up. */
#pragma once

#include <glib.h>

typedef struct {
    guint64 trials;
    guint n_outcomes;
    guint64 counts[];
} LabTally;

LabTally *lab_tally_new(guint n_outcomes);
LabTally *lab_tally_copy(const LabTally *tally);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LabTally, g_free)

void lab_tally_clear(LabTally *tally);
void lab_tally_add(LabTally *tally, const LabTally *more);

/* Adds up to 65,535 outcomes, each below `n_outcomes`, to `counts`. */
void lab_count_outcomes(const guint16 *outcomes, guint length, guint n_outcomes, guint64 *counts);
