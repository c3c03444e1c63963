/* The flips of a batch, 64 trials to a word. Each coin is a row of bits, one for each trial. The
 * rows are added in binary, with a plane of bits for each digit of the number of heads. */
#include "core/flips.h"

#include "core/simd.h"

#include <string.h>

enum {
    MOST_WORDS = 512,
    MOST_PLANES = 14,
    STORE_WORDS = 2304, /* the rows of 500 coins, which take the most room */
};
G_STATIC_ASSERT(LAB_MOST_FLIPS < 1 << MOST_PLANES);

typedef guint64 Row[MOST_WORDS];

/* Adds `carry` to the planes, and leaves in it what spills over the top one. */
LAB_KERNEL void add_row_kernel(guint64 *const *planes, guint n_planes, guint64 *restrict carry,
                               gsize n_words)
{
    for (guint digit = 0; digit < n_planes; digit++) {
        guint64 *restrict plane = planes[digit];
        for (gsize i = 0; i < n_words; i++) {
            const guint64 both = plane[i] & carry[i];
            plane[i] ^= carry[i];
            carry[i] = both;
        }
    }
}
LAB_DISPATCH(add_row, (guint64 *const *planes, guint n_planes, guint64 *carry, gsize n_words),
             (planes, n_planes, carry, n_words))

/* Adds the row at `waiting[n_digits]` and those waiting below it, and leaves in it what spills
 * over. */
LAB_KERNEL void add_pairs_kernel(guint64 *const *planes, guint64 *const *waiting, guint n_digits,
                                 gsize n_words)
{
    guint64 *restrict carry = waiting[n_digits];
    for (guint digit = 0; digit < n_digits; digit++) {
        guint64 *restrict plane = planes[digit];
        const guint64 *restrict row = waiting[digit];
        for (gsize i = 0; i < n_words; i++) {
            const guint64 either = row[i] ^ carry[i];
            carry[i] = (row[i] & carry[i]) | (either & plane[i]);
            plane[i] ^= either;
        }
    }
}
LAB_DISPATCH(add_pairs,
             (guint64 *const *planes, guint64 *const *waiting, guint n_digits, gsize n_words),
             (planes, waiting, n_digits, n_words))

LAB_KERNEL void count_shared_kernel(const guint64 *one, const guint64 *other, gsize n_words,
                                    guint *count)
{
    guint64 shared = 0;
#pragma GCC unroll 8
    for (gsize i = 0; i < n_words; i++)
        shared += (guint64)__builtin_popcountll(one[i] & other[i]);
    *count = (guint)shared;
}
LAB_DISPATCH(count_shared, (const guint64 *one, const guint64 *other, gsize n_words, guint *count),
             (one, other, n_words, count))

LAB_KERNEL void select_trials_kernel(const guint64 *trials, const guint64 *plane, guint64 invert,
                                     gsize n_words, guint64 *restrict selected)
{
    for (gsize i = 0; i < n_words; i++)
        selected[i] = trials[i] & (plane[i] ^ invert);
}
LAB_DISPATCH(select_trials,
             (const guint64 *trials, const guint64 *plane, guint64 invert, gsize n_words,
              guint64 *selected),
             (trials, plane, invert, n_words, selected))

/* Splits `trials`, which agree on the digits above `digit`, until each part has one outcome. */
static void count_outcomes(guint64 *const *planes, guint digit, const guint64 *trials,
                           guint n_trials, gsize n_words, guint64 *counts)
{
    guint sizes[2];
    count_shared(trials, planes[digit], n_words, &sizes[1]);
    sizes[0] = n_trials - sizes[1];

    for (guint bit = 0; bit < 2; bit++) {
        if (sizes[bit] == 0)
            continue;
        if (digit == 0) {
            counts[bit] += sizes[bit];
            continue;
        }
        _Alignas(64) Row part;
        select_trials(trials, planes[digit], bit ? 0 : G_MAXUINT64, n_words, part);
        count_outcomes(planes, digit - 1, part, sizes[bit], n_words, counts + (bit << digit));
    }
}

static void mark_trials(guint64 *trials, gsize n_words, guint first, guint count)
{
    const guint last = first + count - 1;
    if (count < n_words * 64)
        memset(trials, 0, n_words * sizeof *trials);
    memset(trials + first / 64, 0xFF, (last / 64 - first / 64 + 1) * sizeof *trials);
    trials[first / 64] &= G_MAXUINT64 << (first % 64);
    trials[last / 64] &= G_MAXUINT64 >> (63 - last % 64);
}

static void record_coin(const LabSlice *slice, guint count, guint coin, const guint64 *row)
{
    for (guint i = 0; i < count; i++) {
        LabFlip *flip = lab_records_at(slice->records, slice->records->len - count + i);
        const guint trial = slice->first + i;
        const guint heads = (row[trial / 64] >> (trial % 64)) & 1;
        flip->faces[coin / 8] |= (guint8)(heads << (coin % 8));
        flip->record.outcome += heads;
    }
}

static void list_outcomes(guint64 *const *planes, guint top, const LabSlice *slice, guint count)
{
    memset(slice->outcomes, 0, count * sizeof *slice->outcomes);
    for (guint digit = 0; digit <= top; digit++)
        for (guint i = 0, trial = slice->first; i < count; i++, trial++)
            slice->outcomes[i] |=
                (guint16)((planes[digit][trial / 64] >> (trial % 64) & 1) << digit);
}

LabFlips lab_flips_plan(LabModel *model, guint coins, LabRatio heads)
{
    const LabFlips flips = {coins, heads, coins == 1 ? MOST_WORDS : coins <= 500 ? 128 : 32};

    /* A fair coin takes one random bit, and most others about ten. */
    const guint block_words = heads.denominator == 2 ? 1 << 19 : 1 << 17;
    const guint batches = block_words / (flips.batch_words * coins);

    model->block_trials = (guint64)MAX(batches, 1) * flips.batch_words * 64;
    model->record_size = sizeof(LabFlip) + (coins + 7) / 8;
    model->lists_outcomes = TRUE;
    return flips;
}

guint lab_flips_play(const LabFlips *flips, LabStream *stream, const LabSlice *slice)
{
    const gsize n_words = flips->batch_words;
    const guint batch = flips->batch_words * 64, count = lab_slice_length(slice, batch);
    const guint top = g_bit_storage(flips->coins) - 1;

    /* A row waits at each digit for a second one, so that a coin costs one addition on average
     * and not one for every digit. Nothing reaches the top digit twice. */
    _Alignas(64) guint64 store[STORE_WORDS];
    guint64 *planes[MOST_PLANES], *waiting[MOST_PLANES];
    g_assert(top < MOST_PLANES && (2 * top + 2) * n_words <= STORE_WORDS);
    memset(store, 0, top * n_words * sizeof *store);
    for (gsize digit = 0; digit <= top; digit++) {
        planes[digit] = store + digit * n_words;
        waiting[digit] = store + (2UL * top - digit) * n_words;
    }

    if (slice->records)
        lab_records_grow(slice->records, count);
    for (guint coin = 0; coin < flips->coins; coin++) {
        const guint first_free = (guint)__builtin_ctz(~coin);
        lab_stream_bits(stream, flips->heads, waiting[first_free], flips->batch_words);
        if (slice->records)
            record_coin(slice, count, coin, waiting[first_free]);
        if (first_free > 0)
            add_pairs(planes, waiting, first_free, n_words);
    }
    for (guint digit = 0; digit < top; digit++)
        if ((flips->coins >> digit) & 1)
            add_row(planes + digit, top + 1 - digit, waiting[digit], n_words);

    if (slice->outcomes)
        list_outcomes(planes, top, slice, count);

    guint64 *wanted = store + (2 * top + 1) * n_words;
    mark_trials(wanted, n_words, slice->first, count);
    count_outcomes(planes, top, wanted, count, n_words, slice->counts);
    return batch;
}
