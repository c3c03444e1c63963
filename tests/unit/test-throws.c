/* Real results as they are entered. */
#include "support.h"

#include "core/throws.h"

static void test_pooling_and_undo(void)
{
    g_autoptr(LabThrows) throws = lab_throws_new(3);
    g_assert_true(lab_throws_set_count(throws, 0, 1, 4, NULL));
    g_assert_true(lab_throws_set_count(throws, 2, 1, 5, NULL));
    g_autoptr(LabGroups) held = g_ptr_array_ref(lab_throws_groups(throws));
    g_assert_true(lab_throws_set_count(throws, 2, 1, 3, NULL));
    g_assert_true(lab_throws_rename(throws, 2, " Ann\nBo ", NULL));
    lab_throws_remove(throws, 0);
    g_assert_cmpuint(lab_throws_pooled(throws)->counts[1], ==, 3);
    g_assert_cmpstr(lab_groups_at(lab_throws_groups(throws), 1)->name, ==, "Ann Bo");
    g_assert_cmpuint(lab_groups_trials(held), ==, 9);

    lab_throws_undo(throws);
    g_assert_cmpuint(lab_throws_pooled(throws)->trials, ==, 7);
    lab_throws_undo(throws);
    lab_throws_undo(throws);
    g_assert_cmpuint(lab_throws_pooled(throws)->trials, ==, 9);
    lab_throws_redo(throws);
    g_assert_cmpuint(lab_throws_count(throws, 2, 1), ==, 3);
    g_assert_true(lab_throws_set_count(throws, 0, 0, 1, NULL));
    g_assert_false(lab_throws_can_redo(throws));
}

static void test_saved(void)
{
    g_autoptr(LabThrows) throws = lab_throws_new(2);
    g_assert_false(lab_throws_are_unsaved(throws));
    lab_throws_set_count(throws, 0, 0, 1, NULL);
    g_assert_true(lab_throws_are_unsaved(throws));
    lab_throws_mark_saved(throws);
    lab_throws_set_count(throws, 0, 0, 1, NULL);
    g_assert_false(lab_throws_are_unsaved(throws));
    lab_throws_set_count(throws, 0, 0, 2, NULL);
    g_assert_true(lab_throws_are_unsaved(throws));
    lab_throws_undo(throws);
    g_assert_false(lab_throws_are_unsaved(throws));
}

static void test_limits_change_nothing(void)
{
    g_autoptr(LabThrows) throws = lab_throws_new(2);
    g_assert_true(lab_throws_set_count(throws, 0, 0, LAB_MOST_TRIALS, NULL));
    g_assert_false(lab_throws_set_count(throws, 0, 1, 1, NULL));
    g_assert_false(lab_throws_rename(throws, LAB_MOST_GROUPS, "One too many", NULL));
    g_assert_false(lab_throws_append(throws, lab_throws_groups(throws), NULL));
    g_assert_cmpuint(lab_throws_groups(throws)->len, ==, 1);
    g_assert_cmpuint(lab_throws_pooled(throws)->trials, ==, LAB_MOST_TRIALS);
}

static void test_same_outcomes(void)
{
    g_autoptr(LabModel) fair = lab_test_model("coins", "");
    g_autoptr(LabModel) bent = lab_test_model("coins", "heads=1/3");
    g_autoptr(LabModel) pair = lab_test_model("coins", "coins=2");
    g_autoptr(LabModel) die = lab_test_model("dice", "notation=d6");
    g_autoptr(LabModel) shifted = lab_test_model("dice", "notation=d6+1");
    g_assert_true(lab_models_share_outcomes(fair, bent));
    g_assert_false(lab_models_share_outcomes(fair, pair));
    g_assert_false(lab_models_share_outcomes(die, shifted));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/throws/pooling-and-undo", test_pooling_and_undo);
    g_test_add_func("/throws/saved", test_saved);
    g_test_add_func("/throws/limits", test_limits_change_nothing);
    g_test_add_func("/throws/same-outcomes", test_same_outcomes);
    return g_test_run();
}
