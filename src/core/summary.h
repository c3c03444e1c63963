/* A report in words, the same in the window and on the command line. */
#pragma once

#include "core/report.h"

enum {
    LAB_MOST_FACTS = 3
};

typedef struct {
    const char *name;
    LabText value;
} LabFact;

struct LabSummary {
    char *headline; /* what came out */
    char *detail;   /* what to make of it; it counts as theory, and is hidden with that */
    gboolean theory_hidden;
    guint n_facts;
    LabFact facts[LAB_MOST_FACTS]; /* the totals, beside the number of trials */
};

LabSummary *lab_summary_new(const LabReport *report);
void lab_summary_free(LabSummary *summary);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LabSummary, lab_summary_free)

void lab_summary_add_fact(LabSummary *summary, const char *name, LabText value);

/* The fact of how many successes were due. */
void lab_summary_add_expected(LabSummary *summary, double expected);

/* The facts of the lowest and the highest outcome that came up. */
void lab_summary_add_range(LabSummary *summary, const LabReport *report, const char *lowest,
                           const char *highest);

/* "3 of 7" or, in a long run, the percentage of the trials. */
LabText lab_summary_share(const LabReport *report, guint64 part);

/* The observed mean, for a headline. */
LabText lab_summary_mean(const LabReport *report);

/* Appends "Roll 1 = 4". `title` is the experiment's trial_title, translated once by the caller. */
void lab_append_trial(GString *text, const char *title, const LabModel *model,
                      const LabRecord *record);
