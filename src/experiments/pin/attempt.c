/* The attempts of a batch, three digits at a time so that the work stays in 16 bits. The secret is
 * found if it lies fewer than `guesses` above the first guess, going round from 999 to 000. */
#include "experiments/pin/pin.h"

#include "core/simd.h"
#include "core/tally.h"

enum {
    BATCH = LAB_UNIFORM_BATCH,
    GROUP = 1000
};

typedef struct {
    _Alignas(64) guint16 secret[BATCH];
    guint16 guess[BATCH];
    guint16 borrow[BATCH];
    guint16 found[BATCH]; /* as far as the digits so far go */
} Batch;

/* One column of the subtraction, and of the comparison of its result with `reach`. */
LAB_KERNEL void subtract_group_kernel(Batch *batch, gint16 base, gint16 reach)
{
    for (guint i = 0; i < BATCH; i++) {
        const gint16 difference = (gint16)(batch->secret[i] - batch->guess[i] - batch->borrow[i]);
        const gint16 digits = (gint16)(difference + (difference < 0 ? base : 0));
        batch->borrow[i] = difference < 0;
        batch->found[i] = digits < (gint16)(reach + batch->found[i]);
    }
}
LAB_DISPATCH(subtract_group, (Batch * batch, gint16 base, gint16 reach), (batch, base, reach))

guint lab_pin_play(const LabModel *model, LabStream *stream, const LabSlice *slice)
{
    const LabPin *pin = (const LabPin *)model;
    const guint count = lab_slice_length(slice, BATCH);
    const guint first_record = slice->records ? lab_records_grow(slice->records, count) : 0;
    Batch batch;
    for (guint i = 0; i < BATCH; i++) {
        batch.borrow[i] = 0;
        batch.found[i] = 1;
    }

    guint64 place = 1;
    do {
        const guint16 base = (guint16)MIN(GROUP, pin->possible / place);
        lab_stream_uniform(stream, base, batch.secret);
        lab_stream_uniform(stream, base, batch.guess);
        subtract_group(&batch, (gint16)base, (gint16)((pin->guesses - 1) / place % GROUP));
        for (guint i = 0; slice->records && i < count; i++) {
            LabAttempt *attempt = lab_records_at(slice->records, first_record + i);
            attempt->secret += place * batch.secret[slice->first + i];
            attempt->first_guess += place * batch.guess[slice->first + i];
            attempt->record.outcome = batch.found[slice->first + i];
        }
        place *= GROUP;
    } while (place < pin->possible);

    lab_count_outcomes(batch.found + slice->first, count, model->n_outcomes, slice->counts);
    return BATCH;
}

guint64 lab_attempt_guesses_made(const LabPin *pin, const LabAttempt *attempt)
{
    return attempt->record.outcome
               ? (attempt->secret + pin->possible - attempt->first_guess) % pin->possible + 1
               : pin->guesses;
}

LabText lab_attempt_guess(const LabPin *pin, const LabAttempt *attempt, guint64 index)
{
    return lab_pattern_fill(pin->pattern, attempt->first_guess + index);
}
