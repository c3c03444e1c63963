/* The quick ways to text give what printf does. */
#include "support.h"

#include "experiments/listing.h"

static void assert_rounded(double number, int digits)
{
    g_autoptr(GString) text = g_string_new(NULL);

    lab_append_rounded(text, number, digits);
    g_assert_cmpstr(text->str, ==, lab_text("%.*g", digits, number).text);
}

static void test_rounded(void)
{
    static const double edges[] = {0,    0.5,           2.5,       0.125, 99.999995,
                                   1e-5, 9.99999999e-5, 1234567.5, -3.25, 1e300};
    g_autoptr(GRand) random = g_rand_new_with_seed(1);

    for (int digits = 1; digits <= 9; digits++) {
        for (guint i = 0; i < G_N_ELEMENTS(edges); i++)
            assert_rounded(edges[i], digits);
        for (int power = -6; power <= 10; power++) {
            assert_rounded(pow(10, power), digits);
            assert_rounded(nextafter(pow(10, power), 0), digits);
        }
        for (int i = 0; i < 20000; i++) {
            assert_rounded(pow(10, g_rand_double_range(random, -6, 10)), digits);
            assert_rounded(g_rand_int_range(random, 0, 1000000) / 1000.0, digits);
        }
    }
}

static void test_printf(void)
{
    g_autoptr(GString) text = g_string_new(NULL);

    lab_quick_printf(text, "%s%d and %u;", "é", G_MININT, G_MAXUINT);
    lab_quick_printf(text, " %2$s %1$u%%", 7U, "turned");
    g_assert_cmpstr(text->str, ==, "é-2147483648 and 4294967295; turned 7%");
}

static void test_plurals(void)
{
    for (guint i = 0; i < 2000; i++)
        g_assert_cmpstr(lab_quick_ngettext("one", "many", i % 1000), ==,
                        i % 1000 == 1 ? "one" : "many");
}

static void test_flips(void)
{
    g_autofree LabFlip *flips = g_malloc0(sizeof *flips + 2);
    g_autoptr(GString) text = g_string_new(NULL);

    flips->faces[0] = 5;
    flips->faces[1] = 1;
    lab_append_flips(text, flips, 9, lab_file_faces);
    lab_append_flips(text, flips, 3, (const LabText[]){{"Р"}, {"О"}});
    g_assert_cmpstr(text->str, ==, "HTHTTTTTHОРО");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/listing/rounded", test_rounded);
    g_test_add_func("/listing/printf", test_printf);
    g_test_add_func("/listing/plurals", test_plurals);
    g_test_add_func("/listing/flips", test_flips);
    return g_test_run();
}
