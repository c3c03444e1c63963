/* The histogram of many samples' estimates, over their intervals. Its parts are the bars. */
#pragma once

#include "core/samples.h"
#include "draw/figure.h"

typedef struct LabSamplesChart LabSamplesChart;

LabSamplesChart *lab_samples_chart_new(void);
void lab_samples_chart_free(LabSamplesChart *chart);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LabSamplesChart, lab_samples_chart_free)

LabFigure *lab_samples_chart_figure(LabSamplesChart *chart);

/* Holds the samples on show to the laws of this report, and returns the latest, if any. */
const LabSamples *lab_samples_chart_judge(LabSamplesChart *chart, const LabReport *report);

/* Takes over the samples, of which there is at least one. Those before them stay in the
 * background, if they estimate the same thing. NULL clears the chart. */
void lab_samples_chart_add(LabSamplesChart *chart, LabSamples *samples);
