#include "experiments/galton/forks.h"

#include "core/simd.h"
#include "core/tally.h"

enum {
    BATCH = 512,
    BITS_IN_ROUND = 8, /* each ball gets a byte at a time */
    MOST_ENTRIES = 1 << 20,
    BLOCK_ROUNDS = 1024,
};

static guint32 *link_forks(const LabCourse *course, int start, guint32 *n_nodes, guint32 *first)
{
    const guint n_outcomes = lab_course_outcomes(course);
    g_autofree guint32 *ahead = g_new0(guint32, (gsize)course->rightmost + 1); /* of each column */
    guint32 *next = g_new(guint32, 2 * ((gsize)n_outcomes + course->bounces->len));
    gsize node = 0;

    for (; node < n_outcomes; node++) {
        next[2 * node] = next[2 * node + 1] = (guint32)node;
        if (node > 0 || !course->can_stick)
            ahead[lab_course_column(course, (guint)node)] = (guint32)node;
    }
    for (guint i = course->bounces->len; i-- > 0;) {
        const LabBounce *bounce = lab_course_bounce(course, i);
        guint32 *here = &ahead[bounce->column];

        if (bounce->sides == LAB_SIDE_BOTH) {
            next[2 * node] = here[-1];
            next[2 * node + 1] = here[1];
            *here = (guint32)node++;
        } else {
            *here =
                bounce->sides == LAB_SIDE_NONE ? 0 : here[bounce->sides == LAB_SIDE_LEFT ? -1 : 1];
        }
    }
    *n_nodes = (guint32)node;
    *first = ahead[start];
    return g_renew(guint32, next, 2 * node);
}

static void double_stride(LabForks *forks, gsize n_nodes)
{
    const guint stride = forks->stride;
    const gsize ways = (gsize)1 << stride;
    g_autofree guint32 *shorter = forks->next;
    guint32 *entry = forks->next = g_new(guint32, n_nodes << (2 * stride));

    for (gsize node = 0; node < n_nodes; node++)
        for (gsize later = 0; later < ways; later++)
            for (gsize sooner = 0; sooner < ways; sooner++)
                *entry++ = shorter[shorter[node * ways + sooner] * ways + later];
    forks->stride *= 2;
}

LabForks lab_forks_plan(LabModel *model, const LabCourse *course, int start, LabRatio right)
{
    const guint rounds = (course->most_forks + BITS_IN_ROUND - 1) / BITS_IN_ROUND;
    LabForks forks = {.stride = 1, .n_outcomes = lab_course_outcomes(course), .right = right};
    guint32 n_nodes = 0;

    forks.next = link_forks(course, start, &n_nodes, &forks.start);
    while (forks.stride < BITS_IN_ROUND && (gsize)n_nodes << (2 * forks.stride) <= MOST_ENTRIES)
        double_stride(&forks, n_nodes);
    model->block_trials =
        (guint64)BATCH * MAX(1, BLOCK_ROUNDS / (rounds + 1) / (rounds > 16 ? 4 : 1));
    model->record_size = sizeof(LabFlip) + rounds;
    return forks;
}

LAB_KERNEL void advance_kernel(guint32 *restrict nodes, const guint32 *restrict next,
                               const guint8 *restrict bits, guint shift, guint stride)
{
    const guint mask = (1U << stride) - 1;

#pragma GCC unroll 4
    for (guint i = 0; i < BATCH; i++)
        nodes[i] = next[nodes[i] << stride | ((guint)bits[i] >> shift & mask)];
}

LAB_DISPATCH(advance,
             (guint32 * nodes, const guint32 *next, const guint8 *bits, guint shift, guint stride),
             (nodes, next, bits, shift, stride))

/* Later forks have lower numbers, and the outcomes the lowest. */
LAB_KERNEL void find_last_kernel(const guint32 *nodes, guint32 *last)
{
    guint32 highest = 0;

    for (guint i = 0; i < BATCH; i++)
        highest = MAX(highest, nodes[i]);
    *last = highest;
}

LAB_DISPATCH(find_last, (const guint32 *nodes, guint32 *last), (nodes, last))

guint lab_forks_play(const LabForks *forks, LabStream *stream, const LabSlice *slice)
{
    const guint count = lab_slice_length(slice, BATCH), n_recorded = slice->records ? count : 0;
    const guint first_record = slice->records ? lab_records_grow(slice->records, count) : 0;
    _Alignas(64) guint32 nodes[BATCH];
    _Alignas(64) guint64 words[BATCH / sizeof(guint64)];
    const guint8 *bits = (const guint8 *)words;

    for (guint i = 0; i < BATCH; i++)
        nodes[i] = forks->start;
    for (guint32 round = 0, last = forks->start; last >= forks->n_outcomes; round++) {
        lab_stream_bits(stream, forks->right, words, G_N_ELEMENTS(words));
        for (guint shift = 0; shift < BITS_IN_ROUND; shift += forks->stride)
            advance(nodes, forks->next, bits, shift, forks->stride);
        find_last(nodes, &last);
        for (guint i = 0; i < n_recorded; i++)
            ((LabFlip *)lab_records_at(slice->records, first_record + i))->faces[round] =
                bits[slice->first + i];
    }
    for (guint i = 0; i < n_recorded; i++)
        ((LabRecord *)lab_records_at(slice->records, first_record + i))->outcome =
            nodes[slice->first + i];

    _Alignas(64) guint16 outcomes[BATCH];
    for (guint i = 0; i < BATCH; i++)
        outcomes[i] = (guint16)nodes[i];
    lab_count_outcomes(outcomes + slice->first, count, forks->n_outcomes, slice->counts);
    return BATCH;
}
