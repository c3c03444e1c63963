/* Intervals and tests. Rmath is not known to be thread-safe: call these from one thread. */
#pragma once

#include "core/law.h"
#include "core/tally.h"

typedef struct {
    double low, high;
} LabInterval;

/* A part that does not exist yet is NAN, and is left out wherever it is shown. */
typedef struct {
    double observed;
    double expected;
    double low, high; /* the 95% interval around `observed` */
} LabStatistic;

typedef struct {
    gboolean exists; /* FALSE with too few trials */
    double chi_square;
    guint degrees;
    double p_value;
} LabFit;

/* The 95% Clopper-Pearson interval of a proportion. */
LabInterval lab_proportion_interval(guint64 successes, guint64 trials);

/* The 95% interval of a mean of whole numbers, where the standard deviation of one is known. */
LabInterval lab_mean_interval(double mean, double deviation, guint64 trials);

/* The central 95% range of the number of successes. */
LabInterval lab_chance_band(guint64 trials, double chance);

/* Pearson's chi-square, with the exact binomial p-value where there are two outcomes. */
LabFit lab_fit(const LabTally *tally, const LabLaw *law);
