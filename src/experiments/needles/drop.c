/* A needle points at a random point of a disc, so that pi is not used to estimate pi. Points are
 * drawn from the square around a quarter of the disc, and those outside it are thrown away. */
#include "experiments/needles/needles.h"

#include "core/simd.h"
#include "core/tally.h"

#include <math.h>
#include <string.h>

enum {
    CANDIDATES = 1024
};
#define RADIUS 65536.0F

typedef struct {
    _Alignas(64) guint32 points[CANDIDATES]; /* 16 bits across, 16 bits up */
    guint32 heights[CANDIDATES]; /* 31 bits of height, 1 bit for leaning left or right */
} Draws;

typedef struct {
    float across, squared_distance, sine, gap;
} Fall;

/* The halves put each point in the middle of its little square, where it favours no side. */
LAB_KERNEL Fall fall_of(const Draws *draws, gsize i)
{
    const float across = (float)(gint32)(draws->points[i] & 0xFFFF) + 0.5F;
    const float up = (float)(gint32)(draws->points[i] >> 16) + 0.5F;
    const float squared_distance = across * across + up * up;
    const float gap = ((float)(gint32)(draws->heights[i] >> 1) + 0.5F) * 0x1p-31F;
    return (Fall){across, squared_distance, up / sqrtf(squared_distance), gap};
}

/* Marks each candidate 0 if it is thrown away, else 1 + the lines that it crosses. */
LAB_KERNEL void judge_kernel(const Draws *draws, float ratio, guint16 *restrict marks)
{
    for (gsize i = 0; i < CANDIDATES; i++) {
        const Fall fall = fall_of(draws, i);
        const float rise = ratio * fall.sine;
        const gint32 whole_spacings = (gint32)rise;
        const gint32 crossings = whole_spacings + (rise - (float)whole_spacings >= fall.gap);
        marks[i] = (guint16)((1 + crossings) & -(fall.squared_distance < RADIUS * RADIUS));
    }
}
LAB_DISPATCH(judge, (const Draws *draws, float ratio, guint16 *marks), (draws, ratio, marks))

static guint count_whole_batch(const guint16 *marks, guint n_outcomes, guint64 *counts)
{
    guint64 marked[LAB_NEEDLES_LONGEST + 2];
    memset(marked, 0, (n_outcomes + 1) * sizeof *marked);
    lab_count_outcomes(marks, CANDIDATES, n_outcomes + 1, marked);
    for (guint i = 0; i < n_outcomes; i++)
        counts[i] += marked[i + 1];
    return CANDIDATES - (guint)marked[0];
}

static void record_needle(LabRecords *records, const Draws *draws, guint i, guint crossings)
{
    LabNeedle *needle = lab_records_at(records, lab_records_grow(records, 1));
    const Fall fall = fall_of(draws, i);
    needle->record.outcome = crossings;
    needle->gap = fall.gap;
    needle->sine = fall.sine;
    needle->cosine =
        (draws->heights[i] & 1 ? -fall.across : fall.across) / sqrtf(fall.squared_distance);
}

guint lab_needles_play(const LabModel *model, LabStream *stream, const LabSlice *slice)
{
    Draws draws;
    _Alignas(64) guint16 marks[CANDIDATES];
    lab_stream_fill(stream, &draws, sizeof draws);
    judge(&draws, (float)((const LabNeedles *)model)->ratio, marks);

    if (slice->first == 0 && slice->count >= CANDIDATES && !slice->records)
        return count_whole_batch(marks, model->n_outcomes, slice->counts);

    guint trials = 0;
    for (guint i = 0; i < CANDIDATES; i++) {
        if (marks[i] == 0)
            continue;
        if (trials >= slice->first && trials - slice->first < slice->count) {
            slice->counts[marks[i] - 1]++;
            if (slice->records)
                record_needle(slice->records, &draws, i, marks[i] - 1U);
        }
        trials++;
    }
    return trials;
}
