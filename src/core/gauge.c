#include "core/gauge.h"

#include "core/error.h"
#include "core/i18n.h"

#include <math.h>

static double top_score(const LabGauge *gauge)
{
    return gauge->event.chosen ? 1 : gauge->model->n_outcomes - gauge->model->n_apart - 1;
}

static const LabEvent first_outcome = {TRUE, 0, 1};

static LabGauge gauge_of(const LabModel *model, const LabLaw *law, LabEvent event)
{
    const guint first = event.chosen ? 0 : model->n_apart;
    LabGauge gauge = {model, event, 0, NAN, NAN};
    if (top_score(&gauge) == 1 || model->counts_successes)
        gauge.parts = (guint)top_score(&gauge);
    if (!law)
        return gauge;
    if (model->is_open_ended && !event.chosen) {
        const double step = (double)lab_model_step(model);
        gauge.mean = (model->true_mean - lab_model_value_at(model, 0)) / step;
        gauge.deviation = model->true_deviation / step;
        return gauge;
    }

    /* Dividing by the sum cancels the rounding of the chances, so that 2d6 comes to exactly 7. */
    long double sum = 0, mean = 0, variance = 0;
    for (guint i = first; i < law->n_outcomes; i++) {
        sum += law->chances[i].probability;
        mean += (long double)law->chances[i].probability * lab_gauge_score(&gauge, i);
    }
    mean /= sum;
    for (guint i = first; i < law->n_outcomes; i++) {
        const long double gap = lab_gauge_score(&gauge, i) - mean;
        variance += law->chances[i].probability * gap * gap;
    }
    gauge.mean = (double)mean;
    gauge.deviation = (double)sqrtl(variance / sum);
    return gauge;
}

LabGauge lab_gauge_new(const LabModel *model, const LabLaw *law, LabEvent event)
{
    return gauge_of(model, law, event.chosen || model->n_apart == 0 ? event : first_outcome);
}

LabGauge lab_gauge_of_mean(const LabModel *model, const LabLaw *law)
{
    return gauge_of(model, law, (LabEvent){0});
}

guint64 lab_gauge_sum(const LabGauge *gauge, const LabTally *tally)
{
    if (gauge->event.chosen)
        return lab_event_count(gauge->event, tally);
    guint64 sum = 0;
    for (guint i = gauge->model->n_apart; i < tally->n_outcomes; i++)
        sum += tally->counts[i] * lab_gauge_score(gauge, i);
    return sum;
}

gboolean lab_gauge_is_share(const LabGauge *gauge)
{
    return gauge->event.chosen || gauge->model->counts_successes;
}

double lab_gauge_value(const LabGauge *gauge, double score)
{
    const LabModel *model = gauge->model;
    if (lab_gauge_is_share(gauge))
        return score / gauge->parts;
    const double mean = lab_model_value_at(model, score);
    return model->experiment->from_mean ? model->experiment->from_mean(model, mean) : mean;
}

static LabInterval around(const LabGauge *gauge, double score, guint64 trials)
{
    const LabInterval interval = lab_mean_interval(score, gauge->deviation, trials);
    return isnan(gauge->deviation)
               ? interval
               : (LabInterval){fmax(interval.low, 0), fmin(interval.high, top_score(gauge))};
}

static LabInterval to_values(const LabGauge *gauge, LabInterval scores)
{
    const double one = lab_gauge_value(gauge, scores.low),
                 other = lab_gauge_value(gauge, scores.high);
    return (LabInterval){fmin(one, other), fmax(one, other)};
}

LabInterval lab_gauge_score_interval(const LabGauge *gauge, guint64 sum, guint64 trials)
{
    if (gauge->parts == 0)
        return around(gauge, (double)sum / (double)trials, trials);
    const LabInterval share = lab_proportion_interval(sum, trials * gauge->parts);
    return (LabInterval){share.low * gauge->parts, share.high * gauge->parts};
}

LabInterval lab_gauge_interval(const LabGauge *gauge, guint64 sum, guint64 trials)
{
    return to_values(gauge, lab_gauge_score_interval(gauge, sum, trials));
}

static double if_finite(double number)
{
    return isfinite(number) ? number : NAN;
}

LabStatistic lab_gauge_read(const LabGauge *gauge, guint64 sum, guint64 trials)
{
    const double expected = lab_gauge_value(gauge, gauge->mean);
    const double observed = trials > 0 ? lab_gauge_value(gauge, (double)sum / (double)trials) : NAN;
    if (!isfinite(observed))
        return (LabStatistic){NAN, expected, NAN, NAN};
    const LabInterval interval = lab_gauge_interval(gauge, sum, trials);
    return (LabStatistic){observed, expected, interval.low, if_finite(interval.high)};
}

LabInterval lab_gauge_funnel(const LabGauge *gauge, guint64 trials)
{
    if (gauge->parts == 0)
        return to_values(gauge, around(gauge, gauge->mean, trials));
    const LabInterval counts = lab_chance_band(trials * gauge->parts, gauge->mean / gauge->parts);
    return to_values(gauge,
                     (LabInterval){counts.low / (double)trials, counts.high / (double)trials});
}

gboolean lab_gauge_follows_name(const LabGauge *gauge)
{
    const LabEvent event = gauge->event;

    return event.chosen && event.end == event.first + 1 && event.first < gauge->model->n_apart;
}

char *lab_gauge_title(const LabGauge *gauge)
{
    if (lab_gauge_follows_name(gauge) && gauge->event.first > 0) {
        g_autofree char *name = lab_excerpt(lab_model_name(gauge->model, gauge->event.first), -1);
        return g_strdup_printf(_("Share of “%s”"), name);
    }
    if (gauge->event.chosen && !lab_gauge_follows_name(gauge))
        return g_strdup(_("Share of the event"));
    return g_strdup(gauge->model->estimate_title ? gauge->model->estimate_title : _("Mean"));
}

LabText lab_gauge_format(const LabGauge *gauge, double value, double precision)
{
    if (!lab_gauge_is_share(gauge))
        return lab_format_short(value, MAX(2, lab_decimals_for(precision)));
    /* Only none is 0%, and only all 100%. */
    const double nearest_end = fmin(value, 1 - value);
    const double shown = nearest_end > 0 ? fmin(precision > 0 ? precision : 1, nearest_end) : 0;
    return lab_format_percent(lab_format_short(100 * value, lab_decimals_for(100 * shown)).text);
}

LabText lab_gauge_describe(const LabGauge *gauge, const LabTally *tally)
{
    const LabStatistic reading = lab_gauge_read(gauge, lab_gauge_sum(gauge, tally), tally->trials);
    return isnan(reading.observed)
               ? (LabText){"–"}
               : lab_gauge_format(gauge, reading.observed, (reading.high - reading.low) / 4);
}
