/* Numbers as people type them. */
#include "support.h"

#include "core/error.h"

typedef struct {
    const char *text;
    const char *cause;
} Refusal;

typedef struct {
    const char *text;
    LabRatio value;
} Reading;

static void assert_refused(gboolean parsed, const GError *error, const Refusal *refusal)
{
    if (parsed)
        g_error("\"%s\" was accepted", refusal->text);
    g_assert_error(error, LAB_ERROR, LAB_ERROR_VALUE);
    g_assert_true(g_utf8_validate(error->message, -1, NULL));
    lab_assert_contains(error->message, refusal->cause);
}

static void assert_read(LabRatio ratio, const GError *error, const Reading *reading)
{
    g_assert_no_error(error);
    g_assert_cmpuint(ratio.numerator, ==, reading->value.numerator);
    g_assert_cmpuint(ratio.denominator, ==, reading->value.denominator);
}

static void test_wholes(void)
{
    static const struct {
        const char *text;
        gint64 value;
    } cases[] = {
        {"0", 0},
        {"007", 7},
        {" 12\t", 12},
        {"+12", 12},
        {"-5", -5},
        {"−5", -5},
        {"１２", 12},
        {"1,000", 1000},
        {"1000000", 1000000},
        {"1,000,000", 1000000},
        {"1_000_000", 1000000},
        {"1 000 000", 1000000},
        {"1\u202F000\u202F000", 1000000},
        {"1’000’000", 1000000},
        {"1.000.000", 1000000},
        {"1e6", 1000000},
        {"2.5E3", 2500},
        {"4294967297", 4294967297},
        {"1e12", 1000000000000},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;
        gint64 value = 99;
        lab_parse_whole(cases[i].text, -5, 1000000000000, &value, &error);
        g_assert_no_error(error);
        g_assert_cmpint(value, ==, cases[i].value);
    }
}

static void test_bad_wholes(void)
{
    static const Refusal cases[] = {
        {"", "missing"},
        {"ten", "“ten”"},
        {"12x", "whole number"},
        {"1.5", "whole number"},
        {"1e-1", "whole number"},
        {"0x10", "whole number"},
        {"1e", "whole number"},
        {"nan", "whole number"},
        {"\xFF", "whole number"},
        {"10,00", "whole number"},
        {"1,0000", "whole number"},
        {"1,000_000", "whole number"},
        {"1 2", "whole number"},
        {"1.000", "two ways"},
        {"0", "from 1 to 1,000,000"},
        {"-1", "from 1 to 1,000,000"},
        {"1000001", "from 1 to 1,000,000"},
        {"18446744073709551617", "out of range"}, /* 2^64 + 1 must not wrap round to 1 */
        {"1e99999999999999999999", "out of range"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;
        gint64 value = 99;
        const gboolean parsed = lab_parse_whole(cases[i].text, 1, 1000000, &value, &error);
        assert_refused(parsed, error, &cases[i]);
        g_assert_cmpint(value, ==, 99);
    }
}

static void test_probabilities(void)
{
    static const Reading cases[] = {
        {"1/3", {1, 3}},
        {"2 / 6", {1, 3}},
        {"0.25", {1, 4}},
        {".25", {1, 4}},
        {"0,25", {1, 4}},
        {"0,250", {1, 4}},
        {"25%", {1, 4}},
        {"25 %", {1, 4}},
        {"12,5%", {1, 8}},
        {"0.1", {1, 10}},
        {"0", {0, 1}},
        {"1", {1, 1}},
        {"100%", {1, 1}},
        {"1e-10", {1, 10000000000}},
        {"1e-18", {1, 1000000000000000000}},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;
        LabRatio ratio = {0};
        lab_parse_probability(cases[i].text, &ratio, &error);
        assert_read(ratio, error, &cases[i]);
    }
}

static void test_bad_probabilities(void)
{
    static const Refusal cases[] = {
        {"", "missing"},
        {"%", "missing"},
        {"half", "“half”"},
        {"1/0", "“1/0”"},
        {"1/", "“1/”"},
        {"1/2/3", "“1/2/3”"},
        {"nan", "“nan”"},
        {"25", "between 0 and 1"},
        {"4/3", "between 0 and 1"},
        {"101%", "between 0 and 1"},
        {"-0.1", "between 0 and 1"},
        {"1/1,000", "two ways"},
        {"1e-19", "limit is 18"},
        {"1e-9999", "limit is 18"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;
        LabRatio ratio;
        const gboolean parsed = lab_parse_probability(cases[i].text, &ratio, &error);
        assert_refused(parsed, error, &cases[i]);
    }
}

static void test_lengths(void)
{
    static const Reading cases[] = {
        {"2", {2, 1}},     {"1.5", {3, 2}},   {"1,5", {3, 2}},     {"3/2", {3, 2}},
        {"1.125", {9, 8}}, {"0,500", {1, 2}}, {"2000", {2000, 1}},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;
        LabRatio ratio = {0};
        lab_parse_length(cases[i].text, 2000, &ratio, &error);
        assert_read(ratio, error, &cases[i]);
    }
}

static void test_bad_lengths(void)
{
    static const Refusal cases[] = {
        {"1,500", "two ways"},     {"0", "above 0"}, {"-1", "above 0"},
        {"2000.1", "up to 2,000"}, {"inf", "“inf”"}, {"2cm", "“2cm”"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;
        LabRatio ratio;
        const gboolean parsed = lab_parse_length(cases[i].text, 2000, &ratio, &error);
        assert_refused(parsed, error, &cases[i]);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/number/wholes", test_wholes);
    g_test_add_func("/number/bad-wholes", test_bad_wholes);
    g_test_add_func("/number/probabilities", test_probabilities);
    g_test_add_func("/number/bad-probabilities", test_bad_probabilities);
    g_test_add_func("/number/lengths", test_lengths);
    g_test_add_func("/number/bad-lengths", test_bad_lengths);
    return g_test_run();
}
