/* Intervals, fits and reports, on historical data and on cases small enough to work by hand. */
#include "support.h"

#include "core/summary.h"

#define Z_95 1.959963984540054

static LabFit fit_of(const char *id, const char *settings, const guint64 *counts)
{
    g_autoptr(LabReport) report = lab_test_report(id, settings, counts);
    return report->fit;
}

static double binomial_sum(guint n, double chance, guint first, guint last)
{
    double sum = 0;
    for (guint k = first; k <= last; k++)
        sum += exp(lgamma(n + 1) - lgamma(k + 1) - lgamma(n - k + 1)) * pow(chance, k) *
               pow(1 - chance, n - k);
    return sum;
}

/* By definition, at each end of the interval the data lies in a tail of exactly 2.5%. */
static void test_clopper_pearson(void)
{
    for (guint n = 1; n <= 30; n++) {
        for (guint k = 0; k <= n; k++) {
            const LabInterval interval = lab_proportion_interval(k, n);
            if (k == 0)
                g_assert_cmpfloat(interval.low, ==, 0);
            else
                lab_assert_near(binomial_sum(n, interval.low, k, n), 0.025, 1e-11);
            if (k == n)
                g_assert_cmpfloat(interval.high, ==, 1);
            else
                lab_assert_near(binomial_sum(n, interval.high, 0, k), 0.025, 1e-11);
        }
    }
}

static void test_intervals_of_the_longest_run(void)
{
    const guint64 trials = 1000000000000;
    const double margin = Z_95 * sqrt(0.3 * 0.7 / 1e12);
    lab_assert_near(lab_proportion_interval(trials / 10 * 3, trials).low, 0.3 - margin, 1e-11);
    lab_assert_near(lab_proportion_interval(trials / 10 * 3, trials).high, 0.3 + margin, 1e-11);
    lab_assert_near(lab_proportion_interval(0, trials).high, -log(0.025) / 1e12, 1e-20);
    lab_assert_near(lab_proportion_interval(trials, trials).low, 1 + log(0.025) / 1e12, 1e-15);
}

/* Fives and sixes among 12 dice, in Weldon's 26,306 throws. */
static void test_weldon(void)
{
    const guint64 counts[] = {185, 1149, 3265, 5475, 6114, 5194, 3067, 1331, 403, 105, 14, 4, 0};
    const LabFit fit = fit_of("coins", "coins=12;heads=1/3", counts);
    g_assert_true(fit.exists);
    g_assert_cmpuint(fit.degrees, ==, 10);
    lab_assert_near(fit.chi_square, 35.4943, 5e-5);

    /* With 10 degrees, the tail is that of a Poisson count below 5. */
    const double x = 35.4943 / 2;
    lab_assert_near(fit.p_value, exp(-x) * (1 + x + pow(x, 2) / 2 + pow(x, 3) / 6 + pow(x, 4) / 24),
                    1e-8);
}

static void test_two_outcomes_are_judged_exactly(void)
{
    static const struct {
        const char *settings;
        guint64 counts[2];
        double chi_square, p_value;
    } cases[] = {
        {"", {4933, 5067}, 1.7956, 0.183515}, /* Kerrich's 10,000 flips */
        {"", {40, 60}, 4, 0.056888},
        {"", {2, 8}, 3.6, 112.0 / 1024},
        {"", {10, 0}, 10, 2.0 / 1024},
        {"", {5, 5}, 0, 1},
        {"", {0, 1}, 1, 1},
        {"", {500001000000, 499999000000}, 4, 0.0455003},
        {"heads=0.9", {2, 0}, 18, 0.02},
        {"heads=1", {0, 7}, 0, 1},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        const LabFit fit = fit_of("coins", cases[i].settings, cases[i].counts);
        g_assert_true(fit.exists);
        g_assert_cmpuint(fit.degrees, ==, 1);
        lab_assert_near(fit.chi_square, cases[i].chi_square, 1e-9);
        lab_assert_near(fit.p_value, cases[i].p_value, 5e-7);
    }
}

static void test_pooling(void)
{
    /* 30 rolls expect exactly 5 of each face. */
    LabFit fit = fit_of("dice", "", (const guint64[]){8, 2, 5, 5, 5, 5});
    g_assert_cmpuint(fit.degrees, ==, 5);
    lab_assert_near(fit.chi_square, 18.0 / 5, 1e-12);

    /* 21 rolls of a d7 expect 3 of each: the faces pair up, and the seventh joins the last pair. */
    fit = fit_of("dice", "notation=d7", (const guint64[]){9, 0, 3, 3, 1, 1, 4});
    g_assert_cmpuint(fit.degrees, ==, 2);
    lab_assert_near(fit.chi_square, 9.0 / 6 + 9.0 / 9, 1e-12);
    lab_assert_near(fit.p_value, exp(-2.5 / 2), 1e-12);

    g_assert_false(fit_of("dice", "", (const guint64[]){2, 2, 2, 1, 1, 1}).exists);
    g_assert_false(fit_of("coins", "", (const guint64[]){0, 0}).exists);
}

static void test_mean_and_deviation(void)
{
    g_autoptr(LabReport) report = lab_test_report("dice", "", (const guint64[]){1, 0, 0, 1, 1, 0});
    const double margin = Z_95 * sqrt(35.0 / 12 / 3) + 0.5 / 3;
    g_assert_cmpint(report->total, ==, 10);
    g_assert_cmpfloat(report->mean.expected, ==, 3.5);
    lab_assert_near(report->mean.observed, 10.0 / 3, 1e-14);
    lab_assert_near(report->mean.low, 10.0 / 3 - margin, 1e-12);
    lab_assert_near(report->mean.high, 10.0 / 3 + margin, 1e-12);
    lab_assert_near(report->deviation.observed, sqrt(13.0 / 3), 1e-14);
    lab_assert_near(report->deviation.expected, sqrt(35.0 / 12), 1e-14);
}

static double standard_error(const LabStatistic *statistic)
{
    return (statistic->high - statistic->low) / (2 * Z_95);
}

static void test_pi(void)
{
    g_autoptr(LabReport) classic = lab_test_report("needles", "", (const guint64[]){6817, 3183});
    g_autoptr(LabSummary) summary = lab_summary_new(classic);
    lab_assert_near(classic->estimate.observed, 10000.0 / 3183, 1e-14);
    lab_assert_near(standard_error(&classic->estimate), 0.046, 0.001);
    lab_assert_contains(summary->detail, "tries / hits = 3.1417");

    g_autoptr(LabReport) lazzarini =
        lab_test_report("needles", "length=5;spacing=6", (const guint64[]){3408 - 1808, 1808});
    lab_assert_near(lazzarini->estimate.observed, 355.0 / 113, 1e-14);
    lab_assert_near(standard_error(&lazzarini->estimate), 0.051, 0.001);

    g_autoptr(LabReport) longer =
        lab_test_report("needles", "length=4", (const guint64[]){16, 40, 44});
    lab_assert_near(longer->estimate.observed, 2.0 * 4 * 100 / (2 * 128), 1e-14);
}

static void test_no_pi_before_a_hit(void)
{
    g_autoptr(LabReport) report = lab_test_report("needles", "", (const guint64[]){3, 0});
    g_autoptr(LabSummary) summary = lab_summary_new(report);
    g_assert_true(isnan(report->estimate.observed));
    lab_assert_contains(summary->headline, "No estimate");
}

static void assert_fit_to_show(const char *text)
{
    g_assert_cmpstr(text, !=, "");
    if (g_regex_match_simple("\\b(nan|inf)\\b", text, G_REGEX_CASELESS, 0))
        g_error("\"%s\" is not fit to show", text);
}

/* Also without the law, as in the window while that is being worked out. */
static void test_summary_shows_only_numbers(LabModel *model)
{
    static const guint64 lengths[] = {0, 1, 2, 1000};
    g_autoptr(LabLaw) law = model->experiment->exact(model);
    for (guint i = 0; i < 2 * G_N_ELEMENTS(lengths); i++) {
        g_autoptr(LabTally) tally = lab_test_count(model, 1, lengths[i / 2]);
        g_autoptr(LabReport) report = lab_report_new(model, i % 2 ? law : NULL, tally, 1);
        g_autoptr(LabSummary) summary = lab_summary_new(report);
        assert_fit_to_show(summary->headline);
        assert_fit_to_show(summary->detail);
        for (guint fact = 0; fact < summary->n_facts; fact++)
            assert_fit_to_show(summary->facts[fact].value.text);
    }
}

/* 380 of 400 are expected, give or take 4.4. */
static void test_intervals_cover_95_percent(LabModel *model)
{
    g_autoptr(LabLaw) law = model->experiment->exact(model);
    guint covered = 0;
    for (guint32 seed = 0; seed < 400; seed++) {
        g_autoptr(LabTally) tally = lab_test_count(model, seed, 20000);
        g_autoptr(LabReport) report = lab_report_new(model, law, tally, seed);
        const LabStatistic *own = model->experiment->from_mean ? &report->estimate : &report->mean;
        const LabGauge gauge = lab_gauge_new(model, law, (LabEvent){0});
        const LabStatistic share = lab_gauge_read(&gauge, lab_gauge_sum(&gauge, tally), 20000);

        own = lab_model_has_mean(model) ? own : &share;
        covered += own->low <= own->expected && own->expected <= own->high;
    }
    lab_assert_near(covered, 380, 15);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/statistics/clopper-pearson", test_clopper_pearson);
    g_test_add_func("/statistics/longest-run", test_intervals_of_the_longest_run);
    g_test_add_func("/statistics/weldon", test_weldon);
    g_test_add_func("/statistics/two-outcomes", test_two_outcomes_are_judged_exactly);
    g_test_add_func("/statistics/pooling", test_pooling);
    g_test_add_func("/statistics/mean-and-deviation", test_mean_and_deviation);
    g_test_add_func("/statistics/pi", test_pi);
    g_test_add_func("/statistics/no-pi-before-a-hit", test_no_pi_before_a_hit);
    lab_test_add_for_all_settings("/statistics/summary", test_summary_shows_only_numbers);
    lab_test_add_for_defaults("/statistics/coverage", test_intervals_cover_95_percent);
    return g_test_run();
}
