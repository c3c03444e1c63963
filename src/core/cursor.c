#include "core/cursor.h"

enum {
    RECORDED_BYTES = 1 << 20
};

void lab_cursor_seek(LabCursor *cursor, const LabModel *model, guint32 seed, guint64 trial)
{
    const guint64 in_block = trial % model->block_trials;
    *cursor = (LabCursor){.seed = seed, .trial = trial - in_block};
    if (in_block > 0)
        lab_cursor_run(cursor, model, in_block, NULL, NULL);
}

/* Plays at most `count` trials of the current batch and returns how many. */
static guint play_batch(LabCursor *cursor, const LabModel *model, guint64 count, LabTally *tally,
                        LabRecords *records, guint16 *outcomes)
{
    const guint64 in_block = cursor->trial % model->block_trials;
    if (in_block == 0) {
        lab_stream_start(&cursor->stream, cursor->seed, cursor->trial / model->block_trials);
        cursor->in_batch = 0;
    }

    const guint64 wanted = MIN(count, model->block_trials - in_block);
    LabSlice slice = {cursor->in_batch, (guint)MIN(wanted, G_MAXINT), tally->counts, records, NULL};
    slice.outcomes = outcomes;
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
        count -= play_batch(cursor, model, count, tally ? tally : unwanted, records, NULL);
}

static void list_from_records(LabCursor *cursor, const LabModel *model, guint count,
                              guint16 *outcomes)
{
    g_autoptr(LabRecords) records = lab_records_new(model->record_size);

    for (guint done = 0; done < count; done += records->len) {
        g_array_set_size(records, 0);
        lab_cursor_run(cursor, model, MIN(RECORDED_BYTES / model->record_size, count - done), NULL,
                       records);
        for (guint i = 0; i < records->len; i++)
            outcomes[done + i] = (guint16)((const LabRecord *)lab_records_at(records, i))->outcome;
    }
}

void lab_cursor_list(LabCursor *cursor, const LabModel *model, guint count, guint16 *outcomes)
{
    g_assert(model->n_outcomes <= G_MAXUINT16);
    if (!model->lists_outcomes) {
        list_from_records(cursor, model, count, outcomes);
        return;
    }

    g_autoptr(LabTally) unwanted = lab_tally_new(model->n_outcomes);
    for (guint done = 0; done < count;)
        done += play_batch(cursor, model, count - done, unwanted, NULL, outcomes + done);
}
