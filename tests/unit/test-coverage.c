/* Over many samples, intervals, bands and funnels hold as often as they claim, and p is uniform. */
#include "support.h"

enum {
    SAMPLES = 4000
};

static LabSamples *take(LabModel *model, LabEvent event, guint count, guint64 size, guint threads)
{
    g_autoptr(LabLaw) law = model->experiment->exact(model);
    g_autoptr(LabTally) empty = lab_tally_new(model->n_outcomes);
    g_autoptr(LabReport) report = lab_report_new(model, law, empty, 0);
    report->event = event;
    return lab_test_samples(report, count, size, threads);
}

static void assert_about_95_percent(guint held, guint64 size, const LabModel *model)
{
    /* Four standard errors below 95%. */
    if (held < 0.936 * SAMPLES)
        g_error("%s, size %" G_GUINT64_FORMAT ": only %u of %d", model->description, size, held,
                SAMPLES);
}

static void test_intervals_and_funnels(void)
{
    static const char *const cases[][2] = {
        {"needles", ""},
        {"needles", "length=0.01"},
        {"needles", "length=2.02"},
        {"needles", "length=2.32"},
        {"needles", "length=3.32"},
        {"needles", "length=4"},
        {"needles", "length=7"},
        {"needles", "length=200"},
        {"coins", ""},
        {"coins", "heads=1%"},
        {"coins", "coins=12;heads=1/3"},
        {"coins", "coins=3;heads=2%"},
        {"dice", ""},
        {"dice", "notation=3d6"},
        {"dice", "notation=4d6kh3"},
        {"dice", "notation=2d20kh1"},
        {"dice", "notation=d{1,2,3,4,5,6:3}"},
        {"pin", "guesses=30"},
    };
    static const guint64 sizes[] = {1, 2, 3, 5, 7, 10, 30, 200, 1000};
    for (guint i = 0; i < G_N_ELEMENTS(cases) * G_N_ELEMENTS(sizes); i++) {
        const guint64 size = sizes[i % G_N_ELEMENTS(sizes)];
        g_autoptr(LabModel) model =
            lab_test_model(cases[i / G_N_ELEMENTS(sizes)][0], cases[i / G_N_ELEMENTS(sizes)][1]);
        g_autoptr(LabSamples) samples = take(model, (LabEvent){0}, SAMPLES, size, 0);
        const LabGauge *gauge = &samples->gauge;
        const double truth =
            model->experiment->from_mean ? G_PI : lab_gauge_value(gauge, gauge->mean);
        const LabInterval funnel = lab_gauge_funnel(gauge, size);
        LabInterval interval = {0};
        guint covered = 0, in_funnel = 0;

        for (guint k = 0; k < SAMPLES; k++) {
            const guint64 sum = samples->sorted[k];
            const double estimate = lab_gauge_value(gauge, (double)sum / (double)size);
            interval = k > 0 && sum == samples->sorted[k - 1]
                           ? interval
                           : lab_gauge_interval(gauge, sum, size);
            covered += interval.low <= truth && truth <= interval.high;
            in_funnel += funnel.low <= estimate && estimate <= funnel.high;
        }
        assert_about_95_percent(covered, size, model);
        assert_about_95_percent(in_funnel, size, model);
        g_assert_cmpuint(samples->misses, ==, SAMPLES - covered);
        /* Nor are they needlessly wide. */
        g_assert_true(size < 1000 || gauge->mean < 0.1 || covered < 0.98 * SAMPLES);
    }
}

/* Kolmogorov and Smirnov's test: uniform values stay within 1.95 / sqrt(n) in 999 cases of 1,000.
 */
static void test_p_values_are_uniform(void)
{
    enum {
        RUNS = 500,
        STEPS = 50
    };
    static const char *const cases[][2] = {{"needles", ""},
                                           {"needles", "length=7"},
                                           {"coins", "heads=0.3"},
                                           {"coins", "coins=12"},
                                           {"dice", ""},
                                           {"dice", "notation=4d6kh3"},
                                           {"dice", "notation=10d20"},
                                           {"pin", "guesses=100"}};
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(LabModel) model = lab_test_model(cases[i][0], cases[i][1]);
        g_autoptr(LabLaw) law = model->experiment->exact(model);
        guint below[STEPS] = {0};
        for (guint32 seed = 0; seed < RUNS; seed++) {
            g_autoptr(LabTally) tally = lab_test_count(model, seed, 100000);
            const double p_value = lab_fit(tally, law).p_value;
            for (guint step = 0; step < STEPS; step++)
                below[step] += p_value <= (double)step / STEPS;
        }
        for (guint step = 0; step < STEPS; step++)
            lab_assert_near((double)below[step] / RUNS, (double)step / STEPS, 1.95 / sqrt(RUNS));
    }
}

static double quantile_by_adding_up(guint trials, double chance, double tail)
{
    double below = 0;
    for (guint k = 0;; k++) {
        below += exp(lgamma(trials + 1) - lgamma(k + 1) - lgamma(trials - k + 1) + k * log(chance) +
                     (trials - k) * log1p(-chance));
        if (below >= tail)
            return k;
    }
}

static void test_chance_bands(void)
{
    static const guint trials[] = {1, 2, 5, 6, 10, 100, 777, 10000};
    static const double chances[] = {1e-300, 1e-5, 0.004, 1.0 / 36,  0.3,
                                     0.5,    0.51, 0.9,   0.99998067};
    for (guint i = 0; i < G_N_ELEMENTS(trials); i++) {
        for (guint j = 0; j < G_N_ELEMENTS(chances); j++) {
            const LabInterval band = lab_chance_band(trials[i], chances[j]);
            lab_assert_near(band.low, quantile_by_adding_up(trials[i], chances[j], 0.025), 0);
            lab_assert_near(band.high, quantile_by_adding_up(trials[i], chances[j], 0.975), 0);
        }
    }
    lab_assert_near(lab_chance_band(LAB_MOST_TRIALS, 0.5).high, 5e11 + 1.959964 * 5e5, 1);
    lab_assert_near(lab_chance_band(10, 0).high, 0, 0);
    lab_assert_near(lab_chance_band(10, 1).low, 10, 0);
}

/* Sizes on both sides of where samples stop being read from records, and beyond a block. */
static void test_samples_are_pieces_of_one_run(LabModel *model)
{
    const guint64 sizes[] = {1, 128, 129, model->block_trials + 3};
    for (guint i = 0; i < G_N_ELEMENTS(sizes); i++) {
        const LabEvent event = {i % 2 == 1, model->n_outcomes / 2, model->n_outcomes};
        g_autoptr(LabSamples) samples = take(model, event, 5, sizes[i], 1 + 2 * i);
        LabCursor cursor;
        lab_cursor_seek(&cursor, model, samples->seed, 0);
        g_assert_cmpuint(samples->count, ==, 5);
        for (guint k = 0; k < samples->count; k++) {
            g_autoptr(LabTally) tally = lab_tally_new(model->n_outcomes);
            guint64 sum = 0;
            lab_cursor_run(&cursor, model, sizes[i], tally, NULL);
            for (guint outcome = 0; outcome < model->n_outcomes; outcome++)
                sum += tally->counts[outcome] * (event.chosen         ? outcome >= event.first
                                                 : model->n_apart > 0 ? outcome == 0
                                                                      : outcome);
            g_assert_cmpuint(samples->sums[k], ==, sum);
        }
    }
}

static void test_stopped_samples_are_whole(void)
{
    g_autoptr(LabModel) model = lab_test_model("dice", "");
    g_autoptr(LabTally) empty = lab_tally_new(model->n_outcomes);
    g_autoptr(LabLaw) law = model->experiment->exact(model);
    g_autoptr(LabReport) report = lab_report_new(model, law, empty, 0);
    LabSampler *sampler = lab_sampler_start(report, 0, 100000, 10000000, 3);
    while (lab_sampler_progress(sampler) < 2e-5)
        g_usleep(100);
    g_autoptr(LabSamples) stopped = lab_sampler_finish(sampler);
    g_assert_cmpuint(stopped->count, >=, 2);
    g_autoptr(LabSamples) whole = lab_test_samples(report, stopped->count, 10000000, 0);
    g_assert_cmpmem(stopped->sums, stopped->count * sizeof(guint64), whole->sums,
                    whole->count * sizeof(guint64));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/coverage/intervals-and-funnels", test_intervals_and_funnels);
    g_test_add_func("/coverage/p-values-are-uniform", test_p_values_are_uniform);
    g_test_add_func("/coverage/chance-bands", test_chance_bands);
    lab_test_add_for_defaults("/samples/pieces-of-one-run", test_samples_are_pieces_of_one_run);
    g_test_add_func("/samples/stopped-are-whole", test_stopped_samples_are_whole);
    return g_test_run();
}
