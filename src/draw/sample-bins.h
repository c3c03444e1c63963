/* Many samples' estimates, sorted into the bins of a histogram. Each bin holds the same number of
 * possible sums, so that none is tall by an accident of rounding. */
#pragma once

#include "core/samples.h"

typedef struct {
    LabSamples *samples;
    guint64 first, width; /* sums */
    GArray *counts;       /* of guint */
} LabSampleBins;

/* Takes over the samples. */
LabSampleBins lab_sample_bins_new(LabSamples *samples);

void lab_sample_bins_clear(LabSampleBins *bins);

/* The estimate at a place that is counted in sums from the start of a bin. */
double lab_sample_bins_value(const LabSampleBins *bins, guint bin, double offset);

LabInterval lab_sample_bins_edges(const LabSampleBins *bins, guint bin);

/* The mean score that the picture is built around: the truth or, with none, the middle sample's. */
double lab_samples_centre(const LabSamples *samples);

/* Bins of an estimate of pi grow wider as it grows, which must not make them look fuller. */
LabInterval lab_sample_bins_drawn_edges(const LabSampleBins *bins, guint bin);

LabText lab_sample_range_name(const LabGauge *gauge, LabInterval values, double precision);

LabText lab_sample_bins_name(const LabSampleBins *bins, guint bin);
