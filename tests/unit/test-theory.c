/* Events, bars, the verdict, the table and the history behind the trend. */
#include "support.h"

#include "core/session.h"
#include "core/table.h"
#include "core/verdict.h"
#include "draw/bars.h"

static void assert_verdict(const LabReport *report, const char *expected)
{
    g_autofree char *verdict = lab_verdict(report);
    g_assert_cmpstr(verdict, ==, expected);
}

static void test_verdicts(void)
{
    static const struct {
        guint64 counts[2];
        const char *how_often;
    } cases[] = {
        {{5, 5}, "nearly every time"},
        {{4, 6}, "about 8 times in 10"},     /* 772/1024 */
        {{3, 7}, "about 1 time in 3"},       /* 352/1024 */
        {{2, 8}, "about 1 time in 9"},       /* 112/1024 */
        {{40, 60}, "about 1 time in 18"},    /* 0.056888 */
        {{10, 0}, "about 1 time in 510"},    /* 2/1024 */
        {{4933, 5067}, "about 1 time in 5"}, /* Kerrich: 0.183515 */
        {{0, 1000000}, "less than 1 time in a million"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(LabReport) report = lab_test_report("coins", "", cases[i].counts);
        g_autofree char *expected =
            g_strdup_printf("Chance alone gives a gap this large %s.", cases[i].how_often);
        assert_verdict(report, expected);
    }

    g_autoptr(LabReport) few = lab_test_report("dice", "", (const guint64[]){1, 0, 2, 0, 0, 0});
    g_autoptr(LabReport) certain = lab_test_report("coins", "heads=1", (const guint64[]){0, 99});
    assert_verdict(few, "There are too few trials to judge the gap.");

    g_autoptr(LabReport) none = lab_test_report("coins", "", NULL);
    none->beside = lab_test_tally((const guint64[]){4933, 5067}, 2);
    assert_verdict(none, "Choose Real Throws for their verdict.");

    g_autoptr(LabReport) both = lab_test_report("coins", "", (const guint64[]){3, 7});
    both->beside = lab_tally_copy(none->beside);
    assert_verdict(both, "Simulated: Chance alone gives a gap this large about 1 time in 3.");
    assert_verdict(certain, "Only one result is possible, so chance plays no part.");
}

/* The chance of no shared day is about 1e-157, and then too small for a double. */
static void test_vast_chi_square(void)
{
    static const char *const settings[] = {"people=365", "people=1000;days=1000"};
    for (guint i = 0; i < G_N_ELEMENTS(settings); i++) {
        g_autoptr(LabReport) report =
            lab_test_report("birthday", settings[i], (const guint64[]){1, 5});
        g_autofree char *figures = lab_verdict_figures(report);
        lab_assert_contains(figures, "Chi-square = >1,000,000,000,000,000 on 1 degree");
    }
}

static void test_against_fair(void)
{
    g_autoptr(LabReport) report = lab_test_report("coins", "heads=0.6", (const guint64[]){40, 60});
    g_autoptr(LabLaw) fair = report->model->experiment->exact_if_fair(report->model);
    lab_assert_near(report->fit.p_value, 1, 0);
    lab_report_judge_against_fair(report, fair);
    g_autofree char *figures = lab_verdict_figures(report);
    assert_verdict(report,
                   "If it were fair, chance would give a gap this large about 1 time in 18.");
    g_assert_cmpstr(figures, ==,
                    "Chi-square = 4 on 1 degree of freedom; exact binomial p = 0.0569");
    g_assert_cmpstr(lab_table_cell(report, 1, LAB_COLUMN_EXPECTED).text, ==, "50");
}

static void test_events(void)
{
    static const char *const cases[][2] = {
        {"7", "Total of a roll: 7; Exact chance: 1/6 = 16.67%"},
        {" 7 .. 9", "Total of a roll: 7 to 9; Exact chance: 5/12 = 41.67%"},
        {"10..", "Total of a roll: at least 10; Exact chance: 1/6 = 16.67%"},
        {"..3", "Total of a roll: at most 3; Exact chance: 1/12 = 8.333%"},
        {"-5..99", "Total of a roll: any; Exact chance: 100%"},
        {"13", "Total of a roll: none that can occur; Exact chance: 0%"},
    };
    static const char *const refused[] = {"", "..", "9..7", "1...5", "1..2..3", "7-9", "2.5", "x"};
    g_autoptr(LabReport) report = lab_test_report("dice", "notation=2d6", NULL);
    LabEvent event = {0};
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_assert_true(lab_event_parse(report->model, cases[i][0], &event, NULL));
        g_autofree char *words = lab_report_describe_event(report, event, "; ");
        g_assert_cmpstr(words, ==, cases[i][1]);
    }
    for (guint i = 0; i < G_N_ELEMENTS(refused); i++)
        g_assert_false(lab_event_parse(report->model, refused[i], &event, NULL));
}

/* However outcomes are grouped or left out, a bar counts exactly what it says it does. */
static void test_bars_count_their_events(LabModel *model)
{
    g_autoptr(LabLaw) law = model->experiment->exact(model);
    g_autoptr(LabTally) tally = lab_test_count(model, 1, 300);
    g_autoptr(LabReport) report = lab_report_new(model, law, tally, 1);
    for (LabReach reach = LAB_EXACTLY; reach <= LAB_AT_MOST; reach++) {
        guint group = 0;
        g_autoptr(GArray) bars = lab_bars_new(report, reach, 30, &group);
        guint64 all = 0;
        g_assert_cmpuint(bars->len, <=, 30);
        for (guint i = 0; i < bars->len; i++) {
            const LabBar *bar = &g_array_index(bars, LabBar, i);
            guint64 count = 0;
            double probability = 0;
            g_assert_cmpuint(bar->counted.first, ==, reach == LAB_AT_MOST ? 0 : bar->first);
            g_assert_cmpuint(bar->counted.end, ==,
                             reach == LAB_AT_LEAST ? model->n_outcomes : bar->last + 1);
            for (guint outcome = bar->counted.first; outcome < bar->counted.end; outcome++) {
                count += tally->counts[outcome];
                probability += law->chances[outcome].probability;
            }
            g_assert_cmpuint(bar->count, ==, count);
            lab_assert_near(bar->probability, probability, 1e-12);
            all = reach == LAB_EXACTLY ? all + count : MAX(all, count);
        }
        g_assert_cmpuint(all, ==, 300);
    }
}

static void test_table_for_a_spreadsheet(void)
{
    g_autoptr(LabReport) report =
        lab_test_report("dice", "notation=d{-1,0,2:2}", (const guint64[]){1000, 1000, 0, 3000});
    g_autofree char *text = lab_table_for_spreadsheet(report);
    g_assert_cmpstr(text, ==,
                    "Result\tCount\tPercentage\tExpected\tFraction\tDecimal\n"
                    "-1\t1000\t20\t1250\t1⁄4\t0.25\n"
                    "0\t1000\t20\t1250\t1⁄4\t0.25\n"
                    "2\t3000\t60\t2500\t1⁄2\t0.5\n"
                    "\n\tObserved\tExact\n"
                    "Mean\t1\t0.75\n"
                    "Standard deviation\t1.26503757415\t1.29903810568\n");
}

static void test_the_rarest_total_is_tiny_and_not_zero(void)
{
    g_autoptr(LabReport) report = lab_test_report("dice", "notation=1000d6", NULL);
    g_assert_cmpstr(lab_table_cell(report, 0, LAB_COLUMN_DECIMAL).text, ==, "7.059e-779");
}

/* Steps, animation and full speed in turn, with a run that begins and ends inside a block. */
static void test_history_holds_the_shorter_runs(LabModel *model)
{
    g_autoptr(LabSession) session = lab_session_new(model, 5, 10);
    const LabHistory *history = lab_session_history(session);
    double now = 0;
    lab_session_step(session, now);
    for (guint phase = 0; phase < 4; phase++) {
        if (phase % 2 == 0)
            lab_session_animate(session, 150, 1000, now);
        else
            lab_session_run(session, 3 * model->block_trials + 7);
        while (lab_session_is_busy(session))
            lab_session_advance(session, now += 0.01);
    }

    g_autoptr(LabTally) expected = lab_tally_new(model->n_outcomes);
    LabCursor cursor;
    lab_cursor_seek(&cursor, model, 5, 0);
    for (guint i = 0; i < history->len; i++) {
        const LabTally *checkpoint = history->pdata[i];
        g_assert_cmpuint(checkpoint->trials, >, cursor.trial);
        g_assert_cmpuint(checkpoint->trials, <=, cursor.trial + cursor.trial / 20 + 1);
        lab_cursor_run(&cursor, model, checkpoint->trials - cursor.trial, expected, NULL);
        lab_assert_same_tally(checkpoint, expected);
    }
    g_assert_cmpuint(lab_session_tally(session)->trials, <=, cursor.trial + cursor.trial / 20);
}

static void test_history_stays_small(void)
{
    guint checkpoints = 0;
    for (guint64 trials = 0; trials < LAB_MOST_TRIALS; checkpoints++)
        trials = lab_history_next(20001, trials);
    g_assert_cmpuint(checkpoints, <, 200);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/theory/verdicts", test_verdicts);
    g_test_add_func("/theory/vast-chi-square", test_vast_chi_square);
    g_test_add_func("/theory/against-fair", test_against_fair);
    g_test_add_func("/theory/events", test_events);
    lab_test_add_for_all_settings("/theory/bars", test_bars_count_their_events);
    g_test_add_func("/theory/table-for-a-spreadsheet", test_table_for_a_spreadsheet);
    g_test_add_func("/theory/rarest-total", test_the_rarest_total_is_tiny_and_not_zero);
    lab_test_add_for_defaults("/theory/history", test_history_holds_the_shorter_runs);
    g_test_add_func("/theory/history-stays-small", test_history_stays_small);
    return g_test_run();
}
