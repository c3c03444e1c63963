/* One draw at a time for a whole batch of trials. The items that are left lie in the order of their
 * kinds, and a draw picks a ticket: one place among them. To count the target it is enough to know
 * where its items start and end in each trial, so the same seed draws the same items whatever the
 * target is. */
#include "experiments/draws/draws.h"

#include "core/simd.h"
#include "core/tally.h"

enum {
    BATCH = LAB_UNIFORM_BATCH,
    BLOCK_ROWS = 1024,
    /* In a larger bag, so many tickets of 16 bits would have to be drawn again that 32 are faster.
     */
    SMALL_BAG = 4096,
    FEW_KINDS = 20, /* up to here, a vectorised pass for each beats looking every ticket up */
    MOST_SIGNPOSTS = 32768,
};
G_STATIC_ASSERT(SMALL_BAG <= MOST_SIGNPOSTS);

/* Signed, because only that comparison is one instruction. */
typedef union {
    _Alignas(64) gint16 narrow[BATCH];
    gint32 wide[BATCH];
} Row;

static gboolean is_wide(const LabDraws *draws)
{
    return draws->bag->items > SMALL_BAG;
}

void lab_draws_prepare_picking(LabDraws *draws)
{
    const LabBag *bag = draws->bag;
    guint kind = 0;

    draws->model.block_trials = (guint64)BATCH * MAX(1, BLOCK_ROWS / draws->draws);
    draws->model.record_size = sizeof(LabHand) + draws->draws * sizeof(guint32);
    draws->model.lists_outcomes = draws->target != NULL;

    draws->kind_ends = g_new(guint32, bag->n_kinds);
    for (guint i = 0; i < bag->n_kinds; i++)
        draws->kind_ends[i] = bag->kinds[i].start + bag->kinds[i].count;
    while ((bag->items - 1) >> draws->signpost_shift >= MOST_SIGNPOSTS)
        draws->signpost_shift++;
    draws->signposts = g_new(guint16, MOST_SIGNPOSTS);
    for (guint item = 0; item < bag->items; item += 1U << draws->signpost_shift) {
        while (item >= bag->kinds[kind].start + bag->kinds[kind].count)
            kind++;
        draws->signposts[item >> draws->signpost_shift] = (guint16)kind;
    }
}

static void draw_tickets(const LabDraws *draws, LabStream *stream, guint draw, Row *tickets)
{
    const guint left = draws->bag->items - (draws->puts_back ? 0 : draw);

    if (is_wide(draws))
        lab_stream_uniform_wide(stream, left, (guint32 *)tickets->wide, BATCH);
    else
        lab_stream_uniform(stream, (guint16)left, (guint16 *)tickets->narrow);
}

static inline guint ticket_at(const Row *tickets, gboolean wide, guint trial)
{
    return (guint)(wide ? tickets->wide[trial] : tickets->narrow[trial]);
}

LAB_KERNEL void fill_row_kernel(Row *row, gboolean wide, gint32 number)
{
    if (wide) {
        for (gsize i = 0; i < BATCH; i++)
            row->wide[i] = number;
    } else {
        for (gsize i = 0; i < BATCH; i++)
            row->narrow[i] = (gint16)number;
    }
}
LAB_DISPATCH(fill_row, (Row * row, gboolean wide, gint32 number), (row, wide, number))

/* The items above one that is taken out move down a place. */
LAB_KERNEL void take_out_kernel(const Row *restrict tickets, gboolean wide, Row *restrict starts,
                                Row *restrict ends)
{
    if (wide) {
        for (gsize i = 0; i < BATCH; i++) {
            starts->wide[i] -= tickets->wide[i] < starts->wide[i];
            ends->wide[i] -= tickets->wide[i] < ends->wide[i];
        }
    } else {
        for (gsize i = 0; i < BATCH; i++) {
            starts->narrow[i] =
                (gint16)(starts->narrow[i] - (tickets->narrow[i] < starts->narrow[i]));
            ends->narrow[i] = (gint16)(ends->narrow[i] - (tickets->narrow[i] < ends->narrow[i]));
        }
    }
}
LAB_DISPATCH(take_out, (const Row *tickets, gboolean wide, Row *starts, Row *ends),
             (tickets, wide, starts, ends))

/* The target's items that are missing from between its start and its end. */
LAB_KERNEL void count_missing_kernel(const Row *starts, const Row *ends, gboolean wide, gint32 full,
                                     guint16 *restrict missing)
{
    if (wide) {
        for (gsize i = 0; i < BATCH; i++)
            missing[i] = (guint16)(full + starts->wide[i] - ends->wide[i]);
    } else {
        for (gsize i = 0; i < BATCH; i++)
            missing[i] = (guint16)(full + starts->narrow[i] - ends->narrow[i]);
    }
}
LAB_DISPATCH(count_missing,
             (const Row *starts, const Row *ends, gboolean wide, gint32 full, guint16 *missing),
             (starts, ends, wide, full, missing))

LAB_KERNEL void add_hits_kernel(const Row *tickets, gboolean wide, guint32 start, guint32 count,
                                guint16 *restrict hits)
{
    if (wide) {
        for (gsize i = 0; i < BATCH; i++)
            hits[i] += (guint32)tickets->wide[i] - start < count;
    } else {
        for (gsize i = 0; i < BATCH; i++)
            hits[i] += (guint16)(tickets->narrow[i] - (gint16)start) < (guint16)count;
    }
}
LAB_DISPATCH(add_hits,
             (const Row *tickets, gboolean wide, guint32 start, guint32 count, guint16 *hits),
             (tickets, wide, start, count, hits))

LAB_KERNEL void count_below_kernel(const Row *tickets, gboolean wide, gsize first, gsize end,
                                   gint32 bar, guint *below)
{
    const gsize wide_end = wide ? end : 0, narrow_end = wide ? 0 : end;
    guint32 wide_sum = 0;
    guint16 narrow_sum = 0;

#pragma GCC unroll 4
    for (gsize i = first; i < wide_end; i++)
        wide_sum += tickets->wide[i] < bar;
#pragma GCC unroll 4
    for (gsize i = first; i < narrow_end; i++)
        narrow_sum += tickets->narrow[i] < (gint16)bar;
    *below = wide_sum + narrow_sum;
}
LAB_DISPATCH(count_below,
             (const Row *tickets, gboolean wide, gsize first, gsize end, gint32 bar, guint *below),
             (tickets, wide, first, end, bar, below))

static LabHand *hand_of(const LabSlice *slice, guint trial)
{
    return lab_records_at(slice->records,
                          slice->records->len - lab_slice_length(slice, BATCH) + trial);
}

/* A hand holds its tickets until all are drawn. */
static void record_tickets(const LabDraws *draws, const LabSlice *slice, guint draw,
                           const Row *tickets)
{
    for (guint i = 0; slice->records && i < lab_slice_length(slice, BATCH); i++)
        hand_of(slice, i)->kinds[draw] = ticket_at(tickets, is_wide(draws), slice->first + i);
}

static void count_by_signposts(const LabDraws *draws, const Row *tickets, gsize first, gsize end,
                               guint64 *restrict counts)
{
    const guint16 *signposts = draws->signposts;
    const guint32 *kind_ends = draws->kind_ends;
    const guint shift = draws->signpost_shift;

    if (!is_wide(draws)) {
#pragma GCC unroll 4
        for (gsize i = first; i < end; i++)
            counts[signposts[tickets->narrow[i]]]++;
        return;
    }
#pragma GCC unroll 4
    for (gsize i = first; i < end; i++) {
        const guint32 ticket = (guint32)tickets->wide[i];
        gsize kind = signposts[ticket >> shift];

        while (G_UNLIKELY(ticket >= kind_ends[kind]))
            kind++;
        counts[kind]++;
    }
}

static void count_kinds(const LabDraws *draws, LabStream *stream, const LabSlice *slice)
{
    const LabBag *bag = draws->bag;
    const gboolean wide = is_wide(draws);
    const guint first = slice->first, end = first + lab_slice_length(slice, BATCH);
    guint before = 0;
    Row tickets;

    draw_tickets(draws, stream, 0, &tickets);
    record_tickets(draws, slice, 0, &tickets);
    if (bag->n_kinds > FEW_KINDS) {
        count_by_signposts(draws, &tickets, first, end, slice->counts);
        return;
    }
    for (guint kind = 0; kind < bag->n_kinds; kind++) {
        guint below = end - first;

        if (kind + 1 < bag->n_kinds)
            count_below(&tickets, wide, first, end, (gint32)bag->kinds[kind + 1].start, &below);
        slice->counts[kind] += below - before;
        before = below;
    }
}

static void count_target(const LabDraws *draws, LabStream *stream, const LabSlice *slice)
{
    const LabKind *target = draws->target;
    const gboolean wide = is_wide(draws), depletes = !draws->puts_back && draws->draws > 1;
    const guint fewest = (guint)draws->model.values[0];
    _Alignas(64) guint16 outcomes[BATCH];
    Row tickets, starts, ends;

    if (depletes) {
        fill_row(&starts, wide, (gint32)target->start);
        fill_row(&ends, wide, (gint32)(target->start + target->count));
    } else {
        for (gsize i = 0; i < BATCH; i++)
            outcomes[i] = (guint16)-fewest;
    }
    for (guint draw = 0; draw < draws->draws; draw++) {
        draw_tickets(draws, stream, draw, &tickets);
        record_tickets(draws, slice, draw, &tickets);
        if (depletes)
            take_out(&tickets, wide, &starts, &ends);
        else
            add_hits(&tickets, wide, target->start, target->count, outcomes);
    }
    if (depletes)
        count_missing(&starts, &ends, wide, (gint32)(target->count - fewest), outcomes);
    lab_slice_take(&draws->model, slice, outcomes, BATCH);
}

/* `left` is a Fenwick tree of what the bag still holds: left[i] counts the items of as many kinds
 * before kind i as the lowest bit of i says. */
static void change_stock(guint *left, guint n_kinds, guint kind, int change)
{
    for (guint i = kind + 1; i <= n_kinds; i += i & -i)
        left[i] += (guint)change;
}

static guint find_in_stock(const guint *left, guint n_kinds, guint ticket)
{
    guint kind = 0;

    for (guint step = 1U << (g_bit_storage(n_kinds) - 1); step > 0; step /= 2)
        if (kind + step <= n_kinds && left[kind + step] <= ticket) {
            kind += step;
            ticket -= left[kind];
        }
    return kind;
}

static void turn_tickets_into_kinds(const LabDraws *draws, const LabSlice *slice)
{
    const guint n_kinds = draws->bag->n_kinds;
    const int taken = !draws->puts_back;
    g_autofree guint *left = g_new0(guint, n_kinds + 1);

    for (guint kind = 0; kind < n_kinds; kind++)
        change_stock(left, n_kinds, kind, (int)draws->bag->kinds[kind].count);
    for (guint i = 0; i < lab_slice_length(slice, BATCH); i++) {
        LabHand *hand = hand_of(slice, i);
        guint found = 0;

        for (guint draw = 0; draw < draws->draws; draw++) {
            hand->kinds[draw] = find_in_stock(left, n_kinds, hand->kinds[draw]);
            found += lab_hand_kind(draws, &hand->record, draw) == draws->target;
            change_stock(left, n_kinds, hand->kinds[draw], -taken);
        }
        for (guint draw = 0; draw < draws->draws; draw++)
            change_stock(left, n_kinds, hand->kinds[draw], taken);
        hand->record.outcome =
            draws->target ? found - (guint)draws->model.values[0] : hand->kinds[0];
    }
}

guint lab_draws_play(const LabModel *model, LabStream *stream, const LabSlice *slice)
{
    const LabDraws *draws = (const LabDraws *)model;

    if (slice->records)
        lab_records_grow(slice->records, lab_slice_length(slice, BATCH));
    if (draws->target)
        count_target(draws, stream, slice);
    else
        count_kinds(draws, stream, slice);
    if (slice->records)
        turn_tickets_into_kinds(draws, slice);
    return BATCH;
}
