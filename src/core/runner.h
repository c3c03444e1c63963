/* Trials at full speed, on worker threads. Blocks are committed in order, so at every moment the
 * tally is that of a shorter run, whatever the number of threads. */
#pragma once

#include "core/experiment.h"
#include "core/history.h"

typedef struct LabRunner LabRunner;

/* Carries on from a tally of the seed's first trials, for `count` more. 0 threads: every core.
 * Each snapshot, and the finish, adds the checkpoints passed to `history`, unless that is NULL. */
LabRunner *lab_runner_start(LabModel *model, guint32 seed, const LabTally *so_far, guint64 count,
                            guint threads, LabHistory *history);

/* Waits at most this long, and says whether the run is complete. */
gboolean lab_runner_wait(LabRunner *runner, gint64 microseconds);

LabTally *lab_runner_snapshot(LabRunner *runner);

/* Stops within one block's work, frees the runner and returns the tally. */
LabTally *lab_runner_finish(LabRunner *runner);
