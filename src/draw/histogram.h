/* The counts of a report as bars, with the exact law over them. */
#pragma once

#include "core/report.h"
#include "draw/figure.h"

typedef struct LabHistogram LabHistogram;

LabHistogram *lab_histogram_new(void);
void lab_histogram_free(LabHistogram *histogram);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LabHistogram, lab_histogram_free)

LabFigure *lab_histogram_figure(LabHistogram *histogram);
void lab_histogram_set_report(LabHistogram *histogram, LabReport *report);
