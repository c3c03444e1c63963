#include "core/cursor.h"

void lab_cursor_seek(LabCursor *cursor, const LabModel *model, guint32 seed, guint64 trial)
{
    const guint64 in_block = trial % model->block_trials;
    *cursor = (LabCursor){.seed = seed, .trial = trial - in_block};
    if (in_block > 0)
        lab_cursor_run(cursor, model, in_block, NULL, NULL);
}

/* Plays at most `count` trials of the current batch and returns how many. */
static guint play_batch(LabCursor *cursor, const LabModel *model, guint64 count, LabTally *tally,
                        LabRecords *records)
{
    const guint64 in_block = cursor->trial % model->block_trials;
    if (in_block == 0) {
        lab_stream_start(&cursor->stream, cursor->seed, cursor->trial / model->block_trials);
        cursor->in_batch = 0;
    }

    const guint64 wanted = MIN(count, model->block_trials - in_block);
    const LabSlice slice = {cursor->in_batch, (guint)MIN(wanted, G_MAXINT), tally->counts, records};
    LabStream stream = cursor->stream;
    const guint batch = model->experiment->play(model, &stream, &slice);
    const guint played = lab_slice_length(&slice, batch);

    for (guint i = 0; records && i < played; i++) {
        LabRecord *record = lab_records_at(records, records->len - played + i);
        record->trial = cursor->trial + i;
    }
    tally->trials += played;
    cursor->trial += played;
    cursor->in_batch += played;
    if (cursor->in_batch == batch) {
        cursor->stream = stream;
        cursor->in_batch = 0;
    }
    return played;
}

void lab_cursor_run(LabCursor *cursor, const LabModel *model, guint64 count, LabTally *tally,
                    LabRecords *records)
{
    g_autoptr(LabTally) unwanted = tally ? NULL : lab_tally_new(model->n_outcomes);
    while (count > 0)
        count -= play_batch(cursor, model, count, tally ? tally : unwanted, records);
}
