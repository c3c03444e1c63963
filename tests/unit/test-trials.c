/* For every experiment: trials follow the exact law, and trial i of a seed is always the same. */
#include "support.h"

#include "core/report.h"
#include "core/runner.h"
#include "core/simd.h"

enum {
    SEED = 2024
};

static void assert_fits_law(const LabModel *model, const LabTally *tally)
{
    g_autoptr(LabLaw) law = model->experiment->exact(model);
    guint64 sum = 0;
    for (guint i = 0; i < model->n_outcomes; i++) {
        const LabChance *chance = &law->chances[i];
        const double expected = (double)tally->trials * chance->probability;
        /* The 4 allows for rare outcomes, whose counts are far from normal. */
        const double slack = chance->mantissa == 0 || chance->certain
                                 ? 0
                                 : 4 + 5.5 * sqrt(expected * (1 - chance->probability));
        lab_assert_near((double)tally->counts[i], expected, slack);
        sum += tally->counts[i];
    }
    g_assert_cmpuint(sum, ==, tally->trials);

    const LabFit fit = lab_fit(tally, law);
    if (fit.exists)
        g_assert_cmpfloat(fit.p_value, >, 1e-4);
    /* Too good a fit would mean that the trials are not independent. */
    if (fit.exists && fit.degrees > 1)
        g_assert_cmpfloat(fit.p_value, <, 1 - 1e-4);
}

static void test_counts_fit_the_law(LabModel *model)
{
    g_autoptr(LabTally) tally = lab_test_run(model, SEED, NULL, 40 * model->block_trials, 0);
    assert_fits_law(model, tally);
}

static void test_threads_agree(LabModel *model)
{
    static const guint threads[] = {1, 2, 7};
    const guint64 trials = 9 * model->block_trials + 17;
    g_autoptr(LabTally) expected = lab_test_count(model, SEED, trials);
    for (guint i = 0; i < G_N_ELEMENTS(threads); i++) {
        g_autoptr(LabTally) tally = lab_test_run(model, SEED, NULL, trials, threads[i]);
        lab_assert_same_tally(tally, expected);
    }
}

static void test_instruction_sets_agree(LabModel *model)
{
    const LabSimd best = lab_simd();
    const guint64 trials = 2 * model->block_trials + 17;
    g_autoptr(LabTally) fast = lab_test_count(model, SEED, trials);
    g_autoptr(LabRecords) fast_records = lab_test_records(model, SEED, 0, 300);

    if (best == LAB_SIMD_PORTABLE)
        g_test_skip("this processor has no AVX2");
    for (LabSimd simd = LAB_SIMD_PORTABLE; simd < best; simd++) {
        lab_simd_limit(simd);
        g_autoptr(LabTally) plain = lab_test_count(model, SEED, trials);
        g_autoptr(LabRecords) plain_records = lab_test_records(model, SEED, 0, 300);

        g_assert_cmpint(lab_simd(), ==, simd);
        lab_assert_same_tally(fast, plain);
        lab_assert_same_records(fast_records, plain_records);
    }
    lab_simd_limit(best);
}

/* Pieces of every size, from none to two blocks, both by one cursor and by one runner each. */
static void test_split_runs_agree(LabModel *model)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(SEED);
    g_autoptr(LabTally) by_cursor = lab_tally_new(model->n_outcomes);
    g_autoptr(LabTally) by_runners = lab_tally_new(model->n_outcomes);
    LabCursor cursor;
    lab_cursor_seek(&cursor, model, SEED, 0);
    for (guint piece = 0; piece < 24; piece++) {
        const guint64 count =
            piece % 8 == 7
                ? model->block_trials - cursor.trial % model->block_trials
                : (guint64)pow(2.0 * (double)model->block_trials, g_rand_double(random)) - 1;
        g_autoptr(LabTally) before = by_runners;
        by_runners = lab_test_run(model, SEED, before, count, 2);
        lab_cursor_run(&cursor, model, count, by_cursor, NULL);
        lab_assert_same_tally(by_cursor, by_runners);
    }
    g_autoptr(LabTally) whole = lab_test_count(model, SEED, cursor.trial);
    lab_assert_same_tally(by_cursor, whole);
}

/* Across the end of a block, with and without records, in one piece and in several. */
static void test_records_add_up(LabModel *model)
{
    enum {
        PIECES = 4,
        PIECE = 601
    };
    const guint64 first = model->block_trials - MIN(model->block_trials, 1000);
    g_autoptr(LabTally) tally = lab_test_count(model, SEED, first);
    g_autoptr(LabTally) by_hand = lab_tally_copy(tally);
    g_autoptr(LabRecords) records = lab_records_new(model->record_size);
    LabCursor cursor;
    lab_cursor_seek(&cursor, model, SEED, first);
    for (guint piece = 0; piece < PIECES; piece++)
        lab_cursor_run(&cursor, model, PIECE, tally, records);

    g_assert_cmpuint(records->len, ==, (guint64)PIECES * PIECE);
    for (guint i = 0; i < records->len; i++) {
        const LabRecord *record = lab_records_at(records, i);
        g_assert_cmpuint(record->trial, ==, by_hand->trials);
        g_assert_cmpuint(record->outcome, <, model->n_outcomes);
        by_hand->counts[record->outcome]++;
        by_hand->trials++;
    }
    g_autoptr(LabTally) unrecorded = lab_test_count(model, SEED, tally->trials);
    g_autoptr(LabRecords) in_one_piece = lab_test_records(model, SEED, first, records->len);
    lab_assert_same_tally(by_hand, tally);
    lab_assert_same_tally(by_hand, unrecorded);
    lab_assert_same_records(records, in_one_piece);

    guint16 listed[PIECES * PIECE];
    lab_cursor_seek(&cursor, model, SEED, first);
    lab_cursor_list(&cursor, model, records->len, listed);
    for (guint i = 0; i < records->len; i++)
        g_assert_cmpuint(listed[i], ==, ((const LabRecord *)lab_records_at(records, i))->outcome);
}

static void test_stopped_run_is_a_shorter_one(LabModel *model)
{
    g_autoptr(LabTally) empty = lab_tally_new(model->n_outcomes);
    g_autoptr(LabTally) midway = lab_tally_copy(empty);
    LabRunner *runner = lab_runner_start(model, SEED, empty, LAB_MOST_TRIALS, 3, NULL);
    while (midway->trials == 0) {
        g_assert_false(lab_runner_wait(runner, 1000));
        g_free(midway);
        midway = lab_runner_snapshot(runner);
    }
    g_autoptr(LabTally) stopped = lab_runner_finish(runner);
    g_assert_cmpuint(stopped->trials, >=, midway->trials);
    g_assert_cmpuint(stopped->trials, <, LAB_MOST_TRIALS);

    g_autoptr(LabTally) to_midway = lab_test_count(model, SEED, midway->trials);
    g_autoptr(LabTally) to_stop = lab_test_count(model, SEED, stopped->trials);
    lab_assert_same_tally(midway, to_midway);
    lab_assert_same_tally(stopped, to_stop);
}

static gboolean same_outcomes(LabRecords *one, LabRecords *other)
{
    for (guint i = 0; i < one->len; i++)
        if (((LabRecord *)lab_records_at(one, i))->outcome !=
            ((LabRecord *)lab_records_at(other, i))->outcome)
            return FALSE;
    return TRUE;
}

static void test_trials_do_not_repeat(LabModel *model)
{
    const struct {
        guint32 seed;
        guint64 first;
    } places[] = {{0, 0}, {1, 0}, {1U << 31, 0}, {0, model->block_trials}, {0, 1ULL << 32}};
    for (guint i = 0; i < G_N_ELEMENTS(places); i++) {
        g_autoptr(LabRecords) one = lab_test_records(model, places[i].seed, places[i].first, 20000);
        for (guint j = 0; j < i; j++) {
            g_autoptr(LabRecords) other =
                lab_test_records(model, places[j].seed, places[j].first, one->len);
            g_assert_false(same_outcomes(one, other));
        }
    }
}

/* The tally is made up, so that the trials and the commonest count both pass 2^32 at once. */
static void test_carries_on_past_32_bits(LabModel *model)
{
    const guint64 start = (1ULL << 32) - 1, more = 3 * model->block_trials;
    g_autoptr(LabTally) expected = lab_tally_new(model->n_outcomes);
    LabCursor cursor;
    lab_cursor_seek(&cursor, model, SEED, start);
    lab_cursor_run(&cursor, model, more, expected, NULL);
    assert_fits_law(model, expected);

    guint commonest = 0;
    for (guint i = 0; i < model->n_outcomes; i++)
        commonest = expected->counts[i] > expected->counts[commonest] ? i : commonest;
    g_autoptr(LabTally) so_far = lab_tally_new(model->n_outcomes);
    so_far->trials = so_far->counts[commonest] = start;
    expected->trials += start;
    expected->counts[commonest] += start;
    g_autoptr(LabTally) tally = lab_test_run(model, SEED, so_far, more, 2);
    lab_assert_same_tally(tally, expected);
    g_assert_cmpuint(tally->counts[commonest], >, G_MAXUINT32);

    g_autoptr(LabReport) report = lab_report_new(model, NULL, tally, SEED);
    double total = 0, counted = 0;
    for (guint i = model->n_apart; i < model->n_outcomes; i++) {
        total += (double)expected->counts[i] * (double)model->values[i];
        counted += (double)expected->counts[i];
    }
    if (counted > 0)
        lab_assert_near(report->mean.observed, total / counted, 1e-9);
    else
        g_assert_true(isnan(report->mean.observed));

    g_autoptr(LabRecords) records = lab_test_records(model, SEED, start, 3);
    g_assert_cmpuint(((LabRecord *)lab_records_at(records, 2))->trial, ==, start + 2);
}

static void test_nine_billion_flips(void)
{
    g_autoptr(LabModel) model = lab_test_model("coins", "");
    g_autoptr(LabTally) tally = lab_test_run(model, SEED, NULL, 9000000001, 0);
    g_assert_cmpuint(tally->trials, ==, 9000000001);
    g_assert_cmpuint(MIN(tally->counts[0], tally->counts[1]), >, G_MAXUINT32);
    assert_fits_law(model, tally);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    lab_test_add_for_all_settings("/trials/fit-the-law", test_counts_fit_the_law);
    lab_test_add_for_all_settings("/trials/threads-agree", test_threads_agree);
    lab_test_add_for_all_settings("/trials/instruction-sets-agree", test_instruction_sets_agree);
    lab_test_add_for_all_settings("/trials/split-runs-agree", test_split_runs_agree);
    lab_test_add_for_all_settings("/trials/records-add-up", test_records_add_up);
    lab_test_add_for_all_settings("/trials/stopped-run", test_stopped_run_is_a_shorter_one);
    lab_test_add_for_all_settings("/trials/past-32-bits", test_carries_on_past_32_bits);
    lab_test_add_for_defaults("/trials/do-not-repeat", test_trials_do_not_repeat);
    g_test_add_func("/trials/nine-billion-flips", test_nine_billion_flips);
    return g_test_run();
}
