/* The counts of a report as bars, with the exact law and each bar's chance band over them. */
#pragma once

#include "draw/bar-layout.h"
#include "draw/figure.h"

typedef struct LabHistogram LabHistogram;

LabHistogram *lab_histogram_new(void);
void lab_histogram_free(LabHistogram *histogram);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LabHistogram, lab_histogram_free)

LabFigure *lab_histogram_figure(LabHistogram *histogram);
void lab_histogram_set_report(LabHistogram *histogram, LabReport *report);
void lab_histogram_set_view(LabHistogram *histogram, LabReach reach, LabScale scale);

/* All that the bars from one part to another count, as they were last drawn. */
LabEvent lab_histogram_event(const LabHistogram *histogram, int one_part, int other_part);
