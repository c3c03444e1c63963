/* The flips of a batch, 64 trials to a word. Each coin is a row of bits, one for each trial. The
 * rows are added in binary, with a plane of bits for each digit of the number of heads. */
#include "experiments/coins/coins.h"

#include "core/simd.h"

#include <string.h>

enum {
    MOST_PLANES = 14
};
G_STATIC_ASSERT(LAB_COINS_MOST < 1 << MOST_PLANES);

typedef guint64 Row[LAB_COINS_MOST_WORDS];

/* Adds `carry` to the planes, and leaves in it what spills over the top one. */
LAB_KERNEL void add_row_kernel(Row *planes, guint n_planes, guint64 *restrict carry, gsize n_words)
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
LAB_DISPATCH(add_row, (Row * planes, guint n_planes, guint64 *carry, gsize n_words),
             (planes, n_planes, carry, n_words))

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
static void count_outcomes(Row *planes, guint digit, const guint64 *trials, guint n_trials,
                           gsize n_words, guint64 *counts)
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
        _Alignas(32) Row part;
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

guint lab_coins_play(const LabModel *model, LabStream *stream, const LabSlice *slice)
{
    const LabCoins *coins = (const LabCoins *)model;
    const guint n_words = coins->batch_words;
    const guint count = lab_slice_length(slice, n_words * 64);
    _Alignas(32) Row planes[MOST_PLANES + 1];
    guint n_planes = 0;

    if (slice->records)
        lab_records_grow(slice->records, count);
    for (guint coin = 0; coin < coins->coins; coin++) {
        /* The row is drawn just above the planes, so that its carry can become the next one. */
        guint64 *row = planes[n_planes];
        lab_stream_bits(stream, coins->heads, row, n_words);
        if (slice->records)
            record_coin(slice, count, coin, row);
        add_row(planes, n_planes, row, n_words);
        n_planes = g_bit_storage(coin + 1);
    }

    guint64 *wanted = planes[n_planes];
    mark_trials(wanted, n_words, slice->first, count);
    count_outcomes(planes, n_planes - 1, wanted, count, n_words, slice->counts);
    return n_words * 64;
}
