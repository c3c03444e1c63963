/* The bag's text, the law of its draws, the tree, and the list that edits it. */
#include "support.h"

#include "core/error.h"
#include "core/table.h"
#include "experiments/draws/draft.h"
#include "experiments/draws/tree.h"
#include "experiments/draws/why.h"

static void assert_reads_as(const char *text, const char *expected)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(LabBag) bag = lab_bag_parse(text, &error);

    g_assert_no_error(error);

    g_autofree char *found = lab_bag_format(bag);

    g_assert_cmpstr(found, ==, expected);
}

static void assert_refused(const char *text, const char *cause)
{
    g_autoptr(GError) error = NULL;

    g_assert_null(lab_bag_parse(text, &error));
    g_assert_error(error, LAB_ERROR, LAB_ERROR_VALUE);
    lab_assert_contains(error->message, cause);
}

static void test_spellings(void)
{
    static const char *const cases[][2] = {
        {" red : 3 ,blue:2,", "red:3, blue:2"},
        {"red:3\r\n\r\nblue:2\n", "red:3, blue:2"},
        {"a,b,a,a:2", "a:4, b:1"},
        {"Red,red", "Red:1, red:1"},
        {"gr\u00FCn,gru\u0308n\u00A0", "grün:2"},
        {"\"a, b\":2,\"12:30\",\" c \"", "\"a, b\":2, \"12:30\":1, c:1"},
        {"5\" nail,\"5\"\" nail\"", "\"5\"\" nail\":2"},
        {"a:1e3,b:\"1,000\",c:1 000", "a:1000, b:1000, c:1000"},
        {"50:3,100:2, 200", "50:3, 100:2, 200:1"},
        {"win:1:GOLD,x:2:#FF8800,y:1:gray", "win:1:gold, x:2:#ff8800, y:1:grey"},
        {"a:1:red,a:2", "a:3:red"},
        {"<b>&,=1+1,红", "<b>&:1, =1+1:1, 红:1"},
    };

    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        assert_reads_as(cases[i][0], cases[i][1]);
        assert_reads_as(cases[i][1], cases[i][1]);
    }
}

static void test_refusals(void)
{
    static const char *const cases[][2] = {
        {"", "bag is empty"},
        {" , ", "bag is empty"},
        {":3", "label is empty"},
        {"\" \":3", "label is empty"},
        {"red:", "count of “red”"},
        {"red:0", "1 to 1,000,000"},
        {"red:-1", "1 to 1,000,000"},
        {"red:1.5", "whole number"},
        {"red:3;blue:2", "count of “red”"},
        {"red:3 blue:2", "count of “red”"},
        {"red:1,000", "two ways"},
        {"red:1,000,blue:2", "two ways"},
        {"12:30:4", "not a colour"},
        {"a:1:red:4", "too many colons"},
        {"\"a:1", "closing quote is missing"},
        {"\"a\"b:1", "must follow the closing quote"},
        {"a\tb", "control character"},
        {"\"a\nb\"", "line break"},
        {"gr\xFCn", "UTF-8"},
        {"a:600000,a:400001", "at most 1,000,000 items"},
    };

    for (guint i = 0; i < G_N_ELEMENTS(cases); i++)
        assert_refused(cases[i][0], cases[i][1]);
}

static void test_limits(void)
{
    g_autoptr(GString) text = g_string_new("1:1000");
    g_autoptr(GString) label = g_string_new(NULL);

    for (guint kind = 2; kind <= 1000; kind++)
        g_string_append_printf(text, ", %u:%u", kind, kind == 1000 ? 999 : 1000);
    assert_reads_as(text->str, text->str);
    assert_refused(g_string_append(text, ", more")->str, "at most 1,000 kinds");

    for (guint i = 0; i < 100; i++)
        g_string_append(label, "红");
    assert_reads_as(g_string_append(label, ":1")->str, label->str);
    assert_refused(g_string_prepend(label, "x")->str, "100 characters");
}

/* Whatever is read must read the same again from its own spelling. */
static void test_random_text(void)
{
    static const char *const pieces[] = {"a", "红", "7", "000", ",",   ",",   ":",
                                         ":", "\"", " ", "\n",  "red", "\xFF"};
    g_autoptr(GRand) random = g_rand_new_with_seed(6);
    guint read = 0;

    for (guint round = 0; round < 5000; round++) {
        g_autoptr(GString) text = g_string_new(NULL);
        g_autoptr(GError) error = NULL;

        for (int i = g_rand_int_range(random, 1, 9); i > 0; i--)
            g_string_append(text, pieces[g_rand_int_range(random, 0, G_N_ELEMENTS(pieces))]);

        g_autoptr(LabBag) bag = lab_bag_parse(text->str, &error);
        g_autofree char *spelt = bag ? lab_bag_format(bag) : NULL;

        g_assert_true(!bag != !error);
        if (bag)
            assert_reads_as(spelt, spelt);
        read += bag != NULL;
    }
    g_assert_cmpuint(read, >, 500);
}

static void test_colours(void)
{
    g_autoptr(LabBag) bag = lab_bag_parse("cat, Blue, dog:1:blue, red:1:#010203, owl", NULL);

    g_assert_cmphex(bag->kinds[1].colour, ==, bag->kinds[2].colour);
    g_assert_cmphex(bag->kinds[3].colour, ==, 0x010203);
    g_assert_cmphex(bag->kinds[0].colour, !=, bag->kinds[1].colour);
    g_assert_cmphex(bag->kinds[4].colour, !=, bag->kinds[0].colour);

    g_autoptr(LabBag) cards = lab_bag_parse("red, black, Hearts, 10♠", NULL);

    g_assert_cmphex(cards->kinds[2].colour, ==, cards->kinds[0].colour);
    g_assert_cmphex(cards->kinds[3].colour, ==, cards->kinds[1].colour);
}

static void test_reference_values(void)
{
    static const struct {
        const char *settings;
        gint64 value;
        const char *fraction;
    } cases[] = {
        {"bag=ace:4,other:48;draw=5;target=ace", 2, "2162/54145"},
        {"bag=mine:6,other:43;draw=6;target=mine", 6, "1/13983816"},
        {"bag=mine:6,other:43;draw=6;target=mine", 3, "8815/499422"},
        {"bag=hearts:13,other:39;draw=13;target=hearts", 13, "1/635013559600"},
        {"draw=2;target=red", 2, "3/10"},
        {"draw=2;target=red;replace=true", 2, "9/25"},
        {"draw=4;target=red", 3, "2/5"},
        {"draw=5;target=blue", 2, "1/1"},
        {"bag=a;draw=1000;target=a;replace=true", 1000, "1/1"},
        {"bag=a,b:999999;draw=1000;target=a", 1, "1/1000"},
        {"", 1, "2/5"},
    };

    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(LabReport) report = lab_test_report("draws", cases[i].settings, NULL);

        g_assert_cmpstr(report->law->chances[cases[i].value - report->model->values[0]].fraction,
                        ==, cases[i].fraction);
    }
}

/* Every kind must come up in its share at every place of the hand, not only the target. */
static void test_hands_are_fair(void)
{
    enum {
        HANDS = 20000
    };
    static const char *const cases[] = {
        "bag=a,b:2,c:3,d,e:5;draw=12;target=c",
        "bag=a,b:2,c:3,d,e:5;draw=12;target=c;replace=true",
        "bag=a:1e4,b:2e4,c:3e4,d:1e4,e:5e4;draw=12;target=c",
    };
    static const double twelfths[] = {1, 2, 3, 1, 5};

    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(LabModel) model = lab_test_model("draws", cases[i]);
        g_autoptr(LabRecords) records = lab_test_records(model, 3, 0, HANDS);
        guint found[12][5] = {{0}};

        for (guint hand = 0; hand < HANDS; hand++)
            for (guint draw = 0; draw < 12; draw++)
                found[draw][((const LabHand *)lab_records_at(records, hand))->kinds[draw]]++;
        for (guint kind = 0; kind < 5; kind++) {
            const double expected = HANDS * twelfths[kind] / 12;

            for (guint draw = 0; draw < 12; draw++)
                lab_assert_near(found[draw][kind], expected, 4.5 * sqrt(expected));
        }
    }
}

/* The tree multiplies along its paths, and the law counts hands. */
static void test_tree_adds_up_to_the_law(void)
{
    static const struct {
        const char *settings;
        guint paths;
    } cases[] = {
        {"bag=a,b:2,c:5", 3},
        {"draw=3;target=blue", 7},
        {"draw=3;target=blue;replace=true", 8},
        {"bag=a,b:2,c:5;draw=2;target=b", 8},
        {"bag=a,b:2,c:5;draw=3;target=c", 8},
        {"bag=a:4;draw=3;target=a", 1},
        {"bag=a:3e5,b:7e5;draw=3;target=a", 8},
        {"draw=4;target=red", 0},
    };

    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(LabReport) report = lab_test_report("draws", cases[i].settings, NULL);
        const LabTree tree = lab_tree_grow((const LabDraws *)report->model);
        double sums[LAB_TREE_PATHS] = {0};

        g_assert_cmpuint(tree.n_paths, ==, cases[i].paths);
        for (const LabPath *path = tree.paths; path < tree.paths + tree.n_paths; path++)
            sums[path->outcome] += (double)path->ways / (double)path->all_ways;
        for (guint outcome = 0; tree.n_paths > 0 && outcome < report->law->n_outcomes; outcome++)
            lab_assert_near(sums[outcome], report->law->chances[outcome].probability, 1e-14);
    }
}

static void test_explanation(void)
{
    g_autoptr(LabReport) report = lab_test_report("draws", "draw=2;target=red", NULL);

    report->event = (LabEvent){TRUE, 1, 2};

    g_autofree char *words = lab_draws_explain(report);

    lab_assert_contains(words, "3/5 × 2/4 + 2/5 × 3/4 = 12/20");
}

static void test_presets(void)
{
    static const LabDrawsLook looks[] = {LAB_DRAWS_MARBLES, LAB_DRAWS_MARBLES, LAB_DRAWS_SPINNER,
                                         LAB_DRAWS_CARDS,   LAB_DRAWS_CARDS,   LAB_DRAWS_MARBLES};

    for (guint i = 0; i < G_N_ELEMENTS(looks); i++) {
        const char *const *values = lab_draws_experiment.presets[i].values;
        g_autofree char *settings = g_strdup_printf("bag=%s;draw=%s;target=%s;replace=%s",
                                                    values[0], values[1], values[2], values[3]);
        g_autoptr(LabModel) model = lab_test_model("draws", settings);

        g_assert_cmpint(((const LabDraws *)model)->look, ==, looks[i]);
    }
}

static void test_marks_differ(void)
{
    g_autoptr(LabModel) model =
        lab_test_model("draws", "bag=red,rose,blue,black,green,grey,white,no 12");
    g_autofree char *marks = g_strjoinv(" ", ((const LabDraws *)model)->marks);

    g_assert_cmpstr(marks, ==, "re ro blu bla grn gry w 12");
}

static void test_target_follows_its_kind(void)
{
    static const char *const cases[][3] = {
        {"b:2, a", "1", "b"}, {"a, x, c", "1", "x"}, {"a, c", "1", ""},
        {"a, c", "2", "a"},   {"a, c, d", "2", "a"},
    };
    g_autoptr(LabModel) model = lab_test_model("draws", "bag=a,b,c;target=b");

    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(LabSettings) now = lab_settings_copy(model->settings);

        g_assert_true(lab_settings_set(now, 0, cases[i][0], NULL));
        g_assert_true(lab_settings_set(now, 1, cases[i][1], NULL));

        g_autofree char *target = now->table[2].follow(model->settings, now);

        g_assert_cmpstr(target, ==, cases[i][2]);
    }
}

static void test_draft(void)
{
    g_autoptr(LabBag) bag = lab_bag_parse("blue:2, cat", NULL);
    g_autoptr(LabDraft) draft = lab_draft_new();

    lab_draft_load(draft, bag);
    lab_draft_add_kind(draft);
    lab_draft_retype(draft, bag, 0, "a:1, \"b\"", "1,000");
    lab_draft_choose_colour(draft, 1, "pink");

    g_autofree char *text = lab_draft_format(draft);

    assert_reads_as(text, "\"a:1, \"\"b\"\"\":1000, cat:1:pink, green:1");
    lab_draft_retype(draft, bag, 0, "a", "3,5");

    g_autofree char *faulty = lab_draft_format(draft);

    assert_refused(faulty, "count of “a”");
}

static void test_copied_table(void)
{
    g_autoptr(LabReport) report =
        lab_test_report("draws", "bag=<b>&,=1+1,红", (const guint64[]){1, 2, 3});
    g_autofree char *table = lab_table_for_spreadsheet(report);

    lab_assert_contains(table, "\n<b>&\t1\t");
    lab_assert_contains(table, "\n'=1+1\t2\t");
    lab_assert_contains(table, "\n红\t3\t");
    g_assert_null(strstr(table, "Mean"));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/draws/spellings", test_spellings);
    g_test_add_func("/draws/refusals", test_refusals);
    g_test_add_func("/draws/limits", test_limits);
    g_test_add_func("/draws/random-text", test_random_text);
    g_test_add_func("/draws/colours", test_colours);
    g_test_add_func("/draws/reference-values", test_reference_values);
    g_test_add_func("/draws/hands-are-fair", test_hands_are_fair);
    g_test_add_func("/draws/tree", test_tree_adds_up_to_the_law);
    g_test_add_func("/draws/explanation", test_explanation);
    g_test_add_func("/draws/presets", test_presets);
    g_test_add_func("/draws/target-follows", test_target_follows_its_kind);
    g_test_add_func("/draws/marks", test_marks_differ);
    g_test_add_func("/draws/draft", test_draft);
    g_test_add_func("/draws/copied-table", test_copied_table);
    return g_test_run();
}
