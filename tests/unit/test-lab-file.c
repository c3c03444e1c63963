/* A lab reads back whole, and a faulty file gets its cause. */
#include "support.h"

#include "core/error.h"
#include "lab/file.h"

#define HEAD "[Chance Lab]\nversion=1\n"

static Lab *parse(const char *text, GError **error)
{
    return lab_file_parse(text, strlen(text), "lesson", error);
}

static void test_reads_back(LabModel *model)
{
    g_autoptr(Lab) lab = lab_new_with(model->experiment->id, model->settings);
    g_autoptr(GError) error = NULL;

    lab->mystery = model->experiment->mystery != NULL;
    g_assert_true(lab_prepare(lab, NULL));
    model = lab->model;
    g_free(lab->instructions);
    lab->instructions = g_strdup("  [Settings]\n# a=b; \\n <b>&\tgrün 红");
    lab->has_seed = lab->theory_hidden = TRUE;
    lab->seed = G_MAXUINT32;
    lab->trials = LAB_MOST_TRIALS;
    lab->event = (LabEvent){TRUE, model->n_outcomes / 2, model->n_outcomes};
    g_ptr_array_add(lab->groups, lab_group_new("Ann; =Bo", lab_test_count(model, 1, 50)));
    g_ptr_array_add(lab->groups, lab_group_new(NULL, lab_test_count(model, 2, 0)));

    g_autoptr(GBytes) text = lab_file_write(lab, NULL);
    g_autoptr(Lab) again =
        lab_file_parse(g_bytes_get_data(text, NULL), g_bytes_get_size(text), "lesson", &error);
    g_assert_no_error(error);
    g_assert_true(lab_settings_equal(again->settings, lab->settings));
    g_assert_cmpstr(again->instructions, ==, lab->instructions);
    g_assert_true(again->has_seed && again->theory_hidden && !again->waits);
    g_assert_cmpint(again->mystery, ==, lab->mystery);
    g_assert_cmpuint(again->seed, ==, G_MAXUINT32);
    g_assert_cmpuint(again->trials, ==, LAB_MOST_TRIALS);
    g_assert_true(lab_event_equal(again->event, lab->event));
    g_assert_cmpuint(again->groups->len, ==, 2);
    for (guint i = 0; i < 2; i++) {
        g_assert_cmpstr(lab_groups_at(again->groups, i)->name, ==,
                        lab_groups_at(lab->groups, i)->name);
        lab_assert_same_tally(lab_groups_at(again->groups, i)->tally,
                              lab_groups_at(lab->groups, i)->tally);
    }
}

static void test_as_editors_save_it(void)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(Lab) lab = parse("\xEF\xBB\xBF# mine\r\n[Chance Lab]  \r\n version = 1 "
                               "\r\npage=Coins \r\ntrials=1,000\r\nwait=True\r\n\r\n"
                               "[Settings]\rheads = 0,3\r[Group 1]\r\ncounts= 0: 7; 1 :3 ",
                               &error);

    g_assert_no_error(error);
    g_assert_cmpstr(lab->settings->values[1].text, ==, "3/10");
    g_assert_cmpuint(lab->trials, ==, 1000);
    g_assert_true(lab->waits && !lab->has_seed);
    g_assert_cmpuint(lab_groups_at(lab->groups, 0)->tally->counts[0], ==, 7);
    g_assert_cmpuint(lab_groups_trials(lab->groups), ==, 10);
}

static void test_refusals(void)
{
    static const char *const cases[][2] = {
        {"", "not a lab file"},
        {"5 6\n0 0 0\n", "5 6"},
        {"[Chance Lab]\nversion=2\npage=roulette\nnew=1\n", "newer Chance Lab, in version 2"},
        {"[Chance Lab]\nversion=one\n", "version: Cannot read"},
        {HEAD "page=roulette\n", "no page “roulette”"},
        {HEAD "page=dice\ntrails=5\n", "trails"},
        {HEAD "page=dice\ntrials=1e13\n", "trials: 1e13 is out of range"},
        {HEAD "page=dice\nwait=yes\n", "neither true nor false"},
        {HEAD "page=dice\ntitle=gr\xFCn\n", "UTF-8"},
        {HEAD "page=dice\ntitle=C:\\x\n", "backslash"},
        {HEAD "page=dice\n[Setings]\n", "[Setings]"},
        {HEAD "page=dice\n[Settings]\nnotation=2x6\n", "[Settings] notation"},
        {HEAD "page=dice\n[Group 1]\ncounts=7:1\n", "7 cannot occur"},
        {HEAD "page=dice\n[Group 1]\ncounts=1:-1\n", "a colon"},
        {HEAD "page=dice\n[Group 1]\ncounts=1:1000000000000;2:1\n", "1,000,000,000,000"},
        {HEAD "page=dice\nseed=1\nseed=2\n", "seed: This key, or its group, is given twice"},
        {HEAD "page=dice\n[Group 1]\ncounts=1:1\n[Group 1]\ncounts=2:1\n", "given twice"},
        {HEAD "page=quiz\n[Group 1]\n", "[Group 1]"},
        {HEAD "page=pin\n[Settings]\nguesses=1001\n", "Only 1,000"},
        {HEAD "page=board\n", "needs a board"},
        {HEAD "page=board\n[Board]\nrows=000;01;\n", "[Board] rows"},
        {HEAD "page=board\n[Board]\nrows=00;0;0;00;\n", "[Board] rows"},
        {HEAD "page=board\n[Board]\nrows=0;01;0;\n", "[Board] rows"},
        {HEAD "page=board\n[Settings]\ncolumn=2\n[Board]\nrows=00;00;\n", "no column 2"},
        {HEAD "page=galton\n[Settings]\nfile=classic.txt\n", "[Settings] file"},
    };

    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;

        g_assert_null(parse(cases[i][0], &error));
        g_assert_error(error, LAB_ERROR, LAB_ERROR_FILE);
        g_assert_true(g_str_has_prefix(error->message, "lesson: "));
        lab_assert_contains(error->message, cases[i][1]);
    }
}

/* They are counted before any is read, so the fault in the first is not reached. */
static void test_too_many_groups(void)
{
    g_autoptr(GString) text = g_string_new(HEAD "page=dice\n[Group 0]\ncounts=7:1\n");
    g_autoptr(GError) error = NULL;

    for (guint i = 1; i <= LAB_MOST_GROUPS; i++)
        g_string_append_printf(text, "[Group %u]\n", i);
    g_assert_null(parse(text->str, &error));
    lab_assert_contains(error->message, "too many groups");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    lab_test_add_for_all_settings("/lab-file/reads-back", test_reads_back);
    g_test_add_func("/lab-file/as-editors-save-it", test_as_editors_save_it);
    g_test_add_func("/lab-file/refusals", test_refusals);
    g_test_add_func("/lab-file/too-many-groups", test_too_many_groups);
    return g_test_run();
}
