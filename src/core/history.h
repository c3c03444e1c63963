/* A run's tally as it stood at checkpoints, which are evenly spread on a log scale. */
#pragma once

#include "core/tally.h"

/* Of LabTally, by rising number of trials. */
typedef GPtrArray LabHistory;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LabHistory, g_ptr_array_unref)

static inline LabHistory *lab_history_new(void)
{
    return g_ptr_array_new_with_free_func(g_free);
}

/* The first checkpoint after this many trials. Large tallies have fewer, to save memory. */
guint64 lab_history_next(guint n_outcomes, guint64 trials);
