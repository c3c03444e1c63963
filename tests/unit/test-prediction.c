/* Guesses beside the truth, and the mysteries that keep it. */
#include "support.h"

#include "core/prediction.h"

static LabEvent event_of(const LabModel *model, const char *text)
{
    LabEvent event = {0};
    g_assert_true(lab_event_parse(model, text, &event, NULL));
    return event;
}

static void test_likeliest(void)
{
    static const struct {
        const char *id, *settings, *guess, *truth, *verdict;
    } cases[] = {
        {"dice", "notation=2d6", "7", "7", "Right! That is the likeliest."},
        {"dice", "notation=2d6", "8", "7", "Another result is likelier."},
        {"dice", "notation=2d6", "6..8", "7", "The likeliest result is among yours."},
        {"dice", "notation=3d6", "11", "10 & 11", "Right! It ties for the likeliest."},
        {"dice", "notation=d6", "2", "A tie of 6", "Right! It ties for the likeliest."},
        {"coins", "coins=9999", "4999", "4,999 & 5,000", "Right! It ties for the likeliest."},
        {"coins", "coins=10000", "4999", "5,000", "Another result is likelier."},
        {"draws", "bag=red:3,blue:4", "blue", "blue", "Right! That is the likeliest."},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(LabReport) report = lab_test_report(cases[i].id, cases[i].settings, NULL);
        g_autoptr(LabReveal) reveal = lab_reveal_new(
            &(LabPrediction){.event = event_of(report->model, cases[i].guess)}, report);
        g_assert_cmpstr(reveal->findings[LAB_FINDING_TRUTH].value, ==, cases[i].truth);
        g_assert_cmpstr(reveal->findings[LAB_FINDING_RESULT].note.text, ==, "no trials yet");
        g_assert_cmpstr(reveal->verdict, ==, cases[i].verdict);
        g_assert_cmpint(reveal->is_right, ==, !g_str_has_prefix(cases[i].verdict, "Another"));
    }
}

static void test_result(void)
{
    g_autoptr(LabReport) report = lab_test_report("dice", "", (const guint64[]){1, 3, 0, 3, 1, 2});
    g_autoptr(LabReveal) bars = lab_reveal_new(&(LabPrediction){0}, report);
    g_autoptr(LabReveal) chance = lab_reveal_new(
        &(LabPrediction){.question = LAB_ASK_CHANCE, .event = lab_usual_event(report->model)},
        report);
    g_assert_cmpstr(bars->findings[LAB_FINDING_GUESS].note.text, ==, "no guess");
    g_assert_cmpstr(bars->findings[LAB_FINDING_RESULT].value, ==, "2 & 4");
    g_assert_cmpstr(bars->findings[LAB_FINDING_RESULT].note.text, ==, "3 of 10");
    g_assert_cmpstr(chance->findings[LAB_FINDING_RESULT].note.text, ==, "2 of 10");
    g_assert_cmpstr(chance->findings[LAB_FINDING_TRUTH].note.text, ==, "1/6");
    g_assert_cmpstr(chance->verdict, ==, "");
}

static void test_chance(void)
{
    static const char *const cases[][4] = {
        {"pin", "", "1/1000", "Exactly right!"},
        {"pin", "", ".001", "Exactly right!"},
        {"pin", "", "0.1%", "Exactly right!"},
        {"pin", "", "1/30", "Your guess was about 33 times too high."},
        {"pin", "", "0", "Your guess was too low."},
        {"birthday", "", "50%", "Very close!"},
        {"birthday", "", "23/365", "The chance is about 8.1 times your guess."},
        {"birthday", "people=365", "1", "Your guess was too high."},
        {"birthday", "people=366", "1", "Exactly right!"},
        {"monty-hall", "", "1/2", "Your guess was too low."},
        {"coins", "heads=0", "0", "Exactly right!"},
        {"coins", "coins=10000;heads=0.01", "0", "Your guess was too low."},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(LabReport) report = lab_test_report(cases[i][0], cases[i][1], NULL);
        LabPrediction prediction = {LAB_ASK_CHANCE, lab_usual_event(report->model), TRUE, {0, 1}};
        g_assert_true(lab_parse_probability(cases[i][2], &prediction.chance, NULL));
        g_autoptr(LabReveal) reveal = lab_reveal_new(&prediction, report);
        g_assert_cmpstr(reveal->verdict, ==, cases[i][3]);
    }
}

static void test_questions(void)
{
    static const char *const cases[][3] = {
        {"coins", "", "“heads”"},
        {"coins", "coins=100", "Number of heads: at least 55"},
        {"dice", "notation=2d6", "Total of a roll: 12"},
        {"galton", "", "Bin: 6"},
        {"needles", "length=5", "a needle hits a line"},
        {"draws", "bag=ace:4,other:48;draw=5;target=ace", "at least 1"},
        {"collector", "", "at most 12"},
        {"streaks", "", "Longest run: at least 6"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(LabModel) model = lab_test_model(cases[i][0], cases[i][1]);
        g_autofree char *question = lab_prediction_question(
            &(LabPrediction){.question = LAB_ASK_CHANCE, .event = lab_usual_event(model)}, model);
        lab_assert_contains(question, cases[i][2]);
    }
}

static void test_any_reveal(LabModel *model)
{
    const LabEvent event = lab_usual_event(model);
    g_autoptr(LabLaw) law = model->experiment->exact(model);
    g_autoptr(LabTally) tally = lab_test_count(model, 1, 10);
    g_assert_true(event.first < event.end && event.end <= model->n_outcomes);
    for (guint i = 0; i < 4; i++) {
        g_autoptr(LabReport) report = lab_report_new(model, i < 2 ? law : NULL, tally, 1);
        g_autoptr(LabReveal) reveal =
            lab_reveal_new(&(LabPrediction){(LabQuestion)(i % 2), event, TRUE, {1, 3}}, report);
        g_assert_cmpstr(reveal->verdict, !=, "");
        for (const LabFinding *finding = reveal->findings;
             finding < reveal->findings + LAB_FINDINGS; finding++) {
            g_autofree char *words =
                g_strjoin(" ", finding->value, finding->note.text, reveal->verdict, NULL);
            g_assert_false(g_regex_match_simple("\\b(nan|inf)\\b", words, 0, 0));
            g_assert_true(finding->share >= 0 && finding->share <= 1);
        }
    }
}

/* A secret may have more outcomes, but they cannot occur, and the others keep their chances. */
static void test_secret_is_the_same_experiment(LabModel *open)
{
    const LabExperiment *experiment = open->experiment;
    if (!experiment->mystery)
        return;
    g_autoptr(LabModel) secret = lab_model_new_secret(experiment, open->settings, NULL);
    g_autoptr(LabLaw) law = experiment->exact(open), secret_law = experiment->exact(secret),
                      fair = experiment->exact_if_fair(secret);
    g_autoptr(LabTally) tally = lab_test_count(open, 1, 200),
                        secret_tally = lab_test_count(secret, 1, 200);
    g_auto(LabChance) all = lab_law_sum(secret_law, 0, secret->n_outcomes),
                      all_if_fair = lab_law_sum(fair, 0, secret->n_outcomes);
    const guint shift = (guint)(open->values[0] - secret->values[0]);

    lab_assert_near(all.probability, 1, 1e-9);
    lab_assert_near(all_if_fair.probability, 1, 1e-9);
    for (guint i = 0; i < open->n_outcomes; i++) {
        lab_assert_near(secret_law->chances[shift + i].probability, law->chances[i].probability,
                        1e-12);
        g_assert_cmpuint(secret_tally->counts[shift + i], ==, tally->counts[i]);
    }
    lab_assert_contains(secret->description, "mystery");
    lab_model_reveal(secret);
    g_autoptr(LabReport) report = lab_report_new(secret, secret_law, secret_tally, 1);
    g_assert_null(strstr(secret->description, "mystery"));
    g_assert_true(report->law == secret_law);
}

/* Of 5 red and 5 blue, two draws give two reds 10 times in 45. */
static void test_fair_bag(void)
{
    g_autoptr(LabModel) model =
        lab_test_secret_model("draws", "bag=red:1,blue:9;draw=2;target=red");
    g_autoptr(LabLaw) fair = model->experiment->exact_if_fair(model);
    g_assert_cmpstr(fair->chances[2].fraction, ==, "2/9");
}

static void test_inventions(LabModel *model)
{
    const LabExperiment *experiment = model->experiment;
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    guint fair_ones = 0;
    if (!experiment->mystery)
        return;
    for (guint round = 0; round < 300; round++) {
        g_auto(GStrv) texts = experiment->mystery->invent(random);
        g_autoptr(LabSettings) settings = lab_settings_new(experiment->settings);
        g_assert_cmpuint(g_strv_length(texts), ==, settings->length);
        for (guint i = 0; texts[i]; i++)
            g_assert_true(lab_settings_set(settings, i, texts[i], NULL));
        g_autoptr(LabModel) secret = lab_model_new_secret(experiment, settings, NULL);
        g_autoptr(LabLaw) law = experiment->exact(secret), fair = experiment->exact_if_fair(secret);
        double gap = 0;
        for (guint i = 0; i < law->n_outcomes; i++)
            gap = fmax(gap, fabs(law->chances[i].probability - fair->chances[i].probability));
        g_assert_true(gap == 0 || gap > 0.09);
        fair_ones += gap == 0;
    }
    lab_assert_near(fair_ones, 100, 30);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/prediction/likeliest", test_likeliest);
    g_test_add_func("/prediction/result", test_result);
    g_test_add_func("/prediction/chance", test_chance);
    g_test_add_func("/prediction/questions", test_questions);
    lab_test_add_for_all_settings("/prediction/any", test_any_reveal);
    lab_test_add_for_all_settings("/mystery/same-experiment", test_secret_is_the_same_experiment);
    g_test_add_func("/mystery/fair-bag", test_fair_bag);
    lab_test_add_for_defaults("/mystery/inventions", test_inventions);
    return g_test_run();
}
