/* A tally set beside the exact law: data, from which come the charts, tables, text and files. */
#pragma once

#include "core/experiment.h"
#include "core/statistics.h"

enum {
    LAB_LISTED_TRIALS = 20,    /* up to here, trials are listed one by one */
    LAB_PERCENT_TRIALS = 1000, /* from here on, percentages take the place of counts */
};

/* A part that does not exist yet is NAN, and is left out wherever the report is shown. */
typedef struct {
    double observed;
    double expected;
    double low, high; /* the 95% interval around `observed` */
} LabStatistic;

/* A range of outcomes that the user asks about. */
typedef struct {
    gboolean chosen;
    guint first, end; /* outcomes; `end` is the one after the last, so an event can be empty */
} LabEvent;

static inline gboolean lab_event_holds(LabEvent event, guint outcome)
{
    return event.chosen && outcome >= event.first && outcome < event.end;
}

struct LabReport {
    LabModel *model;
    LabLaw *law; /* NULL while it is being worked out */
    LabTally *tally;
    guint32 seed;

    gint64 total; /* of the values of all trials */
    LabStatistic mean;
    LabStatistic deviation;
    LabStatistic estimate; /* the experiment's own */
    LabFit fit;
    LabEvent event;
};

LabReport *lab_report_new(LabModel *model, LabLaw *law, const LabTally *tally, guint32 seed);
LabReport *lab_report_ref(LabReport *report);
void lab_report_unref(LabReport *report);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LabReport, lab_report_unref)

static inline gboolean lab_report_uses_percent(const LabReport *report)
{
    return report->tally->trials >= LAB_PERCENT_TRIALS;
}

/* `part` as a count or, in a long run, as a percentage of `whole`. */
LabText lab_report_amount(const LabReport *report, guint64 part, guint64 whole);

/* The decimals of `observed` that mean something, given its interval. */
int lab_statistic_decimals(const LabStatistic *statistic);
