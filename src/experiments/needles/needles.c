#include "experiments/needles/needles.h"

#include "core/error.h"
#include "core/i18n.h"
#include "core/summary.h"
#include "experiments/listing.h"

#include <math.h>

enum {
    SHORTEST_PART = 1000000, /* a needle's height has 31 bits, too coarse for anything shorter */
    LARGEST_SIZE = 1000000,
    SHORT_FRACTION = 1000,
};

static const LabSetting settings[] = {
    [LAB_NEEDLES_LENGTH] =
        {
            .key = "length",
            .label = N_("Needle length"),
            .help = N_("The length of a needle, up to 100 times the spacing"),
            .type = &lab_type_length,
            .initial = "1",
            .highest = LARGEST_SIZE,
        },
    [LAB_NEEDLES_SPACING] =
        {
            .key = "spacing",
            .label = N_("Line spacing"),
            .help = N_("The distance between the lines"),
            .type = &lab_type_length,
            .initial = "2",
            .highest = LARGEST_SIZE,
        },
    {0},
};

static const LabPreset presets[] = {
    {N_("Half the spacing"), {"1", "2"}},
    {N_("As long as the spacing"), {"1", "1"}},
    {N_("Lazzarini's needle"), {"5", "6"}},
    {N_("Twice the spacing"), {"2", "1"}},
    {0},
};

static const char *const short_needle_names[] = {N_("miss"), N_("hit")};

static gboolean measure(LabNeedles *needles, LabRatio length, LabRatio spacing, GError **error)
{
    g_auto(LabRational) ratio;
    g_auto(LabRational) other;
    mpq_inits(&ratio, &other, NULL);
    mpq_set_ui(&ratio, length.numerator, length.denominator);
    mpq_set_ui(&other, spacing.numerator, spacing.denominator);
    mpq_div(&ratio, &ratio, &other);
    if (mpq_cmp_ui(&ratio, LAB_NEEDLES_LONGEST, 1) > 0)
        return lab_refuse(error, _("A needle can be at most %d times as long as the spacing."),
                          LAB_NEEDLES_LONGEST);
    if (mpq_cmp_ui(&ratio, 1, SHORTEST_PART) < 0)
        return lab_refuse(error, _("A needle must be at least a millionth of the spacing."));

    needles->spacing = lab_ratio_to_double(spacing);
    needles->ratio = mpq_get_d(&ratio);

    /* In fractions, so that a needle of exactly three spacings is given no fourth crossing. */
    mpz_cdiv_q(mpq_numref(&other), mpq_numref(&ratio), mpq_denref(&ratio));
    const gint64 most_crossings = mpz_get_si(mpq_numref(&other));
    mpq_set_si(&other, most_crossings - 1, 1);
    mpq_sub(&ratio, &ratio, &other);
    needles->last_excess = mpq_get_d(&ratio);
    lab_model_set_outcomes(&needles->model, 0, most_crossings);
    return TRUE;
}

static gboolean is_short(const LabModel *model)
{
    return model->n_outcomes == 2;
}

static gboolean prepare(LabModel *model, GError **error)
{
    const LabValue *values = model->settings->values;
    if (!measure((LabNeedles *)model, values[LAB_NEEDLES_LENGTH].ratio,
                 values[LAB_NEEDLES_SPACING].ratio, error))
        return FALSE;

    model->names = short_needle_names;
    model->n_named = is_short(model) ? G_N_ELEMENTS(short_needle_names) : 0;
    model->outcome_title = is_short(model) ? _("Result") : _("Lines crossed");
    model->description = g_strdup_printf(_("A needle of length %s, on lines %s apart"),
                                         lab_format_ratio(values[LAB_NEEDLES_LENGTH].ratio).text,
                                         lab_format_ratio(values[LAB_NEEDLES_SPACING].ratio).text);
    lab_model_ask_about(model, 1, G_MAXINT64);
    model->asked_question = _("What is the chance that a needle hits a line?");
    model->estimate_title = _("Estimate of π");
    model->block_trials = 1 << 20;
    model->record_size = sizeof(LabNeedle);
    return TRUE;
}

static void describe(const LabModel *model, const LabRecord *record, GString *text)
{
    if (is_short(model))
        g_string_append(text, lab_quick_gettext(short_needle_names[record->outcome]));
    else
        lab_quick_printf(text,
                         lab_quick_ngettext("%u line crossed", "%u lines crossed", record->outcome),
                         record->outcome);
}

static void append_detail(const LabModel *model, const LabRecord *record, GString *cells)
{
    const LabNeedle *needle = (const LabNeedle *)record;
    const double height = (1.0 - needle->gap) * ((const LabNeedles *)model)->spacing;
    const double degrees = atan2((double)needle->sine, (double)needle->cosine) * 180 / G_PI;
    lab_append_rounded(cells, height, 9);
    g_string_append_c(cells, ',');
    lab_append_rounded(cells, degrees, 7);
}

static double estimate_pi(const LabModel *model, double mean)
{
    return mean <= 0 ? INFINITY : 2 * ((const LabNeedles *)model)->ratio / mean;
}

/* Lazzarini's estimate is exactly 355/113, which is too good to be luck. */
static void append_short_fraction(GString *text, const LabReport *report)
{
    const LabValue *values = report->model->settings->values;
    const LabRatio length = values[LAB_NEEDLES_LENGTH].ratio,
                   spacing = values[LAB_NEEDLES_SPACING].ratio;
    const LabRatio factors[] = {length,
                                {spacing.denominator, spacing.numerator},
                                {2 * report->tally->trials, (guint64)report->total}};
    g_auto(LabRational) estimate;
    g_auto(LabRational) factor;
    mpq_inits(&estimate, &factor, NULL);
    mpq_set_ui(&estimate, 1, 1);
    for (guint i = 0; i < G_N_ELEMENTS(factors); i++) {
        mpq_set_ui(&factor, factors[i].numerator, factors[i].denominator);
        mpq_canonicalize(&factor);
        mpq_mul(&estimate, &estimate, &factor);
    }
    if (mpz_cmp_ui(mpq_numref(&estimate), SHORT_FRACTION) < 0 &&
        mpz_cmp_ui(mpq_denref(&estimate), SHORT_FRACTION) < 0 &&
        mpz_cmp_ui(mpq_denref(&estimate), 1) > 0)
        g_string_append_printf(text, "%lu/%lu = ", mpz_get_ui(mpq_numref(&estimate)),
                               mpz_get_ui(mpq_denref(&estimate)));
}

static char *describe_estimate(const LabReport *report, const char *estimate)
{
    const LabStatistic *pi = &report->estimate;
    const int decimals = lab_statistic_decimals(pi);
    const char *formula = ((const LabNeedles *)report->model)->ratio == 0.5 ? _("tries / hits")
                          : is_short(report->model)
                              ? _("2 × length × tries / (spacing × hits)")
                              : _("2 × length × tries / (spacing × crossings)");
    GString *text = g_string_new(NULL);
    g_string_printf(text, "%s = ", formula);
    if (lab_report_is_real(report))
        append_short_fraction(text, report);
    g_string_append_printf(text, "%s\n", estimate);
    if (!isnan(pi->high))
        g_string_append_printf(text, _("95%% interval: %s to %s"),
                               lab_format_fixed(pi->low, decimals).text,
                               lab_format_fixed(pi->high, decimals).text);
    else if (!isnan(pi->low))
        g_string_append_printf(text, _("95%% interval: %s or more"),
                               lab_format_fixed(pi->low, decimals).text);
    return g_strchomp(g_string_free(text, FALSE));
}

static void summarise(const LabReport *report, LabSummary *summary)
{
    const guint64 tries = report->tally->trials, hits = tries - report->tally->counts[0];
    lab_summary_add_fact(summary, _("Hits"), lab_format_whole((gint64)hits));
    if (!is_short(report->model))
        lab_summary_add_fact(summary, _("Crossings"), lab_format_whole(report->total));

    /* That the hits lead to pi is the very answer. */
    if (report->theory_hidden) {
        summary->headline =
            tries == 0 ? g_strdup(_("No tries yet"))
                       /* Translators: %s is a percentage of the needles. */
                       : g_strdup_printf(_("%s hit a line"), lab_format_share(hits, tries).text);
        return;
    }
    if (isnan(report->estimate.observed)) {
        summary->headline = g_strdup(_("No estimate yet"));
        summary->detail = g_strdup(_("There is no estimate of π until a needle has hit a line."));
        return;
    }
    const int decimals = lab_statistic_decimals(&report->estimate);
    const LabText estimate = lab_format_fixed(report->estimate.observed, MAX(decimals, 4));
    summary->headline = g_strdup_printf(_("π is about %s"), estimate.text);
    summary->detail = describe_estimate(report, estimate.text);
}

const LabExperiment lab_needles_experiment = {
    .id = "needles",
    .title = N_("Needles"),
    .question = N_("Drop needles on ruled paper and count those that hit a line. Can chance alone "
                   "find the value of π?"),
    .trials_title = N_("Tries"),
    .trial_title = N_("Try"),
    .default_trials = 10000,
    .settings = settings,
    .presets = presets,
    .other_words = {NC_("other words", "miss"), NC_("other words", "hit")},
    .model_size = sizeof(LabNeedles),
    .prepare = prepare,
    .exact = lab_needles_exact,
    .play = lab_needles_play,
    .describe = describe,
    .detail_columns = "height,angle",
    .append_detail = append_detail,
    .estimate_key = "pi",
    .estimate_truth = G_PI,
    .from_mean = estimate_pi,
    .summarise = summarise,
};
