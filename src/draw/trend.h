/* The running estimate against the number of trials, inside the funnel that holds 95% of runs.
 * Its parts are the checkpoints. */
#pragma once

#include "core/report.h"
#include "draw/figure.h"

typedef struct LabTrend LabTrend;

LabTrend *lab_trend_new(void);
void lab_trend_free(LabTrend *trend);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LabTrend, lab_trend_free)

LabFigure *lab_trend_figure(LabTrend *trend);
void lab_trend_set_report(LabTrend *trend, LabReport *report);

/* Zoomed, it shows only the end of the run, where the funnel is otherwise too thin to see. */
void lab_trend_set_zoomed(LabTrend *trend, gboolean zoomed);
