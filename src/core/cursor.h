/* A place in the endless sequence of trials that a model and a seed define.
 *
 * The sequence is cut into blocks of model->block_trials, each with a stream of its own, and a
 * block is drawn batch by batch. To stop inside a batch, the cursor keeps the stream as it was
 * before that batch and draws it again next time. So no experiment has to know how to pause. */
#pragma once

#include "core/experiment.h"
#include "core/tally.h"

typedef struct {
    guint32 seed;
    guint64 trial;    /* the next one */
    guint in_batch;   /* trials of the current batch that lie before it */
    LabStream stream; /* at the start of the current batch */
} LabCursor;

/* Takes at most one block's work, however far `trial` is. */
void lab_cursor_seek(LabCursor *cursor, const LabModel *model, guint32 seed, guint64 trial);

/* Does the next `count` trials. Either of `tally` and `records` may be NULL. */
void lab_cursor_run(LabCursor *cursor, const LabModel *model, guint64 count, LabTally *tally,
                    LabRecords *records);

/* Does the next `count` trials, and gives the outcome of each. */
void lab_cursor_list(LabCursor *cursor, const LabModel *model, guint count, guint16 *outcomes);
