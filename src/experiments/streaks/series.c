/* The series of a batch, 256 side by side: each flip is a row of bits, one for each series. A run
 * of m + 1 ends where runs of m end at this flip and at the one before, so ANDing neighbouring rows
 * again and again leaves ever longer runs. */
#include "experiments/streaks/streaks.h"

#include "core/simd.h"

typedef guint64 Row __attribute__((vector_size(32)));

enum {
    WORDS = sizeof(Row) / sizeof(guint64),
    GROUP = WORDS * 64, /* series */
    MOST_GROUPS = 64,
    MOST_ROWS = 2 * LAB_STREAKS_MOST_FLIPS,
    LENGTHS = 6, /* that one pass looks for: as many as stay in registers */
};

/* Marks the flips that end a run of 2, and returns how many rows that leaves. */
LAB_KERNEL gsize mark_pairs(Row *rows, gsize flips)
{
    for (gsize i = 0; i + 1 < flips; i++)
        rows[i] = ~(rows[i] ^ rows[i + 1]);
    return flips - 1;
}

/* `found` gets the series with a run as long as the rows mark, one longer, and so on. The rows then
 * mark the length after those. */
LAB_KERNEL void lengthen(Row *rows, gsize n_rows, Row *found)
{
    Row before[LENGTHS] = {{0}}, any[LENGTHS] = {{0}};
    for (gsize i = 0; i < n_rows; i++) {
        Row ends = rows[i];
#pragma GCC unroll 6
        for (gsize length = 0; length < LENGTHS; length++) {
            const Row longer = ends & before[length];
            any[length] |= ends;
            before[length] = ends;
            ends = longer;
        }
        rows[i] = ends;
    }
    for (gsize length = 0; length < LENGTHS; length++)
        found[length] = any[length];
}

LAB_KERNEL guint count_among(const Row *found, const Row *wanted)
{
    const Row both = *found & *wanted;
    guint count = 0;
    for (gsize word = 0; word < WORDS; word++)
        count += (guint)__builtin_popcountll(both[word]);
    return count;
}

/* Counts the longest runs of the series from `first` to just before `end`, and spoils the rows. */
LAB_KERNEL void count_group_kernel(Row *rows, gsize flips, guint first, guint end, guint64 *counts)
{
    Row wanted = ~(Row){0};
    for (guint series = 0; end - first < GROUP && series < GROUP; series++)
        if (series < first || series >= end)
            wanted[series / 64] ^= 1ULL << (series % 64);

    const gsize n_rows = mark_pairs(rows, flips);
    for (guint left = end - first; left > 0;) {
        Row found[LENGTHS];
        lengthen(rows, n_rows, found);
        for (gsize length = 0; length < LENGTHS && left > 0; length++) {
            const guint longer = count_among(&found[length], &wanted);
            *counts++ += left - longer;
            left = longer;
        }
    }
}
LAB_DISPATCH(count_group, (Row * rows, gsize flips, guint first, guint end, guint64 *counts),
             (rows, flips, first, end, counts))

static void record_series(const Row *rows, guint flips, guint index, LabFlip *series)
{
    for (guint flip = 0; flip < flips; flip++)
        series->faces[flip / 8] |=
            (guint8)((rows[flip][index / 64] >> (index % 64) & 1) << (flip % 8));
    series->record.outcome = lab_series_longest(series, flips).length - 1;
}

/* An even number of groups, since the stream gives two rows at a time. */
guint lab_streaks_batch(guint flips)
{
    return 2 * GROUP * CLAMP(MOST_ROWS / 4 / flips, 1, MOST_GROUPS / 2);
}

guint lab_streaks_play(const LabModel *model, LabStream *stream, const LabSlice *slice)
{
    const guint flips = ((const LabStreaks *)model)->flips, batch = lab_streaks_batch(flips);
    const guint end = slice->first + lab_slice_length(slice, batch);
    _Alignas(32) Row rows[MOST_ROWS];
    lab_stream_fill(stream, rows, sizeof *rows * (batch / GROUP) * flips);

    for (guint first = slice->first - slice->first % GROUP; first < end; first += GROUP) {
        Row *own = rows + (gsize)first / GROUP * flips;
        const guint from = MAX(first, slice->first) - first, to = MIN(GROUP, end - first);
        for (guint i = from; slice->records && i < to; i++)
            record_series(own, flips, i,
                          lab_records_at(slice->records, lab_records_grow(slice->records, 1)));
        count_group(own, flips, from, to, slice->counts);
    }
    return batch;
}
