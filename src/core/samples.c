#include "core/samples.h"

#include "core/cursor.h"
#include "core/error.h"
#include "core/i18n.h"
#include "core/workers.h"

#include <math.h>
#include <stdatomic.h>
#include <stdlib.h>

enum {
    /* A cursor draws its batch again each time it stops, so small samples are read from a list. */
    LARGEST_RECORDED = 128,
    LARGEST_LISTED = 2048, /* where that takes no records */
    LISTED_AT_ONCE = 1 << 15,
};

const LabSetting lab_samples_setting = {
    .key = "samples",
    .label = N_("Samples"),
    .help = N_("Take this many samples, and give each one's estimate and interval"),
    .type = &lab_type_whole,
    .lowest = 1,
    .highest = 100000,
    .shares_row = TRUE,
};

struct LabSampler {
    LabSamples *samples;
    guint64 trials;
    GPtrArray *workers;
    _Atomic guint64 *sums;
    _Atomic guint64 next_block;
    _Atomic guint64 done; /* trials */
    atomic_bool stopping;
};

static void score_by_list(LabSampler *sampler, LabCursor *cursor, guint64 end)
{
    const LabSamples *samples = sampler->samples;
    g_autofree guint16 *outcomes = g_new(guint16, LISTED_AT_ONCE);

    while (cursor->trial < end) {
        const guint64 first = cursor->trial;

        lab_cursor_list(cursor, samples->model, (guint)MIN(LISTED_AT_ONCE, end - first), outcomes);
        for (guint64 trial = first; trial < cursor->trial;) {
            const guint64 sample = trial / samples->size;
            guint64 sum = 0;

            for (; trial < MIN(cursor->trial, (sample + 1) * samples->size); trial++)
                sum += lab_gauge_score(&samples->gauge, outcomes[trial - first]);
            sampler->sums[sample] += sum;
        }
    }
}

static void score_by_tallies(LabSampler *sampler, LabCursor *cursor, guint64 end)
{
    const LabSamples *samples = sampler->samples;
    g_autoptr(LabTally) tally = lab_tally_new(samples->model->n_outcomes);
    while (cursor->trial < end) {
        const guint64 sample = cursor->trial / samples->size;
        lab_tally_clear(tally);
        lab_cursor_run(cursor, samples->model,
                       MIN(end, (sample + 1) * samples->size) - cursor->trial, tally, NULL);
        sampler->sums[sample] += lab_gauge_sum(&samples->gauge, tally);
    }
}

/* Blocks are taken in order and always finished, so the trials that are done have no holes. */
static gpointer work(gpointer data)
{
    LabSampler *sampler = data;
    const LabSamples *samples = sampler->samples;
    const guint64 block_trials = samples->model->block_trials;
    const guint64 largest_listed =
        samples->model->lists_outcomes ? LARGEST_LISTED : LARGEST_RECORDED;
    for (guint64 first;
         !sampler->stopping && (first = sampler->next_block++ * block_trials) < sampler->trials;) {
        const guint64 end = MIN(first + block_trials, sampler->trials);
        LabCursor cursor;
        lab_cursor_seek(&cursor, samples->model, samples->seed, first);
        (samples->size <= largest_listed ? score_by_list : score_by_tallies)(sampler, &cursor, end);
        sampler->done += end - first;
    }
    return NULL;
}

gboolean lab_samples_check(guint64 count, guint64 size, GError **error)
{
    if (size == 0)
        return lab_refuse(error, _("A sample needs at least one trial."));
    return count * size <= LAB_MOST_TRIALS ||
           lab_refuse(error, _("All the samples together can have at most %s trials."),
                      lab_format_whole(LAB_MOST_TRIALS).text);
}

/* Where its own law is hidden, the fair one gives the spread as well as the truth. */
static void take_laws(LabSamples *samples, const LabReport *report, LabEvent event)
{
    samples->gauge =
        lab_gauge_new(samples->model, report->law ? report->law : report->judged, event);
    samples->truth = lab_gauge_new(samples->model, report->judged, event).mean;
    samples->against_fair = report->against_fair;
}

LabSampler *lab_sampler_start(const LabReport *report, guint32 seed, guint count, guint64 size,
                              guint threads)
{
    LabSampler *sampler = g_new0(LabSampler, 1);
    sampler->samples = g_new(LabSamples, 1);
    *sampler->samples = (LabSamples){
        .model = lab_model_ref(report->model),
        .seed = seed,
        .size = size,
    };
    take_laws(sampler->samples, report, report->event);
    sampler->trials = count * size;
    sampler->sums = g_malloc0_n(count, sizeof *sampler->sums);
    sampler->workers =
        lab_workers_start(lab_workers_count(threads, sampler->trials), work, sampler);
    return sampler;
}

double lab_sampler_progress(LabSampler *sampler)
{
    return (double)sampler->done / (double)sampler->trials;
}

/* Below 0 if the interval lies under the truth, and above 0 if over it. */
static int side_of(const LabSamples *samples, guint64 sum)
{
    const LabInterval interval = lab_gauge_score_interval(&samples->gauge, sum, samples->size);
    return (interval.low > samples->truth) - (interval.high < samples->truth);
}

gboolean lab_samples_miss(const LabSamples *samples, guint64 sum)
{
    return side_of(samples, sum) != 0;
}

/* Intervals rise with their sums, so a few of them settle it. */
static guint count_below_side(const LabSamples *samples, int side)
{
    guint low = 0, high = samples->count;
    while (low < high) {
        const guint middle = (low + high) / 2;
        if (side_of(samples, samples->sorted[middle]) < side)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static void count_misses(LabSamples *samples)
{
    samples->misses = count_below_side(samples, 0) + samples->count - count_below_side(samples, 1);
}

void lab_samples_judge(LabSamples *samples, const LabReport *report)
{
    take_laws(samples, report, samples->gauge.event);
    count_misses(samples);
}

static int compare_sums(const void *one, const void *other)
{
    const guint64 a = *(const guint64 *)one, b = *(const guint64 *)other;
    return (a > b) - (a < b);
}

LabSamples *lab_sampler_finish(LabSampler *sampler)
{
    LabSamples *samples = sampler->samples;
    sampler->stopping = TRUE;
    lab_workers_join(sampler->workers);

    samples->count = (guint)(sampler->done / samples->size);
    samples->sums = g_new(guint64, samples->count + 1);
    samples->sorted = g_new(guint64, samples->count + 1);
    for (guint i = 0; i < samples->count; i++)
        samples->sums[i] = samples->sorted[i] = sampler->sums[i];
    qsort(samples->sorted, samples->count, sizeof *samples->sorted, compare_sums);
    count_misses(samples);

    g_free((gpointer)sampler->sums);
    g_free(sampler);
    return samples;
}

void lab_samples_free(LabSamples *samples)
{
    lab_model_unref(samples->model);
    g_free(samples->sums);
    g_free(samples->sorted);
    g_free(samples);
}

char *lab_samples_describe(const LabSamples *samples)
{
    if (isnan(samples->truth))
        return g_strdup_printf(ngettext("%s sample.", "%s samples.", samples->count),
                               lab_format_whole(samples->count).text);

    const double truth = lab_gauge_value(&samples->gauge, samples->truth);
    return g_strdup_printf(
        ngettext("%s of %s interval holds %s; %s missed.", "%s of %s intervals hold %s; %s missed.",
                 samples->count),
        lab_format_whole(samples->count - samples->misses).text,
        lab_format_whole(samples->count).text,
        lab_gauge_format(&samples->gauge, truth, lab_gauge_is_share(&samples->gauge) ? 1e-3 : 1e-4)
            .text,
        lab_format_whole(samples->misses).text);
}
