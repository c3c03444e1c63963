#include "core/report.h"

#include "core/i18n.h"

#include <math.h>

static const LabStatistic unknown = {NAN, NAN, NAN, NAN};

static void add_observed(LabReport *report)
{
    const LabTally *tally = report->tally;
    const gint64 *values = report->model->values;
    const guint first = report->model->n_apart;

    for (guint i = first; i < tally->n_outcomes; i++) {
        report->in_mean += tally->counts[i];
        report->total += (gint64)tally->counts[i] * values[i];
    }
    if (report->in_mean == 0)
        return;

    const double mean = (double)report->total / (double)report->in_mean;
    double squares = 0;
    for (guint i = first; i < tally->n_outcomes; i++)
        squares +=
            (double)tally->counts[i] * ((double)values[i] - mean) * ((double)values[i] - mean);
    report->mean.observed = mean;
    if (report->in_mean > 1)
        report->deviation.observed = sqrt(squares / (double)(report->in_mean - 1));
}

static void add_theory(LabReport *report)
{
    const LabModel *model = report->model;
    const guint64 trials = report->in_mean;
    LabGauge gauge = lab_gauge_of_mean(model, report->law);
    const guint64 sum = lab_gauge_sum(&gauge, report->tally);
    report->mean.expected = lab_model_value_at(model, gauge.mean);
    report->deviation.expected = gauge.deviation * (double)lab_model_step(model);
    if (model->experiment->from_mean) {
        report->estimate = lab_gauge_read(&gauge, sum, trials);
        report->estimate.expected = report->theory_hidden ? NAN : model->experiment->estimate_truth;
    }
    if (trials == 0)
        return;

    /* Only with two outcomes is the mean a proportion. */
    gauge.parts = model->n_outcomes - model->n_apart == 2;
    const LabInterval scores = lab_gauge_score_interval(&gauge, sum, trials);
    report->mean.low = lab_model_value_at(model, scores.low);
    report->mean.high = lab_model_value_at(model, scores.high);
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
        report->judged = lab_law_ref(law);
        report->fit = lab_fit(tally, law);
    }
    if (model->is_secret)
        lab_report_hide_theory(report);
    else if (lab_model_has_mean(model))
        add_theory(report);
    return report;
}

void lab_report_hide_theory(LabReport *report)
{
    g_clear_pointer(&report->law, lab_law_unref);
    g_clear_pointer(&report->judged, lab_law_unref);
    report->theory_hidden = TRUE;
    report->against_fair = FALSE;
    report->fit = (LabFit){0};
    if (lab_model_has_mean(report->model))
        add_theory(report);
}

LabReport *lab_report_new_real(LabModel *model, LabLaw *law, LabGroups *groups)
{
    g_autoptr(LabTally) pooled = lab_groups_pool(groups, model->n_outcomes);
    LabReport *report = lab_report_new(model, law, pooled, 0);
    report->groups = g_ptr_array_ref(groups);
    return report;
}

void lab_report_judge_against_fair(LabReport *report, LabLaw *fair)
{
    g_clear_pointer(&report->judged, lab_law_unref);
    report->judged = lab_law_ref(fair);
    report->against_fair = TRUE;
    report->fit = lab_fit(report->tally, fair);
}

void lab_reports_set_side_by_side(LabReport *simulated, LabReport *real)
{
    simulated->beside = real->tally->trials > 0 ? lab_tally_copy(real->tally) : NULL;
    real->seed = simulated->seed;
    real->beside = simulated->tally->trials > 0 ? lab_tally_copy(simulated->tally) : NULL;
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
    g_clear_pointer(&report->judged, lab_law_unref);
    g_clear_pointer(&report->history, g_ptr_array_unref);
    g_clear_pointer(&report->groups, g_ptr_array_unref);
    g_free(report->tally);
    g_free(report->beside);
}

void lab_report_unref(LabReport *report)
{
    g_rc_box_release_full(report, clear_report);
}

void lab_report_hold(LabReport **place, LabReport *report)
{
    lab_report_ref(report);
    g_clear_pointer(place, lab_report_unref);
    *place = report;
}

LabText lab_report_amount(const LabReport *report, guint64 part, guint64 whole)
{
    return lab_report_uses_percent(report) ? lab_format_share(part, whole)
                                           : lab_format_whole((gint64)part);
}

gboolean lab_report_lists(const LabReport *report, guint outcome)
{
    return !report->model->has_gaps || !report->law || report->law->chances[outcome].mantissa > 0;
}

const char *lab_series_title(gboolean is_real)
{
    return is_real ? _("Real") : _("Simulated");
}

const char *lab_report_chance_title(const LabReport *report)
{
    return report->against_fair ? _("Chance if fair") : _("Exact chance");
}

int lab_statistic_decimals(const LabStatistic *statistic)
{
    const int decimals = lab_decimals_for(statistic->high - statistic->low);
    return MAX(decimals, 2);
}
