/* Many samples of one size. Sample k is the seed's trials from k x size on, so together they are
 * one long run, whatever the number of threads. */
#pragma once

#include "core/report.h"

extern const LabSetting lab_samples_setting;

typedef struct {
    LabModel *model;
    LabGauge gauge;
    double truth; /* the mean score that the intervals are held to; NAN if there is none */
    gboolean against_fair;
    guint32 seed;
    guint64 size;
    guint count;
    guint64 *sums;   /* of each sample's scores */
    guint64 *sorted; /* the same, rising */
    guint misses;
} LabSamples;

void lab_samples_free(LabSamples *samples);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LabSamples, lab_samples_free)

/* Holds the samples to the laws of this report, which is of their model, and to no others. */
void lab_samples_judge(LabSamples *samples, const LabReport *report);

/* Whether the interval of a sample with this sum fails to hold the truth. */
gboolean lab_samples_miss(const LabSamples *samples, guint64 sum);

/* "95 of 100 intervals hold the exact value, 50%." */
char *lab_samples_describe(const LabSamples *samples);

gboolean lab_samples_check(guint64 count, guint64 size, GError **error);

typedef struct LabSampler LabSampler;

/* The report gives the model, the laws and the event, but not its trials. 0 threads: every core. */
LabSampler *lab_sampler_start(const LabReport *report, guint32 seed, guint count, guint64 size,
                              guint threads);

/* From 0 to 1, which it reaches when the samples are complete. */
double lab_sampler_progress(LabSampler *sampler);

/* Stops within one block's work, frees the sampler and returns the samples that are whole. */
LabSamples *lab_sampler_finish(LabSampler *sampler);
