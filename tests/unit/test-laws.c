/* Exact laws against known values, and against arithmetic that shares nothing with them. */
#include "support.h"

static LabLaw *law_of(const char *id, const char *settings)
{
    g_autoptr(LabModel) model = lab_test_model(id, settings);
    return model->experiment->exact(model);
}

static double log10_of(const LabChance *chance)
{
    return log10(chance->mantissa) + (double)chance->exponent;
}

static void test_adds_up_to_one(LabModel *model)
{
    g_autoptr(LabLaw) law = model->experiment->exact(model);
    double sum = 0;
    g_assert_cmpuint(law->n_outcomes, ==, model->n_outcomes);
    for (guint i = 0; i < law->n_outcomes; i++) {
        g_assert_cmpfloat(law->chances[i].probability, >=, 0);
        g_assert_true(i == 0 || model->values[i] > model->values[i - 1]);
        sum += law->chances[i].probability;
    }
    lab_assert_near(sum, 1, 1e-12);
    g_auto(LabChance) all = lab_law_sum(law, 0, law->n_outcomes);
    g_assert_true(all.certain);
}

static void test_fractions(void)
{
    static const struct {
        const char *id, *settings;
        guint outcome;
        const char *fraction;
        double probability;
    } cases[] = {
        /* Galileo: with three dice, 10 is more likely than 9. */
        {"dice", "notation=3d6", 9 - 3, "25/216", 25.0 / 216},
        {"dice", "notation=3d6", 10 - 3, "1/8", 27.0 / 216},
        {"dice", "notation=d10", 0, "1/10", 0.1},
        {"dice", "notation=5d1", 0, "1/1", 1},
        {"coins", "coins=12", 6, "231/1024", 924.0 / 4096},
        {"coins", "coins=4;heads=1/8", 4, "1/4096", 1.0 / 4096},
        {"coins", "coins=10000;heads=1", 10000, "1/1", 1},
        /* A denominator of 40 digits is written out, and one of 41 is not. */
        {"coins", "coins=132", 0, "1/5444517870735015415413993718908291383296", 0x1p-132},
        {"coins", "coins=133", 0, NULL, 0x1p-133},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(LabLaw) law = law_of(cases[i].id, cases[i].settings);
        g_assert_cmpstr(law->chances[cases[i].outcome].fraction, ==, cases[i].fraction);
        g_assert_cmpfloat(law->chances[cases[i].outcome].probability, ==, cases[i].probability);
    }
}

static void test_de_mere(void)
{
    g_autoptr(LabLaw) sixes = lab_law_new_binomial(4, (LabRatio){1, 6});
    g_autoptr(LabLaw) double_sixes = lab_law_new_binomial(24, (LabRatio){1, 36});
    g_auto(LabChance) a_six = lab_law_sum(sixes, 1, 5);
    g_auto(LabChance) a_double_six = lab_law_sum(double_sixes, 1, 25);
    g_assert_cmpstr(a_six.fraction, ==, "671/1296");
    lab_assert_near(a_double_six.probability, 0.491404, 5e-7);
    g_assert_false(a_six.certain);
}

static void test_large_binomial(void)
{
    const guint n = 10000;
    g_autoptr(LabLaw) law = lab_law_new_binomial(n, (LabRatio){3, 7});
    for (guint k = 0; k <= n; k++) {
        const double logarithm = lgamma(n + 1) - lgamma(k + 1) - lgamma(n - k + 1) +
                                 k * log(3.0 / 7) + (n - k) * log(4.0 / 7);
        lab_assert_near(log10_of(&law->chances[k]), logarithm / G_LN10, 1e-9);
    }
}

/* The three lowest totals come about in 1, 1,000 and 500,500 ways: far below any double. */
static void test_tail_of_many_dice(void)
{
    g_autoptr(LabLaw) law = law_of("dice", "notation=1000d6");
    const LabChance tail = lab_law_sum(law, 0, 3);
    lab_assert_near(log10_of(&law->chances[0]), -1000 * log10(6), 1e-11);
    lab_assert_near(log10_of(&law->chances[5000]), -1000 * log10(6), 1e-11);
    lab_assert_near(log10_of(&tail), log10(501501) - 1000 * log10(6), 1e-11);
}

static void test_needles(void)
{
    g_autoptr(LabLaw) classic = law_of("needles", "");
    lab_assert_near(classic->chances[1].probability, 0.318310, 5e-7);
    lab_assert_near(classic->chances[1].probability, 1 / G_PI, 1e-15);
    g_assert_null(classic->chances[1].fraction);

    g_autoptr(LabLaw) twice = law_of("needles", "length=4");
    lab_assert_near(lab_law_sum(twice, 1, 3).probability, 0.837248, 5e-7);
    lab_assert_near(twice->chances[1].probability + 2 * twice->chances[2].probability, 4 / G_PI,
                    1e-14);
}

/* At each angle the needle crosses the whole spacings of its rise, and one more with the chance
 * of what is left over. */
static void test_needles_by_integration(void)
{
    enum {
        ANGLES = 200000
    };
    static const double ratios[] = {0.25, 1, 1.001, 2.5, 7, 100};
    for (guint i = 0; i < G_N_ELEMENTS(ratios); i++) {
        g_autoptr(LabLaw) law = law_of("needles", lab_text("spacing=1;length=%g", ratios[i]).text);
        double chances[101] = {0};
        for (guint step = 0; step < ANGLES; step++) {
            const double rise = ratios[i] * sin((step + 0.5) / ANGLES * G_PI_2);
            chances[(int)rise] += (1 - fmod(rise, 1)) / ANGLES;
            chances[(int)rise + 1] += fmod(rise, 1) / ANGLES;
        }
        for (guint lines = 0; lines < law->n_outcomes; lines++)
            lab_assert_near(law->chances[lines].probability, chances[lines], 1e-8);
    }
}

/* A needle of 1 + e spacings crosses two lines with a chance of about (2e)^1.5 x 2 / (3 pi). */
static void test_barely_long_needle(void)
{
    g_autoptr(LabLaw) law = law_of("needles", "spacing=1;length=1.000000000000001");
    lab_assert_near(law->chances[2].probability / (pow(2e-15, 1.5) * 2 / (3 * G_PI)), 1, 1e-12);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    lab_test_add_for_all_settings("/laws/adds-up-to-one", test_adds_up_to_one);
    g_test_add_func("/laws/fractions", test_fractions);
    g_test_add_func("/laws/de-mere", test_de_mere);
    g_test_add_func("/laws/large-binomial", test_large_binomial);
    g_test_add_func("/laws/tail-of-many-dice", test_tail_of_many_dice);
    g_test_add_func("/laws/needles", test_needles);
    g_test_add_func("/laws/needles-by-integration", test_needles_by_integration);
    g_test_add_func("/laws/barely-long-needle", test_barely_long_needle);
    return g_test_run();
}
