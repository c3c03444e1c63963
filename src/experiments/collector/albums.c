/* The albums of a batch. With few kinds an album is a word with a bit for each, and a group of
 * albums draws in step until all are full. With many, albums are filled one after another. */
#include "experiments/collector/collector.h"

#include "core/simd.h"

#include <string.h>

enum {
    MOST_IN_A_WORD = 32, /* kinds */
    GROUP = 32,          /* albums */
    ROUNDS = 4,          /* between looks at whether a group has finished */
    BATCH_DRAWS = 1 << 16,
};

typedef struct {
    _Alignas(32) guint16 kinds[LAB_UNIFORM_BATCH];
    gsize used;
    LabStream *stream;
    guint16 n_kinds;
} Supply;

static inline void restock(Supply *supply)
{
    if (supply->used < LAB_UNIFORM_BATCH)
        return;
    lab_stream_uniform(supply->stream, supply->n_kinds, supply->kinds);
    supply->used = 0;
}

static void record_draw(LabAlbum *album, guint16 kind)
{
    if (album->draws < LAB_COLLECTOR_OPENING)
        album->opening[album->draws] = kind;
    album->draws++;
    album->last_kind = kind;
    if (album->found_at[kind] == 0)
        album->found_at[kind] = album->draws;
}

typedef guint32 Words __attribute__((vector_size(32), may_alias));
enum {
    LANES = sizeof(Words) / sizeof(guint32),
    VECTORS = GROUP / LANES
};

/* A round is a row of the supply. Two neighbours in it are read as one word, and go to the same
 * lane of two vectors. */
static inline gsize place_in_round(gsize album)
{
    return album / (2UL * LANES) * 2 * LANES + album % LANES * 2 + album / LANES % 2;
}

/* Unless `rounds` is NULL, it gets all that was drawn. */
LAB_KERNEL void fill_group_kernel(Supply *supply, guint32 *draws, GArray *rounds)
{
    const Words none = {0}, one = none + 1;
    const Words all = none + (G_MAXUINT32 >> (MOST_IN_A_WORD - supply->n_kinds));
    Words missing[VECTORS] = {all, all, all, all}, spare[VECTORS] = {{0}};
    guint32 made = 0;
    for (guint32 any = 1; any != 0; made += ROUNDS) {
        restock(supply);
        const Words *pairs = (const Words *)(supply->kinds + supply->used);
        supply->used += (gsize)ROUNDS * GROUP;
        if (rounds)
            g_array_append_vals(rounds, pairs, ROUNDS * GROUP);
        for (gsize round = 0; round < ROUNDS; round++, pairs += VECTORS / 2) {
            for (gsize i = 0; i < VECTORS; i++) {
                const Words kinds = (pairs[i / 2] >> (i % 2 * 16)) & 0xFFFF;
                spare[i] -= (Words)(missing[i] == none);
                missing[i] &= ~(one << kinds);
            }
        }
        const Words left = missing[0] | missing[1] | missing[2] | missing[3];
        any = 0;
        for (gsize lane = 0; lane < LANES; lane++)
            any |= left[lane];
    }
    for (gsize i = 0; i < VECTORS; i++) {
        const Words needed = made - spare[i];
        memcpy(draws + i * LANES, &needed, sizeof needed);
    }
}
LAB_DISPATCH(fill_group, (Supply * supply, guint32 *draws, GArray *rounds), (supply, draws, rounds))

/* Unless `taken` is NULL, it gets all that was drawn. */
static guint32 fill_alone(Supply *supply, GArray *taken)
{
    guint8 lacks[LAB_COLLECTOR_MOST_KINDS];
    guint missing = supply->n_kinds;
    guint32 draws = 0;
    memset(lacks, 1, missing);
    while (missing > 0) {
        restock(supply);
        const guint16 *first = supply->kinds + supply->used, *kind = first;
#pragma GCC unroll 8
        while (kind < supply->kinds + LAB_UNIFORM_BATCH) {
            guint8 *lack = &lacks[*kind++];
            missing -= *lack;
            *lack = 0;
            if (missing == 0)
                break;
        }
        const guint count = (guint)(kind - first);
        supply->used += count;
        draws += count;
        if (taken)
            g_array_append_vals(taken, first, count);
    }
    return draws;
}

guint lab_collector_batch(guint kinds)
{
    const guint albums = BATCH_DRAWS / (kinds * g_bit_storage(kinds) + ROUNDS);
    return kinds <= MOST_IN_A_WORD ? albums - albums % GROUP : albums;
}

guint lab_collector_play(const LabModel *model, LabStream *stream, const LabSlice *slice)
{
    const LabCollector *collector = (const LabCollector *)model;
    const guint group = collector->kinds <= MOST_IN_A_WORD ? GROUP : 1;
    const guint end = slice->first + lab_slice_length(slice, collector->batch);
    const guint kinds = collector->kinds, tail = model->n_outcomes - 1;
    g_autoptr(GArray) drawn = slice->records ? g_array_new(FALSE, FALSE, sizeof(guint16)) : NULL;
    Supply supply;
    supply.used = LAB_UNIFORM_BATCH;
    supply.stream = stream;
    supply.n_kinds = (guint16)kinds;

    for (guint first = 0; first < collector->batch; first += group) {
        const guint from = MAX(first, slice->first), to = MIN(first + group, end);
        GArray *kept = drawn && from < to ? g_array_set_size(drawn, 0) : NULL;
        guint32 draws[GROUP];
        if (group == GROUP)
            fill_group(&supply, draws, kept);
        else
            draws[0] = fill_alone(&supply, kept);

        for (guint i = from; i < to; i++)
            slice->counts[MIN(draws[i - first] - kinds, tail)]++;
        for (guint i = from; kept && i < to; i++) {
            LabAlbum *album = lab_records_at(slice->records, lab_records_grow(slice->records, 1));
            const guint16 *own = &g_array_index(kept, guint16, place_in_round(i - first));
            for (gsize draw = 0; draw < draws[i - first]; draw++)
                record_draw(album, own[draw * group]);
            album->record.outcome = MIN(album->draws - kinds, tail);
        }
    }
    return collector->batch;
}
