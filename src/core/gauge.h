/* What a run estimates: the share of an event or, with none chosen, the experiment's own quantity,
 * such as the share of heads, the mean or pi.
 *
 * Each trial has a whole-number score, and the estimate follows from the mean score. */
#pragma once

#include "core/event.h"
#include "core/statistics.h"

typedef struct {
    const LabModel *model;
    LabEvent event;
    guint parts;            /* the score counts successes among this many tries; else 0 */
    double mean, deviation; /* of a score; NAN with no law */
} LabGauge;

/* The model must outlast the gauge. The law may be NULL. */
LabGauge lab_gauge_new(const LabModel *model, const LabLaw *law, LabEvent event);

/* For the mean of a model that has one. Trials whose outcomes stand apart are not to be counted. */
LabGauge lab_gauge_of_mean(const LabModel *model, const LabLaw *law);

static inline guint lab_gauge_score(const LabGauge *gauge, guint outcome)
{
    return gauge->event.chosen ? (guint)lab_event_holds(gauge->event, outcome)
                               : outcome - gauge->model->n_apart;
}

guint64 lab_gauge_sum(const LabGauge *gauge, const LabTally *tally);

/* The estimate for a mean score. It is infinite where there is none, as for pi with no hit. */
double lab_gauge_value(const LabGauge *gauge, double score);

/* The 95% interval of the mean score, and that of the estimate. */
LabInterval lab_gauge_score_interval(const LabGauge *gauge, guint64 sum, guint64 trials);
LabInterval lab_gauge_interval(const LabGauge *gauge, guint64 sum, guint64 trials);

LabStatistic lab_gauge_read(const LabGauge *gauge, guint64 sum, guint64 trials);

/* Where the estimates of 95% of runs of this length lie. */
LabInterval lab_gauge_funnel(const LabGauge *gauge, guint64 trials);

gboolean lab_gauge_is_share(const LabGauge *gauge);

/* Whether it is the share of one outcome that stands apart, which its title then names. */
gboolean lab_gauge_follows_name(const LabGauge *gauge);
char *lab_gauge_title(const LabGauge *gauge);

/* An estimate for people, with the digits to show a difference of `precision`. */
LabText lab_gauge_format(const LabGauge *gauge, double value, double precision);

/* The estimate from this tally for people, or a dash where there is none. */
LabText lab_gauge_describe(const LabGauge *gauge, const LabTally *tally);
