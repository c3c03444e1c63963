/* The dice notation: how it is read, spelt, put in words and refused. */
#include "support.h"

#include "experiments/dice/notation.h"

static LabNotation *parse(const char *text)
{
    g_autoptr(GError) error = NULL;
    LabNotation *notation = lab_notation_parse(text, &error);
    g_assert_no_error(error);
    return notation;
}

static void test_spellings(void)
{
    static const char *const cases[][2] = {
        {"1D6", "d6"},
        {"d%", "d100"},
        {"4df", "4dF"},
        {" 2 d 6 + D8 - 1 ", "2d6+d8-1"},
        {"2d6\u00A0\u2212\u202F1", "2d6-1"},
        {"\uFEFFd6 \u2013 d6\u200B", "d6-d6"},
        {"1+d6+2", "d6+3"},
        {"+d6+2-2", "d6"},
        {"-d6+10", "10-d6"},
        {"-d6", "0-d6"},
        {"-1-d6", "0-d6-1"},
        {"4d6k3", "4d6kh3"},
        {"4d6d1", "4d6kh3"},
        {"4d6 DL1", "4d6kh3"},
        {"10d6d8", "10d6kh2"},
        {"3d6dh1", "3d6kl2"},
        {"2d20kl", "2d20kl1"},
        {"3d6kl3", "3d6"},
        {"4d6d0", "4d6"},
        {"2d{ 4, 3, 3, 2, 2, 1 }", "2d{1,2,2,3,3,4}"},
        {"d{3,2,1}", "d3"},
        {"d{+1,0,\u22121}", "dF"},
        {"d{1:5,2:5}", "d2"},
        {"d{1:30, 2 : 70}", "d{1:3,2:7}"},
        {"d{1,2,3,4,5,6:3}", "d{1,2,3,4,5,6:3}"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        for (guint from = 0; from < 2; from++) {
            g_autoptr(LabNotation) notation = parse(cases[i][from]);
            g_autofree char *spelling = lab_notation_format(notation);
            g_assert_cmpstr(spelling, ==, cases[i][1]);
        }
    }
}

static void test_words(void)
{
    static const char *const cases[][2] = {
        {"d6", "1 die with 6 sides"},
        {"3d6", "The total of 3 dice with 6 sides"},
        {"2d6+d8-1", "The total of 2 dice with 6 sides, plus 1 die with 8 sides, minus 1"},
        {"10-d6", "10, minus 1 die with 6 sides"},
        {"4d6d1", "The total of 4 dice with 6 sides, dropping the lowest"},
        {"3d6dh1", "The total of 3 dice with 6 sides, dropping the highest"},
        {"2d20kl1", "2 dice with 20 sides, keeping the lowest"},
        {"5d6kh2", "The total of 5 dice with 6 sides, keeping the highest 2"},
        {"4dF", "The total of 4 Fudge dice (each -1, 0 or +1)"},
        {"d{-1,2,6:3}", "1 die with the faces -1, 2, 6 (weight 3)"},
        {"d{0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20}",
         "1 die with 21 faces from 0 to 20"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(LabNotation) notation = parse(cases[i][0]);
        g_autofree char *words = lab_notation_in_words(notation);
        g_assert_cmpstr(words, ==, cases[i][1]);
    }
}

static void assert_refused(const char *text, const char *place, const char *cause)
{
    g_autoptr(GError) error = NULL;
    g_assert_null(lab_notation_parse(text, &error));
    lab_assert_contains(error->message, place);
    lab_assert_contains(error->message, cause);
}

static void test_refusals(void)
{
    static const char *const cases[][3] = {
        {"4d6x", "“x” at character 4", "4d6kh3"},
        {"d0", "“d0” at character 1", "1 to 1,000 sides"},
        {"3d6kh4", "“kh4” at character 4", "more than the 3 dice"},
        {"10d6 d8", "“d8” at character 6", "missing"},
        {"d6dF", "“dF” at character 3", "missing"},
        {"2147483647d2147483647", "at character 1", "1 to 1,000 sides"},
        {"4d6d4", "“d4” at character 4", "At least one die"},
        {"4d6kl0", "“kl0” at character 4", "At least one die"},
        {"4d6k", "ends too soon", "how many dice to keep"},
        {"4d6kh3kl1", "“kl1” at character 7", ""},
        {"d6+", "ends too soon", ""},
        {"d6\u2212\u2212d6", "at character 4", ""},
        {"12", "no die", ""},
        {"d{}", "“}” at character 3", "List the faces"},
        {"d{1,2", "ends too soon", "List the faces"},
        {"d{1.5}", "“.5}” at character 4", "whole numbers"},
        {"d{1,2:0}", "“2:0” at character 5", "from 1"},
        {"d{1,2:0.5}", "“.5}” at character 8", "weight is a whole number"},
        {"d{1,2:-1}", "“-1}” at character 7", "weight is a whole number"},
        {"d{1,2:10000}", "“2:10000” at character 5", "at most 10,000"},
        {"d{-1000001}", "“-1000001” at character 3", "1,000,000"},
        {"d6+1000001", "“1000001” at character 4", "1,000,000"},
        {"d6+999995", "reach 1,000,001", "1,000,000"},
        {"2d{-500001,0}", "reach -1,000,002", "1,000,000"},
        {"600d2+401d2", "“401d2” at character 7", "1 to 1,000 dice"},
        {"101d6kh1", "“101d6kh1” at character 1", "at most 100 dice"},
        {"60d6d1-41d6d1", "“41d6d1” at character 8", "at most 100 dice"},
        {"20d1000+d22", "20,001 steps", "limit is 20,000"},
        {"d{0,1,20001}", "20,001 steps", "limit is 20,000"},
        {"100d200dl1", "too long", "fewer"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++)
        assert_refused(cases[i][0], cases[i][1], cases[i][2]);

    g_autoptr(GString) many_faces = g_string_new("d{1");
    for (guint i = 0; i < 1000; i++)
        g_string_append(many_faces, ",1");
    assert_refused(many_faces->str, "at character 2003", "1 to 1,000 sides");
}

static void test_outcomes(void)
{
    static const struct {
        const char *settings;
        gint64 lowest, highest;
        guint n_outcomes;
        gboolean has_gaps, is_unfair;
    } cases[] = {
        {"notation=d6-d6", -5, 5, 11, FALSE, FALSE},
        {"notation=10-4d6kh3", -8, 7, 16, FALSE, FALSE},
        {"notation=2d{10,20,30}+1", 21, 61, 5, FALSE, FALSE},
        {"notation=d{-1000000,1000000}", -1000000, 1000000, 2, FALSE, FALSE},
        {"notation=d{0,1,20000}", 0, 20000, 20001, TRUE, FALSE},
        {"notation=d{1,1,2}", 1, 2, 2, FALSE, FALSE},
        {"notation=d4+d{0,6:2}", 1, 10, 10, TRUE, TRUE},
        {"notation=3d{7}", 21, 21, 1, FALSE, FALSE},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(LabModel) model = lab_test_model("dice", cases[i].settings);
        g_assert_cmpuint(model->n_outcomes, ==, cases[i].n_outcomes);
        g_assert_cmpint(model->values[0], ==, cases[i].lowest);
        g_assert_cmpint(model->values[model->n_outcomes - 1], ==, cases[i].highest);
        g_assert_cmpint(model->has_gaps, ==, cases[i].has_gaps);
        g_assert_cmpint(model->is_unfair, ==, cases[i].is_unfair);
    }
}

static void test_presets(void)
{
    g_autoptr(LabModel) model = lab_test_model("dice", "");
    for (const LabPreset *preset = model->experiment->presets; preset->title; preset++) {
        g_autoptr(LabNotation) notation = parse(preset->values[0]);
        g_autofree char *spelling = lab_notation_format(notation);
        g_assert_cmpstr(spelling, ==, preset->values[0]);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/notation/spellings", test_spellings);
    g_test_add_func("/notation/words", test_words);
    g_test_add_func("/notation/refusals", test_refusals);
    g_test_add_func("/notation/outcomes", test_outcomes);
    g_test_add_func("/notation/presets", test_presets);
    return g_test_run();
}
