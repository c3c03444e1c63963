/* Which outcomes a histogram shows, and how it groups them when there is no room for each. */
#pragma once

#include "core/report.h"

typedef enum {
    LAB_EXACTLY,
    LAB_AT_LEAST,
    LAB_AT_MOST
} LabReach;

typedef struct {
    guint first, last; /* the outcomes that it stands over */
    LabEvent counted;  /* those, and with a reach all above or below them */
    guint64 count;
    guint64 count_beside; /* in the report's other tally */
    double probability;
    LabInterval band; /* where chance puts its count 95% of the time */
} LabBar;

/* An array of at most `most` LabBars. Each but the outer two holds `*group` outcomes.
 * Outcomes that stand apart come before these, a bar each. */
GArray *lab_bars_new(const LabReport *report, LabReach reach, guint most, guint *group);

/* Whether the outcome's value is a round one: a multiple of `every` steps. */
gboolean lab_outcome_is_round(const LabModel *model, guint outcome, guint every);

/* The outcome, its exact chance, its count and its band, a line each. */
char *lab_bar_describe(const LabBar *bar, const LabReport *report);
