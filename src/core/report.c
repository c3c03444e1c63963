#include "core/report.h"

#include <math.h>

static const LabStatistic unknown = {NAN, NAN, NAN, NAN};

static void add_observed(LabReport *report)
{
    const LabTally *tally = report->tally;
    const gint64 *values = report->model->values;
    for (guint i = 0; i < tally->n_outcomes; i++)
        report->total += (gint64)tally->counts[i] * values[i];
    if (tally->trials == 0)
        return;

    const double mean = (double)report->total / (double)tally->trials;
    double squares = 0;
    for (guint i = 0; i < tally->n_outcomes; i++)
        squares +=
            (double)tally->counts[i] * ((double)values[i] - mean) * ((double)values[i] - mean);
    report->mean.observed = mean;
    if (tally->trials > 1)
        report->deviation.observed = sqrt(squares / (double)(tally->trials - 1));
}

static void add_expected(LabReport *report)
{
    const LabLaw *law = report->law;
    const gint64 *values = report->model->values;
    /* Dividing by the sum cancels the rounding of the chances, so that 2d6 comes to exactly 7. */
    long double sum = 0, mean = 0, variance = 0;
    for (guint i = 0; i < law->n_outcomes; i++) {
        sum += law->chances[i].probability;
        mean += (long double)law->chances[i].probability * values[i];
    }
    mean /= sum;
    for (guint i = 0; i < law->n_outcomes; i++)
        variance += law->chances[i].probability * (values[i] - mean) * (values[i] - mean);
    report->mean.expected = (double)mean;
    report->deviation.expected = (double)sqrtl(variance / sum);
}

static void add_mean_interval(LabReport *report)
{
    const LabTally *tally = report->tally;
    const double lowest = (double)report->model->values[0];
    const double highest = (double)report->model->values[tally->n_outcomes - 1];

    if (tally->n_outcomes == 2) {
        const LabInterval share = lab_proportion_interval(tally->counts[1], tally->trials);
        report->mean.low = lowest + share.low * (highest - lowest);
        report->mean.high = lowest + share.high * (highest - lowest);
    } else if (report->law) {
        const LabInterval mean =
            lab_mean_interval(report->mean.observed, report->deviation.expected, tally->trials);
        report->mean.low = fmax(mean.low, lowest);
        report->mean.high = fmin(mean.high, highest);
    }
}

LabReport *lab_report_new(LabModel *model, LabLaw *law, const LabTally *tally, guint32 seed)
{
    LabReport *report = g_rc_box_new0(LabReport);
    report->model = lab_model_ref(model);
    report->tally = lab_tally_copy(tally);
    report->seed = seed;
    report->mean = report->deviation = report->estimate = unknown;

    add_observed(report);
    if (law) {
        report->law = lab_law_ref(law);
        report->fit = lab_fit(tally, law);
        add_expected(report);
    }
    if (tally->trials > 0)
        add_mean_interval(report);
    if (model->experiment->estimate)
        model->experiment->estimate(report);
    return report;
}

LabReport *lab_report_ref(LabReport *report)
{
    return g_rc_box_acquire(report);
}

static void clear_report(gpointer data)
{
    LabReport *report = data;
    lab_model_unref(report->model);
    g_clear_pointer(&report->law, lab_law_unref);
    g_free(report->tally);
}

void lab_report_unref(LabReport *report)
{
    g_rc_box_release_full(report, clear_report);
}

LabText lab_report_amount(const LabReport *report, guint64 part, guint64 whole)
{
    return lab_report_uses_percent(report) ? lab_format_share(part, whole)
                                           : lab_format_whole((gint64)part);
}

int lab_statistic_decimals(const LabStatistic *statistic)
{
    const int decimals = lab_decimals_for(statistic->high - statistic->low);
    return MAX(decimals, 2);
}
