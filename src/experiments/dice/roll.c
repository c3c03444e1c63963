/* One die at a time for a whole batch of trials: a row holds one number for each trial. Faces are
 * heights here, so a total is an outcome. Rows add up modulo 2^16, which the end result fits. */
#include "experiments/dice/roll.h"

#include "core/simd.h"

#include "experiments/dice/levels.h"

#include <string.h>

enum {
    BATCH = LAB_UNIFORM_BATCH,
    BLOCK_ROWS = 2048,
    PASSES_PER_ROW = 4, /* drawing a row takes about as long as this many passes over one */
    FEW_LEVELS = 8,     /* up to here, a vectorised pass for each beats a table */
};

typedef guint16 Row[BATCH];

/* A die draws a ticket below its weight, and each level owns as many tickets as it weighs. */
struct LabPool {
    LabLevels *levels;
    guint16 *heights;  /* of each ticket; NULL with few levels, or if tickets are heights */
    gboolean by_level; /* which of the two ways to keep dice takes fewer passes */
    guint n_held;      /* the rows that this way needs */
};

static gboolean tickets_are_heights(const LabLevels *levels)
{
    return lab_levels_are_dense(levels) && levels->weight == levels->count;
}

static guint16 *list_heights(const LabLevels *levels)
{
    guint16 *heights = g_new(guint16, levels->weight), *next = heights;
    for (guint i = 0; i < levels->count; i++)
        for (guint ticket = 0; ticket < levels->at[i].weight; ticket++)
            *next++ = levels->at[i].height;
    return heights;
}

void lab_dice_prepare_pools(LabDice *dice)
{
    const LabNotation *notation = dice->notation;
    guint passes = 0;
    dice->pools = g_new0(LabPool, notation->n_terms);
    for (guint i = 0; i < notation->n_terms; i++) {
        const LabTerm *term = &notation->terms[i];
        LabLevels *levels = lab_levels_new(term, lab_model_step(&dice->model), FALSE);
        const gboolean mapped = !tickets_are_heights(levels);
        const guint fewer = MIN(term->kept, term->dice - term->kept);
        dice->pools[i] = (LabPool){
            .levels = levels,
            .heights = mapped && levels->count > FEW_LEVELS ? list_heights(levels) : NULL,
            .by_level = levels->count - 1 < fewer,
            .n_held = MIN(levels->count - 1, fewer),
        };
        passes += term->dice * (PASSES_PER_ROW + dice->pools[i].n_held +
                                (mapped ? MIN(levels->count, FEW_LEVELS) : 0));
        dice->model.has_gaps |= !lab_levels_are_dense(levels);
    }
    dice->model.block_trials =
        (guint64)BATCH * MAX(1, BLOCK_ROWS * PASSES_PER_ROW / MAX(passes, 1));
}

void lab_dice_free_pools(LabDice *dice)
{
    for (guint i = 0; dice->pools && i < dice->notation->n_terms; i++) {
        g_free(dice->pools[i].levels);
        g_free(dice->pools[i].heights);
    }
    g_free(dice->pools);
}

LAB_KERNEL void add_kernel(guint16 *restrict sums, const guint16 *restrict row, gboolean subtract)
{
    if (subtract) {
#pragma GCC unroll 4
        for (guint i = 0; i < BATCH; i++)
            sums[i] -= row[i];
    } else {
#pragma GCC unroll 4
        for (guint i = 0; i < BATCH; i++)
            sums[i] += row[i];
    }
}
LAB_DISPATCH(add, (guint16 * sums, const guint16 *row, gboolean subtract), (sums, row, subtract))

/* Signed, as every height and ticket fits, because only that comparison is one instruction. */
LAB_KERNEL void add_if_above_kernel(guint16 *restrict sums, const guint16 *restrict row, gint16 bar,
                                    guint16 amount)
{
#pragma GCC unroll 4
    for (guint i = 0; i < BATCH; i++)
        sums[i] += (gint16)row[i] > bar ? amount : 0;
}
LAB_DISPATCH(add_if_above, (guint16 * sums, const guint16 *row, gint16 bar, guint16 amount),
             (sums, row, bar, amount))

/* Adds `amount` for each of the counts' units from `least` + 1 to `most`. */
LAB_KERNEL void add_between_kernel(guint16 *restrict sums, const guint16 *restrict counts,
                                   gint16 least, gint16 most, gint16 amount)
{
    for (guint i = 0; i < BATCH; i++) {
        const gint16 capped = (gint16)MIN((gint16)counts[i], most);
        sums[i] += (guint16)((MAX(capped, least) - least) * amount);
    }
}
LAB_DISPATCH(add_between,
             (guint16 * sums, const guint16 *counts, gint16 least, gint16 most, gint16 amount),
             (sums, counts, least, most, amount))

LAB_KERNEL void order_kernel(guint16 *restrict lower, guint16 *restrict higher)
{
#pragma GCC unroll 4
    for (guint i = 0; i < BATCH; i++) {
        const gint16 one = (gint16)lower[i], other = (gint16)higher[i];
        lower[i] = (guint16)MIN(one, other);
        higher[i] = (guint16)MAX(one, other);
    }
}
LAB_DISPATCH(order, (guint16 * lower, guint16 *higher), (lower, higher))

typedef struct {
    const LabDice *dice;
    LabStream *stream;
    const LabSlice *slice;
    guint n_recorded, first_record;
    guint term; /* being rolled */
    guint die;  /* the next, among all terms */
    guint16 *totals;
} Batch;

static void draw_heights(const LabPool *pool, LabStream *stream, guint16 *row)
{
    const LabLevels *levels = pool->levels;
    if (tickets_are_heights(levels)) {
        lab_stream_uniform(stream, (guint16)levels->weight, row);
        return;
    }

    _Alignas(64) Row tickets;
    lab_stream_uniform(stream, (guint16)levels->weight, tickets);
    if (pool->heights) {
#pragma GCC unroll 4
        for (guint i = 0; i < BATCH; i++)
            row[i] = pool->heights[tickets[i]];
    } else {
        int last_ticket = -1;
        memset(row, 0, sizeof(Row));
        for (const LabLevel *level = levels->at; level + 1 < levels->at + levels->count; level++) {
            last_ticket += level->weight;
            add_if_above(row, tickets, (gint16)last_ticket, level[1].height - level->height);
        }
    }
}

static void roll_die(Batch *batch, guint16 *row)
{
    draw_heights(&batch->dice->pools[batch->term], batch->stream, row);
    for (guint i = 0; i < batch->n_recorded; i++) {
        LabRoll *roll = lab_records_at(batch->slice->records, batch->first_record + i);
        roll->dice[batch->die] = (LabRolled){row[batch->slice->first + i], batch->term, FALSE};
    }
    batch->die++;
}

/* Each die sifts through the held rows, which hold on to the most extreme so far. They are the
 * kept dice or the dropped ones, whichever are fewer; with none held, every die counts. */
static void keep_by_sifting(Batch *batch, const LabTerm *term, guint n_held, Row *rows)
{
    const gboolean holds_kept = n_held == term->kept;
    const gboolean holds_lowest = holds_kept == term->keeps_lowest;
    for (guint die = 0; die < term->dice; die++) {
        const guint n_before = MIN(die, n_held);
        guint16 *row = rows[n_before];
        roll_die(batch, row);
        for (guint i = 0; i < n_before; i++)
            order(holds_lowest ? rows[i] : row, holds_lowest ? row : rows[i]);
        if (!holds_kept && die >= n_held)
            add(batch->totals, row, term->subtracted);
    }
    for (guint i = 0; holds_kept && i < n_held; i++)
        add(batch->totals, rows[i], term->subtracted);
}

/* Counts the dice above each level. Each of them that is kept adds the climb to the next level,
 * and the first to pass a level are the highest dice. */
static void keep_by_level(Batch *batch, const LabTerm *term, const LabLevels *levels, Row *rows)
{
    const guint n_climbs = levels->count - 1;
    const guint passed_over = term->keeps_lowest ? term->dice - term->kept : 0;
    memset(rows, 0, n_climbs * sizeof(Row));
    for (guint die = 0; die < term->dice; die++) {
        roll_die(batch, rows[n_climbs]);
        for (guint i = 0; i < n_climbs; i++)
            add_if_above(rows[i], rows[n_climbs], (gint16)levels->at[i].height, 1);
    }
    for (guint i = 0; i < n_climbs; i++) {
        const int climb = levels->at[i + 1].height - levels->at[i].height;
        add_between(batch->totals, rows[i], (gint16)passed_over, (gint16)(passed_over + term->kept),
                    (gint16)(term->subtracted ? -climb : climb));
    }
}

static void roll_term(Batch *batch, const LabTerm *term)
{
    const LabPool *pool = &batch->dice->pools[batch->term];
    _Alignas(64) Row only_row;
    Row *rows = pool->n_held > 0 ? g_aligned_alloc(pool->n_held + 1, sizeof(Row), 64) : &only_row;
    if (pool->by_level)
        keep_by_level(batch, term, pool->levels, rows);
    else
        keep_by_sifting(batch, term, pool->n_held, rows);
    if (pool->n_held > 0)
        g_aligned_free(rows);
}

/* The outcome when every die shows its lowest face, which is not 0 if some are subtracted. */
static guint16 starting_outcome(const LabDice *dice)
{
    guint outcome = 0;
    for (guint i = 0; i < dice->notation->n_terms; i++)
        if (dice->notation->terms[i].subtracted)
            outcome += dice->notation->terms[i].kept * dice->pools[i].levels->top;
    return (guint16)outcome;
}

static void roll_all(Batch *batch)
{
    const LabNotation *notation = batch->dice->notation;
    const guint16 start = starting_outcome(batch->dice);
    LabTerm first = notation->terms[0];
    if (start == 0 && !lab_term_drops(&first)) {
        /* The first die can be rolled straight into the totals, which saves two passes. */
        roll_die(batch, batch->totals);
        first.kept = --first.dice;
    } else {
        for (guint i = 0; i < BATCH; i++)
            batch->totals[i] = start;
    }
    roll_term(batch, &first);
    for (batch->term = 1; batch->term < notation->n_terms; batch->term++)
        roll_term(batch, &notation->terms[batch->term]);
}

guint lab_dice_play(const LabModel *model, LabStream *stream, const LabSlice *slice)
{
    const guint count = lab_slice_length(slice, BATCH);
    _Alignas(64) Row totals;
    Batch batch = {
        .dice = (const LabDice *)model,
        .stream = stream,
        .slice = slice,
        .n_recorded = slice->records ? count : 0,
        .first_record = slice->records ? lab_records_grow(slice->records, count) : 0,
        .totals = totals,
    };
    roll_all(&batch);

    for (guint i = 0; i < batch.n_recorded; i++) {
        LabRoll *roll = lab_records_at(slice->records, batch.first_record + i);
        roll->record.outcome = totals[slice->first + i];
        roll->n_dice = batch.die;
        lab_dice_mark_dropped(batch.dice->notation, roll->dice);
    }
    lab_slice_take(model, slice, totals, BATCH);
    return BATCH;
}
