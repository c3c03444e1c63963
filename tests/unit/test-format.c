/* Numbers and chances as text. */
#include "support.h"

#include "core/error.h"

/* A LabText must outlive the assertion, which keeps a pointer to it. */
#define assert_text(call, expected)                                                                \
    G_STMT_START                                                                                   \
    {                                                                                              \
        const LabText found = (call);                                                              \
        g_assert_cmpstr(found.text, ==, (expected));                                               \
    }                                                                                              \
    G_STMT_END

static void test_wholes(void)
{
    assert_text(lab_format_whole(0), "0");
    assert_text(lab_format_whole(999), "999");
    assert_text(lab_format_whole(1000), "1,000");
    assert_text(lab_format_whole(-123456), "-123,456");
    assert_text(lab_format_whole(G_MININT64), "-9,223,372,036,854,775,808");
}

static void test_plain_digits(void)
{
    static const gint64 wholes[] = {0, 9, 10, -1, 4294967296, G_MAXINT64, G_MININT64};
    for (guint i = 0; i < G_N_ELEMENTS(wholes); i++) {
        g_autoptr(GString) text = g_string_new("x");
        g_autofree char *expected = g_strdup_printf("x%" G_GINT64_FORMAT, wholes[i]);
        lab_append_whole(text, wholes[i]);
        g_assert_cmpstr(text->str, ==, expected);
    }
}

static void test_decimals(void)
{
    assert_text(lab_format_fixed(3.14, 3), "3.140");
    assert_text(lab_format_fixed(1234.5678, 2), "1,234.57");
    assert_text(lab_format_fixed(-0.001, 2), "0.00");
    assert_text(lab_format_short(3.14, 5), "3.14");
    assert_text(lab_format_short(100, 2), "100");
    assert_text(lab_format_short(100, 0), "100");
    assert_text(lab_format_short(0, 3), "0");
    g_assert_cmpint(lab_decimals_for(0.046), ==, 3);
    g_assert_cmpint(lab_decimals_for(250), ==, 0);
    g_assert_cmpint(lab_decimals_for(NAN), ==, 0);
}

static void test_shares(void)
{
    assert_text(lab_format_share(1, 6), "16.67%");
    assert_text(lab_format_share(0, 0), "0%");
    assert_text(lab_format_share(0, 1000), "0%");
    assert_text(lab_format_share(1000, 1000), "100%");
    assert_text(lab_format_share(1, 1000000), "<0.01%");
    assert_text(lab_format_share(999999, 1000000), ">99.99%");
    assert_text(lab_format_share(1, 1000000000000), "<0.0001%");
    assert_text(lab_format_share(999999999999, 1000000000000), ">99.9999%");
}

/* A share that is exactly the least or the most that can be shown needs no sign. */
static void test_shares_at_the_edge(void)
{
    assert_text(lab_format_share(1, 10000), "0.01%");
    assert_text(lab_format_share(9999, 10000), "99.99%");
    assert_text(lab_format_share(100, 10000000), "0.001%");
    assert_text(lab_format_share(9999900, 10000000), "99.999%");
    assert_text(lab_format_share(1000, 1000000000), "0.0001%");
    assert_text(lab_format_share(999999000, 1000000000), "99.9999%");
}

static void test_ratios(void)
{
    assert_text(lab_format_ratio((LabRatio){2, 1}), "2");
    assert_text(lab_format_ratio((LabRatio){3, 2}), "1.5");
    assert_text(lab_format_ratio((LabRatio){4, 3}), "4/3");
    assert_text(lab_format_ratio((LabRatio){1, 1000000000000000000}), "0.000000000000000001");
}

static void test_chances(void)
{
    static const struct {
        guint n;
        LabRatio chance; /* shown is the chance of n successes in n */
        const char *decimal, *described;
    } cases[] = {
        {1, {1, 2}, "0.5", "1/2 = 50%"},
        {2, {1, 6}, "0.0277777777778", "1/36 = 2.778%"},
        {1, {0, 1}, "0", "0%"},
        {1, {1, 1}, "1", "100%"},
        {1, {99999, 100000}, "0.99999", "99999/100000 = >99.99%"},
        {1, {999999999999999999, 1000000000000000000}, "0.999999999999", ">99.99%"},
        {1, {99999999999999999, 1000000000000000000}, "0.1", "10%"},
        {1000, {1, 6}, "7.05910458617e-779", "7.06e-777%"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(LabLaw) law = lab_law_new_binomial(cases[i].n, cases[i].chance);
        assert_text(lab_chance_decimal(&law->chances[cases[i].n]), cases[i].decimal);
        assert_text(lab_chance_describe(&law->chances[cases[i].n]), cases[i].described);
    }
}

static void test_text_is_cut_between_characters(void)
{
    g_autofree char *padding = g_strnfill(sizeof(LabText) - 5, 'a');
    g_autofree char *whole = g_strconcat(padding, "éé", NULL);
    g_autofree char *cut = g_strconcat(padding, "…", NULL);

    assert_text(lab_text("%s", whole), whole);
    assert_text(lab_text("%s!", whole), cut);
}

static void test_excerpts(void)
{
    static const char *const cases[][2] = {
        {"short", "short"},
        {"a\nb\033c\xFF", "a\uFFFDb\uFFFDc\uFFFD"},
        {"ééééééééééééééééééééééééé", "éééééééééééééééééééééééé…"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *excerpt = lab_excerpt(cases[i][0], -1);
        g_assert_cmpstr(excerpt, ==, cases[i][1]);
    }
}

static void test_halves_round_up(void)
{
    g_assert_cmpstr(lab_format_fixed(3.125, 2).text, ==, "3.13");
    g_assert_cmpstr(lab_format_fixed(2.675, 2).text, ==, "2.68");
    g_assert_cmpstr(lab_format_share(1, 32).text, ==, "3.13%");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/format/wholes", test_wholes);
    g_test_add_func("/format/plain-digits", test_plain_digits);
    g_test_add_func("/format/decimals", test_decimals);
    g_test_add_func("/format/shares", test_shares);
    g_test_add_func("/format/shares-at-the-edge", test_shares_at_the_edge);
    g_test_add_func("/format/ratios", test_ratios);
    g_test_add_func("/format/chances", test_chances);
    g_test_add_func("/format/text-is-cut-between-characters", test_text_is_cut_between_characters);
    g_test_add_func("/format/excerpts", test_excerpts);
    g_test_add_func("/format/halves-round-up", test_halves_round_up);
    return g_test_run();
}
