#include "support.h"

#include "quiz/quiz.h"
#include "quiz/round.h"

static gboolean try_quiz(LabQuiz *quiz, gint64 lowest, gint64 highest, const char *operators,
                         const char *tables, GError **error)
{
    g_autoptr(LabSettings) settings = lab_settings_new(lab_quiz_settings);
    return lab_settings_set(settings, LAB_QUIZ_LENGTH, "120", error) &&
           lab_settings_set(settings, LAB_QUIZ_MIN, lab_format_whole(lowest).text, error) &&
           lab_settings_set(settings, LAB_QUIZ_MAX, lab_format_whole(highest).text, error) &&
           lab_settings_set(settings, LAB_QUIZ_OPERATORS, operators, error) &&
           lab_settings_set(settings, LAB_QUIZ_TABLES, tables, error) &&
           lab_quiz_init(quiz, settings, error);
}

static gboolean in_range(const LabQuiz *quiz, gint64 number)
{
    return number >= quiz->lowest && number <= quiz->highest;
}

static gboolean is_table(const LabQuiz *quiz, gint64 number)
{
    for (guint i = 0; i < quiz->n_tables; i++)
        if (quiz->tables[i] == number)
            return TRUE;
    return FALSE;
}

/* The rules of docs/quiz.md, as a check and not as a recipe. */
static gboolean is_allowed(const LabQuiz *quiz, LabQuestion question)
{
    const gint64 a = question.left, b = question.right;
    gboolean chosen = FALSE;
    for (guint i = 0; i < quiz->n_operations; i++)
        chosen |= quiz->operations[i] == question.operation;
    if (!chosen || (question.operation == LAB_SUBTRACT && quiz->lowest >= 0 && a < b))
        return FALSE;
    if (question.operation == LAB_DIVIDE && (b == 0 || a % b != 0))
        return FALSE;
    if (quiz->n_tables == 0)
        return in_range(quiz, a) && in_range(quiz, b);
    if (question.operation == LAB_DIVIDE)
        return is_table(quiz, b) && in_range(quiz, a / b);
    return (is_table(quiz, a) && in_range(quiz, b)) || (is_table(quiz, b) && in_range(quiz, a));
}

/* Each answer is checked by undoing the operation. */
static void assert_answer_is_right(const LabQuestion *question)
{
    const gint64 answer = lab_question_answer(question), a = question->left, b = question->right;
    if (question->operation == LAB_ADD)
        g_assert_cmpint(answer - b, ==, a);
    else if (question->operation == LAB_SUBTRACT)
        g_assert_cmpint(answer + b, ==, a);
    else if (question->operation == LAB_DIVIDE)
        g_assert_cmpint(answer * b, ==, a);
    else
        lab_assert_near((double)answer, (double)a * (double)b, 0);
}

static guint count_different(GArray *questions)
{
    g_autoptr(GHashTable) seen = g_hash_table_new(lab_question_hash, lab_question_equal);
    for (guint i = 0; i < questions->len; i++)
        g_hash_table_add(seen, &g_array_index(questions, LabQuestion, i));
    return g_hash_table_size(seen);
}

static void check_quiz(const LabQuiz *quiz, guint32 seed)
{
    g_autoptr(GArray) questions = lab_quiz_questions(quiz, seed);
    const gboolean only_one = count_different(questions) == 1;
    g_assert_cmpuint(questions->len, ==, quiz->length);
    g_assert_true(!only_one || quiz->lowest == quiz->highest);
    for (guint i = 0; i < questions->len; i++) {
        const LabQuestion *question = &g_array_index(questions, LabQuestion, i);
        if (!is_allowed(quiz, *question))
            g_error("%s breaks the rules of %s", lab_question_spell(question, LAB_AS_TYPED).text,
                    lab_quiz_describe(quiz));
        assert_answer_is_right(question);
        g_assert_true(i == 0 || only_one || !lab_question_equal(question, question - 1));
    }
}

static void test_every_range_and_operation(void)
{
    static const gint64 ends[] = {-1000000, -999999, -100, -9, -2,  -1,     0,      1,      2,
                                  3,        4,       9,    10, 100, 500001, 999983, 1000000};
    static const char *const operators[] = {
        "add", "subtract", "multiply", "divide", "subtract,divide", "add,subtract,multiply,divide"};
    static const char *const tables[] = {"", "1", "2,5,1000"};
    guint32 seed = 0;
    for (guint low = 0; low < G_N_ELEMENTS(ends); low++) {
        for (guint high = low; high < G_N_ELEMENTS(ends); high++) {
            for (guint i = 0; i < G_N_ELEMENTS(operators) * G_N_ELEMENTS(tables); i++) {
                const char *chosen = operators[i / G_N_ELEMENTS(tables)],
                           *table = tables[i % G_N_ELEMENTS(tables)];
                const gboolean possible =
                    ends[low] != 0 || ends[high] != 0 || *table || !strstr(chosen, "divide");
                LabQuiz quiz = {0};
                g_assert_cmpint(try_quiz(&quiz, ends[low], ends[high], chosen, table, NULL), ==,
                                possible);
                if (possible)
                    check_quiz(&quiz, seed++);
            }
        }
    }
}

static void test_every_allowed_question_comes_up(void)
{
    static const gint64 ranges[][2] = {{1, 9}, {0, 4}, {-6, 3}, {-8, -2}, {3, 12}, {5, 5}};
    for (guint i = 0; i < G_N_ELEMENTS(ranges); i++) {
        LabQuiz quiz = {0};
        guint allowed = 0;
        g_assert_true(
            try_quiz(&quiz, ranges[i][0], ranges[i][1], "add,subtract,multiply,divide", "", NULL));
        for (gint64 a = quiz.lowest; a <= quiz.highest; a++)
            for (gint64 b = quiz.lowest; b <= quiz.highest; b++)
                for (LabOperation operation = 0; operation < LAB_OPERATIONS; operation++)
                    allowed += (guint)is_allowed(&quiz, (LabQuestion){a, b, operation});
        quiz.length = 3000;
        g_autoptr(GArray) questions = lab_quiz_questions(&quiz, i);
        g_assert_cmpuint(count_different(questions), ==, allowed);
    }
}

static void test_a_quiz_is_varied_and_begins_a_longer_one(void)
{
    LabQuiz quiz = {0};
    g_assert_true(try_quiz(&quiz, 1, 9, "add", "", NULL));
    for (guint32 seed = 0; seed < 200; seed++) {
        quiz.length = 30;
        g_autoptr(GArray) longer = lab_quiz_questions(&quiz, seed);
        quiz.length = 10;
        g_autoptr(GArray) shorter = lab_quiz_questions(&quiz, seed);
        g_assert_cmpuint(count_different(longer), ==, 30);
        for (guint i = 0; i < shorter->len; i++)
            g_assert_true(lab_question_equal(&g_array_index(shorter, LabQuestion, i),
                                             &g_array_index(longer, LabQuestion, i)));
    }
}

static void test_operations_are_mixed_evenly(void)
{
    LabQuiz quiz = {0};
    guint counts[LAB_OPERATIONS] = {0};
    g_assert_true(try_quiz(&quiz, 1, 9, "add,subtract,multiply,divide", "", NULL));
    quiz.length = 10000;
    g_autoptr(GArray) questions = lab_quiz_questions(&quiz, 1);
    for (guint i = 0; i < questions->len; i++)
        counts[g_array_index(questions, LabQuestion, i).operation]++;
    for (guint i = 0; i < LAB_OPERATIONS; i++)
        lab_assert_near(counts[i], 2500, 5 * sqrt(10000 * 0.25 * 0.75));
}

static void test_answers(void)
{
    static const char *const twelves[] = {"12", " 12 ", "+12", "12.0", "012", "１２"};
    static const char *const negatives[] = {"-12", "−12", "–12"};
    static const char *const slips[] = {"",     " ",    "-",    "twelve", "12a", "1 2", "1e1",
                                        "0x0c", "12.5", "24/2", "--12",   "nan", "\xFF"};
    gint64 answer = 0;
    for (guint i = 0; i < G_N_ELEMENTS(twelves); i++)
        g_assert_true(lab_answer_parse(twelves[i], &answer, NULL) && answer == 12);
    for (guint i = 0; i < G_N_ELEMENTS(negatives); i++)
        g_assert_true(lab_answer_parse(negatives[i], &answer, NULL) && answer == -12);
    for (guint i = 0; i < G_N_ELEMENTS(slips); i++)
        g_assert_false(lab_answer_parse(slips[i], &answer, NULL));
    g_assert_true(lab_answer_parse("−1,000,000,000,000", &answer, NULL) &&
                  answer == -1000000000000);
}

static void assert_solved(LabQuestion question, LabSpelling spelling, const char *expected)
{
    g_autofree char *solved = lab_question_spell_solved(&question, spelling);
    g_assert_cmpstr(solved, ==, expected);
}

static void test_spelling(void)
{
    assert_solved((LabQuestion){-3, -1500, LAB_SUBTRACT}, LAB_AS_TYPED, "-3 - (-1500) = 1497");
    assert_solved((LabQuestion){-1000000, -1000000, LAB_MULTIPLY}, LAB_AS_PRINTED,
                  "−1,000,000 × (−1,000,000) = 1,000,000,000,000");
    /* As many bytes as that takes with the thousands mark of French. */
    assert_solved((LabQuestion){-3000000000, -3000000000, LAB_MULTIPLY}, LAB_AS_PRINTED,
                  "−3,000,000,000 × (−3,000,000,000) = 9,000,000,000,000,000,000");
}

static void test_retry_has_each_missed_question_once(void)
{
    static const LabQuestion questions[] = {
        {1, 1, LAB_ADD}, {2, 2, LAB_ADD}, {3, 3, LAB_ADD}, {2, 2, LAB_ADD}, {1, 1, LAB_ADD}};
    static const gint64 given[] = {0, 0, 6, 0, 2};
    g_autoptr(LabRound) round = lab_round_new(
        g_array_append_vals(g_array_new(FALSE, FALSE, sizeof(LabQuestion)), questions, 5));
    for (guint i = 0; i < 5; i++)
        g_assert_cmpint(lab_round_answer(round, given[i]), ==, given[i] != 0);
    g_assert_null(lab_round_current(round));
    g_assert_cmpuint(round->right, ==, 2);

    g_autoptr(LabRound) retry = lab_round_new_retry(round);
    g_assert_cmpuint(retry->questions->len, ==, 2);
    g_assert_cmpint(lab_round_question(retry, 0)->left, ==, 2);
    g_assert_cmpint(lab_round_question(retry, 1)->left, ==, 1);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/quiz/every-range-and-operation", test_every_range_and_operation);
    g_test_add_func("/quiz/every-allowed-question-comes-up", test_every_allowed_question_comes_up);
    g_test_add_func("/quiz/varied-and-begins-a-longer-one",
                    test_a_quiz_is_varied_and_begins_a_longer_one);
    g_test_add_func("/quiz/operations-are-mixed-evenly", test_operations_are_mixed_evenly);
    g_test_add_func("/quiz/answers", test_answers);
    g_test_add_func("/quiz/spelling", test_spelling);
    g_test_add_func("/quiz/retry", test_retry_has_each_missed_question_once);
    return g_test_run();
}
