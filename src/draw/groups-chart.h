/* The trend of real results: each group's estimate in its chance band, and the pooled estimate as
 * one group after another joins. Its parts are the groups that have any counts. */
#pragma once

#include "core/report.h"
#include "draw/figure.h"

typedef struct LabGroupsChart LabGroupsChart;

LabGroupsChart *lab_groups_chart_new(void);
void lab_groups_chart_free(LabGroupsChart *chart);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LabGroupsChart, lab_groups_chart_free)

LabFigure *lab_groups_chart_figure(LabGroupsChart *chart);

/* The report must be real. */
void lab_groups_chart_set_report(LabGroupsChart *chart, LabReport *report);
