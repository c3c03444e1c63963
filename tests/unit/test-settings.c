/* Settings tables, their limits, and the dice notation. */
#include "support.h"

#include "board/setting.h"
#include "core/error.h"

static void test_reported_text_reads_back(LabModel *model)
{
    const LabSettings *original = model->settings;
    g_autoptr(LabSettings) again = lab_settings_new(model->experiment->settings);
    for (guint i = 0; i < original->length; i++) {
        /* Such a text only names its value. */
        if (original->values[i].data && original->table[i].type == &lab_type_board)
            lab_settings_put(again, i, lab_value_copy(&original->values[i]));
        else
            g_assert_true(lab_settings_set(again, i, original->values[i].text, NULL));
        g_assert_cmpint(again->values[i].whole, ==, original->values[i].whole);
        g_assert_cmpmem(&again->values[i].ratio, sizeof(LabRatio), &original->values[i].ratio,
                        sizeof(LabRatio));
    }
    g_assert_true(lab_settings_equal(again, original));
}

static void test_bad_text_changes_nothing(LabModel *model)
{
    g_autoptr(LabSettings) settings = lab_settings_copy(model->settings);
    for (guint i = 0; i < settings->length; i++) {
        g_autoptr(GError) error = NULL;
        g_assert_false(lab_settings_set(settings, i, "\"{\xFF", &error));
        g_assert_error(
            error, LAB_ERROR,
            (settings->table[i].type == &lab_type_board ? LAB_ERROR_FILE : LAB_ERROR_VALUE));
    }
    g_assert_true(lab_settings_equal(settings, model->settings));
}

static void test_spellings(void)
{
    static const struct {
        const char *id, *one, *other;
        gboolean equal;
    } cases[] = {
        {"coins", "heads=25%", "heads=2/8", TRUE},
        {"coins", "heads=1/3", "heads=0.333333333333333333", FALSE},
        {"needles", "length=1,5", "length=3/2", TRUE},
        {"dice", "notation= 1D6 ", "notation=d6", TRUE},
        {"dice", "notation=2d6", "notation=d12", FALSE},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(LabModel) one = lab_test_model(cases[i].id, cases[i].one);
        g_autoptr(LabModel) other = lab_test_model(cases[i].id, cases[i].other);
        g_assert_cmpint(lab_settings_equal(one->settings, other->settings), ==, cases[i].equal);
    }
}

static void test_outcomes(void)
{
    static const struct {
        const char *id, *settings;
        gint64 lowest, highest;
    } cases[] = {
        {"coins", "coins=10000", 0, 10000},
        {"dice", "notation=3d6", 3, 18},
        {"dice", "notation=1000d21", 1000, 21000},
        {"needles", "length=2", 0, 1},
        {"needles", "length=2.000000000000001", 0, 2},
        {"needles", "length=2.1;spacing=0.7", 0, 3}, /* in doubles, 2.1 / 0.7 is above 3 */
        {"needles", "length=200", 0, 100},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(LabModel) model = lab_test_model(cases[i].id, cases[i].settings);
        g_assert_cmpint(model->n_outcomes, ==, cases[i].highest - cases[i].lowest + 1);
        g_assert_cmpint(model->values[0], ==, cases[i].lowest);
        g_assert_cmpint(model->values[model->n_outcomes - 1], ==, cases[i].highest);
    }
}

static void test_refusals(void)
{
    static const char *const cases[][3] = {
        {"coins", "coins=0", "1 to 10,000"},
        {"coins", "coins=10001", "1 to 10,000"},
        {"needles", "length=200.01", "100 times"},
        {"needles", "length=0.000001", "a millionth"},
        {"needles", "spacing=0", "above 0"},
        {"dice", "notation=0d6", "1 to 1,000 dice"},
        {"dice", "notation=1001d2", "1 to 1,000 dice"},
        {"dice", "notation=4294967297d6", "1 to 1,000 dice"},
        {"dice", "notation=d0", "1 to 1,000 sides"},
        {"dice", "notation=d1001", "1 to 1,000 sides"},
        {"dice", "notation=d99999999999999999999999", "1 to 1,000 sides"},
        {"dice", "notation=1000d22", "limit is 20,000"},
        {"dice", "notation=", "ends too soon"},
        {"dice", "notation=3d", "ends too soon"},
        {"dice", "notation=d6x", "“x” at character 3"},
        {"dice", "notation=10d6 d8", "“d8” at character 6"},
        {"dice", "notation=d1 0", "“0” at character 4"},
        {"dice", "notation=\xFF", "at character 1"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;
        g_assert_null(lab_test_try_model(cases[i][0], cases[i][1], &error));
        g_assert_error(error, LAB_ERROR, LAB_ERROR_VALUE);
        lab_assert_contains(error->message, cases[i][2]);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    lab_test_add_for_all_settings("/settings/reads-back", test_reported_text_reads_back);
    lab_test_add_for_defaults("/settings/bad-text-changes-nothing", test_bad_text_changes_nothing);
    g_test_add_func("/settings/spellings", test_spellings);
    g_test_add_func("/settings/outcomes", test_outcomes);
    g_test_add_func("/settings/refusals", test_refusals);
    return g_test_run();
}
