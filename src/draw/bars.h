/* Which outcomes a histogram shows, and how it groups them when there is no room for each. */
#pragma once

#include "core/report.h"

typedef struct {
    guint first, last; /* outcomes */
    guint64 count;
    double probability;
} LabBar;

/* An array of at most `most` LabBars. Each but the outer two holds `*group` outcomes. */
GArray *lab_bars_new(const LabReport *report, guint most, guint *group);

/* The outcome, its count and percentage, and its exact chance, a line each. */
char *lab_bar_describe(const LabBar *bar, const LabReport *report);
