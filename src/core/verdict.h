/* A report's fit and its event in words, the same in the window and on the command line. */
#pragma once

#include "core/report.h"

/* One plain sentence on whether the gap between the results and the law is usual. */
char *lab_verdict(const LabReport *report);

/* "Chi-square = 8.1 on 10 degrees of freedom; p = 0.62", or NULL where there is no fit. */
char *lab_verdict_figures(const LabReport *report);

/* An event, its count and share, and its exact chance, with `between` parting them. */
char *lab_report_describe_event(const LabReport *report, LabEvent event, const char *between);
