/* Random notations, held to an enumeration that shares nothing with the code under test. */
#include "support.h"

#include "experiments/dice/dice.h"

#include <stdlib.h>

enum {
    MOST_TERMS = 3,
    MOST_DICE = 7, /* in a term */
    MOST_SIDES = 12,
    MOST_ROLLS = 6000,
    REACH = 2000, /* no total is further from 0 */
};

typedef struct {
    int sign, dice, sides;
    int first_kept, end_kept; /* among the dice in rising order */
    int values[MOST_SIDES], weights[MOST_SIDES];
} Term;

typedef struct {
    int n_terms, constant;
    Term terms[MOST_TERMS];
} Recipe;

static void invent_faces(GRand *random, Term *term, GString *text)
{
    const int kind = g_rand_int_range(random, 0, 6), stride = g_rand_int_range(random, 1, 4);
    term->sides =
        kind == 0 ? 3 : g_rand_int_range(random, 1, g_rand_boolean(random) ? 4 : MOST_SIDES + 1);
    for (int i = 0; i < term->sides; i++) {
        term->values[i] = kind == 0  ? i - 1
                          : kind < 3 ? i + 1
                                     : stride * g_rand_int_range(random, -9, 12);
        term->weights[i] = kind > 3 ? g_rand_int_range(random, 1, 5) : 1;
        if (kind >= 3)
            g_string_append_printf(text, "%c%d:%d", i == 0 ? '{' : ',', term->values[i],
                                   term->weights[i]);
    }
    if (kind == 0 || kind >= 3)
        g_string_append(text, kind == 0 ? "F" : "}");
    else
        g_string_append_printf(text, "%d", term->sides);
}

static void invent_keep(GRand *random, Term *term, GString *text)
{
    static const struct {
        const char *letters;
        gboolean drops, keeps_highest;
    } forms[] = {{"kh", FALSE, TRUE}, {"k", FALSE, TRUE}, {"kl", FALSE, FALSE},
                 {"dl", TRUE, TRUE},  {"d", TRUE, TRUE},  {"dh", TRUE, FALSE}};
    const guint form = (guint)g_rand_int_range(random, 0, 8);
    const int kept = g_rand_int_range(random, 1, term->dice + 1);
    term->first_kept = 0;
    term->end_kept = term->dice;
    if (form >= G_N_ELEMENTS(forms))
        return;
    g_string_append_printf(text, "%s%d", forms[form].letters,
                           forms[form].drops ? term->dice - kept : kept);
    term->first_kept = forms[form].keeps_highest ? term->dice - kept : 0;
    term->end_kept = term->first_kept + kept;
}

/* Returns its notation. */
static char *invent(GRand *random, Recipe *recipe)
{
    g_autoptr(GString) text = g_string_new(NULL);
    double rolls = INFINITY;
    while (rolls > MOST_ROLLS) {
        rolls = 1;
        recipe->n_terms = g_rand_int_range(random, 1, MOST_TERMS + 1);
        recipe->constant = g_rand_boolean(random) ? g_rand_int_range(random, -9, 10) : 0;
        g_string_printf(text, "%d", recipe->constant);
        for (Term *term = recipe->terms; term < recipe->terms + recipe->n_terms; term++) {
            term->sign = g_rand_int_range(random, 0, 3) == 0 ? -1 : 1;
            term->dice = g_rand_int_range(random, 1, MOST_DICE + 1);
            g_string_append_printf(text, " %c %dd", term->sign < 0 ? '-' : '+', term->dice);
            invent_faces(random, term, text);
            invent_keep(random, term, text);
            rolls *= pow(term->sides, term->dice);
        }
    }
    return g_strdup(text->str);
}

static int compare(const void *one, const void *other)
{
    return *(const int *)one - *(const int *)other;
}

/* Sorts the values. */
static int worth(const Term *term, int *values)
{
    int sum = 0;
    qsort(values, (gsize)term->dice, sizeof *values, compare);
    for (int i = term->first_kept; i < term->end_kept; i++)
        sum += values[i];
    return term->sign * sum;
}

/* Adds the ways of every roll to ways[total], and returns the ways of all. */
static double enumerate(const Recipe *recipe, gboolean fair, double *ways)
{
    double all = 0;
    for (int roll = 0;; roll++) {
        int rest = roll, total = recipe->constant;
        double weight = 1;
        for (const Term *term = recipe->terms; term < recipe->terms + recipe->n_terms; term++) {
            int values[MOST_DICE] = {0};
            for (int die = 0; die < term->dice; die++, rest /= term->sides) {
                values[die] = term->values[rest % term->sides];
                weight *= fair ? 1 : term->weights[rest % term->sides];
            }
            total += worth(term, values);
        }
        if (rest > 0)
            return all;
        ways[total] += weight;
        all += weight;
    }
}

static void assert_law(const Recipe *recipe, const LabModel *model, gboolean fair)
{
    g_autoptr(LabLaw) law =
        (fair ? model->experiment->exact_if_fair : model->experiment->exact)(model);
    g_autofree double *room = g_new0(double, 2 * REACH + 1);
    const double *ways = room + REACH, all = enumerate(recipe, fair, room + REACH);
    double covered = 0;
    g_assert_cmpuint(law->n_outcomes, ==, model->n_outcomes);
    for (guint i = 0; i < model->n_outcomes; i++) {
        const double expected = ways[model->values[i]] / all;
        lab_assert_near(law->chances[i].probability, expected, 1e-14 * expected);
        g_assert_true(expected > 0 || (model->has_gaps && i > 0 && i + 1 < model->n_outcomes));
        covered += expected;
    }
    lab_assert_near(covered, 1, 1e-12);
}

/* Both the rule and the dice that are marked as kept must give the outcome. */
static void assert_roll(const Recipe *recipe, const LabModel *model, const LabRoll *roll)
{
    const LabRolled *die = roll->dice;
    int by_rule = recipe->constant, by_marks = recipe->constant;
    for (const Term *term = recipe->terms; term < recipe->terms + recipe->n_terms; term++) {
        int values[MOST_DICE] = {0}, kept = 0;
        for (int i = 0; i < term->dice; i++, die++) {
            gboolean is_a_face = FALSE;
            values[i] = (int)lab_rolled_value(model, *die);
            for (int face = 0; face < term->sides; face++)
                is_a_face |= term->values[face] == values[i];
            g_assert_true(is_a_face);
            by_marks += die->dropped ? 0 : term->sign * values[i];
            kept += !die->dropped;
        }
        g_assert_cmpint(kept, ==, term->end_kept - term->first_kept);
        by_rule += worth(term, values);
    }
    g_assert_cmpint(model->values[roll->record.outcome], ==, by_rule);
    g_assert_cmpint(by_marks, ==, by_rule);
}

static void test_against_enumeration(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(4);
    for (guint round = 0; round < 1500; round++) {
        Recipe recipe = {0};
        g_autofree char *text = invent(random, &recipe);
        g_autofree char *settings = g_strconcat("notation=", text, NULL);
        g_autoptr(LabModel) model = lab_test_model("dice", settings);
        g_autoptr(LabRecords) records = lab_test_records(model, round, 5, 40);
        assert_law(&recipe, model, FALSE);
        assert_law(&recipe, model, TRUE);
        for (guint i = 0; i < records->len; i++)
            assert_roll(&recipe, model, lab_records_at(records, i));
    }
}

static void mutate(GRand *random, GString *text)
{
    static const char *const pieces[] = {"d",          "k",
                                         "h",          "l",
                                         "F",          "%",
                                         "{",          "}",
                                         ",",          ":",
                                         "+",          "-",
                                         " ",          "0",
                                         "1",          "9",
                                         "99",         "\u2212",
                                         "\xFF",       "\xE2",
                                         "2147483648", "18446744073709551616"};
    const int place = g_rand_int_range(random, 0, (int)text->len + 1);
    if (g_rand_boolean(random) && place < (int)text->len)
        g_string_erase(text, place, 1);
    else
        g_string_insert(text, place, pieces[g_rand_int_range(random, 0, G_N_ELEMENTS(pieces))]);
}

static void assert_reads_back(const LabNotation *notation)
{
    g_autofree char *spelling = lab_notation_format(notation);
    g_autoptr(LabNotation) again = lab_notation_parse(spelling, NULL);
    g_assert_nonnull(again);
    g_assert_cmpint(again->constant, ==, notation->constant);
    g_assert_cmpuint(again->n_terms, ==, notation->n_terms);
    for (guint i = 0; i < notation->n_terms; i++) {
        const LabTerm *one = &notation->terms[i], *other = &again->terms[i];
        g_assert_true(one->subtracted == other->subtracted && one->dice == other->dice &&
                      one->kept == other->kept && one->keeps_lowest == other->keeps_lowest);
        g_assert_cmpmem(one->faces, one->sides * sizeof(LabFace), other->faces,
                        other->sides * sizeof(LabFace));
    }
}

/* Whatever is typed is either refused in readable words, or spelt so that it reads back. */
static void test_mutations(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(6);
    guint read = 0, refused = 0;
    for (guint round = 0; round < 5000; round++) {
        Recipe recipe = {0};
        g_autofree char *sound = invent(random, &recipe);
        g_autoptr(GString) text = g_string_new(sound);
        for (guint step = 0; step < 4; step++) {
            g_autoptr(GError) error = NULL;
            mutate(random, text);
            g_autoptr(LabNotation) notation = lab_notation_parse(text->str, &error);
            g_assert_true(!notation != !error);
            if (notation)
                assert_reads_back(notation);
            else
                g_assert_true(g_utf8_validate(error->message, -1, NULL));
            ++*(notation ? &read : &refused);
        }
    }
    g_assert_cmpuint(MIN(read, refused), >, 1000);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/notation/against-enumeration", test_against_enumeration);
    g_test_add_func("/notation/mutations", test_mutations);
    return g_test_run();
}
