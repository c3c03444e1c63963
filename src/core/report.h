/* A tally set beside the exact law: data, from which come the charts, tables, text and files. */
#pragma once

#include "core/gauge.h"
#include "core/groups.h"
#include "core/history.h"

enum {
    LAB_LISTED_TRIALS = 20,    /* up to here, trials are listed one by one */
    LAB_PERCENT_TRIALS = 1000, /* from here on, percentages take the place of counts */
};

struct LabReport {
    LabModel *model;
    LabLaw *law;    /* NULL while it is being worked out, and where the theory is hidden */
    LabLaw *judged; /* the law that the tally is held to: its own, or the fair one */
    gboolean against_fair;
    gboolean theory_hidden;
    LabTally *tally;
    LabHistory *history; /* may be NULL, and may run on past the tally */
    LabGroups *groups;   /* who threw a real tally, which has no seed; NULL for a simulated one */
    LabTally
        *beside;  /* the real tally beside a simulated one, or the other way round; may be NULL */
    guint32 seed; /* of whichever tally is simulated */
    LabEvent event;

    guint64 in_mean; /* the trials whose outcomes do not stand apart */
    gint64 total;    /* of their values */
    LabStatistic mean;
    LabStatistic deviation;
    LabStatistic estimate; /* the experiment's own */
    LabFit fit;
};

LabReport *lab_report_new(LabModel *model, LabLaw *law, const LabTally *tally, guint32 seed);
LabReport *lab_report_new_real(LabModel *model, LabLaw *law, LabGroups *groups);
LabReport *lab_report_ref(LabReport *report);
void lab_report_unref(LabReport *report);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LabReport, lab_report_unref)

/* Replaces the report in `*place`, if there is one, with a reference to this one. */
void lab_report_hold(LabReport **place, LabReport *report);

/* Like setting the event and the history, this is for a report that has not been shared yet. */
void lab_report_judge_against_fair(LabReport *report, LabLaw *fair);

/* Takes out the laws and all that came from them, before the report is shared. It can then still be
 * judged against fair, which says nothing of its own law. */
void lab_report_hide_theory(LabReport *report);

/* FALSE where the tally is held to no law, and none is on its way. */
static inline gboolean lab_report_is_compared(const LabReport *report)
{
    return !report->theory_hidden || report->against_fair;
}

/* Before they are shared: lets each be drawn with the other's tally, if that has any trials. */
void lab_reports_set_side_by_side(LabReport *simulated, LabReport *real);

static inline gboolean lab_report_is_real(const LabReport *report)
{
    return report->groups != NULL;
}

static inline gboolean lab_report_uses_percent(const LabReport *report)
{
    return report->tally->trials >= LAB_PERCENT_TRIALS;
}

/* FALSE for a value that only fills a gap between possible ones. */
gboolean lab_report_lists(const LabReport *report, guint outcome);

/* `part` as a count or, in a long run, as a percentage of `whole`. */
LabText lab_report_amount(const LabReport *report, guint64 part, guint64 whole);

/* What a real or a simulated tally is called beside the other. */
const char *lab_series_title(gboolean is_real);

/* "Exact chance", or what stands for it when the tally is held to the fair law. */
const char *lab_report_chance_title(const LabReport *report);

/* The decimals of `observed` that mean something, given its interval. */
int lab_statistic_decimals(const LabStatistic *statistic);
