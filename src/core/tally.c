#include "core/tally.h"

#include "core/simd.h"

#include <string.h>

/* Up to here, a vectorised pass for each outcome beats one increment for each trial. */
enum {
    FEW_OUTCOMES = 16
};

static gsize tally_size(guint n_outcomes)
{
    return sizeof(LabTally) + n_outcomes * sizeof(guint64);
}

LabTally *lab_tally_new(guint n_outcomes)
{
    LabTally *tally = g_malloc0(tally_size(n_outcomes));
    tally->n_outcomes = n_outcomes;
    return tally;
}

LabTally *lab_tally_copy(const LabTally *tally)
{
    return g_memdup2(tally, tally_size(tally->n_outcomes));
}

void lab_tally_clear(LabTally *tally)
{
    tally->trials = 0;
    memset(tally->counts, 0, tally->n_outcomes * sizeof(guint64));
}

void lab_tally_add(LabTally *tally, const LabTally *more)
{
    g_assert(tally->n_outcomes == more->n_outcomes);
    tally->trials += more->trials;
    for (guint i = 0; i < tally->n_outcomes; i++)
        tally->counts[i] += more->counts[i];
}

LAB_KERNEL void count_few_kernel(const guint16 *outcomes, guint length, guint n_outcomes,
                                 guint64 *counts)
{
    guint rest = length;
    for (guint outcome = 1; outcome < n_outcomes; outcome++) {
        const guint16 wanted = (guint16)outcome;
        guint16 found = 0;
#pragma GCC unroll 4
        for (gsize i = 0; i < length; i++)
            found += outcomes[i] == wanted;
        counts[outcome] += found;
        rest -= found;
    }
    counts[0] += rest;
}
LAB_DISPATCH(count_few, (const guint16 *outcomes, guint length, guint n_outcomes, guint64 *counts),
             (outcomes, length, n_outcomes, counts))

void lab_count_outcomes(const guint16 *outcomes, guint length, guint n_outcomes, guint64 *counts)
{
    g_assert(length <= G_MAXUINT16);
    if (n_outcomes <= FEW_OUTCOMES) {
        count_few(outcomes, length, n_outcomes, counts);
        return;
    }
#pragma GCC unroll 4
    for (gsize i = 0; i < length; i++)
        counts[outcomes[i]]++;
}
