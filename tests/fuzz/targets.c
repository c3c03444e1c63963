#include "targets.h"

#include "../unit/support.h"
#include "board/marking.h"
#include "board/reader.h"
#include "board/writer.h"
#include "core/marks.h"
#include "core/observed.h"
#include "core/throws-text.h"
#include "experiments/dice/notation.h"
#include "experiments/draws/bag.h"
#include "lab/file.h"

#include <locale.h>

/* There is a result or else a message, and the window can show that. */
static void check_message(gboolean has_result, const GError *error)
{
    g_assert_true(has_result == (error == NULL));
    g_assert_true(!error || (*error->message && g_utf8_validate(error->message, -1, NULL)));
}

static gboolean was_read(gboolean has_result, const GError *error)
{
    check_message(has_result, error);
    return has_result;
}

static void try_board(const char *text, gsize length)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *notice = NULL;
    g_autoptr(LabBoard) board = lab_test_parse_board(text, length, &notice, &error);
    if (!was_read(board != NULL, error))
        return;
    g_assert_true(!notice || g_utf8_validate(notice, -1, NULL));

    g_autoptr(GBytes) written = lab_board_write(board);
    g_autofree char *no_notice = NULL;
    g_autoptr(LabBoard) again = lab_board_parse(written, "board", &no_notice, NULL, &error);
    g_assert_no_error(error);
    g_assert_true(lab_board_equal(board, again));
}

static void try_marking(const char *text, gsize length)
{
    static const char *const boards[] = {"0", "00/10/00", "000/010/000", "0000/0100/1001/0000"};

    for (guint i = 0; i < G_N_ELEMENTS(boards); i++) {
        g_autoptr(GError) error = NULL;
        g_autoptr(LabBoard) board = lab_test_board(boards[i]);
        g_autoptr(LabDrop) drop =
            lab_drop_new(board, i > 1, (LabDropRules){LAB_ALL_ROUNDS, FALSE}, NULL);
        g_autoptr(LabMark) mark = lab_mark_text(board, drop, text, length, &error);
        if (!was_read(mark != NULL, error))
            continue;
        g_assert_true(g_utf8_validate(mark->sentence, -1, NULL));

        const LabPlace places[] = {mark->from, mark->expected, mark->found, mark->cell};
        for (guint j = 0; j < G_N_ELEMENTS(places); j++)
            g_assert_true(!lab_place_exists(places[j]) ||
                          lab_board_contains(board, places[j].row, places[j].column));
    }
}

/* The spelling that is saved must read back as itself. */
static void try_setting(const LabSettingType *type, const char *bytes, gsize length)
{
    const LabSetting setting = {.type = type, .lowest = -1000000, .highest = 1000000};
    g_autofree char *text = g_strndup(bytes, length);
    g_autoptr(GError) error = NULL;
    g_auto(LabValue) value = {0};
    g_auto(LabValue) again = {0};

    const gboolean read = lab_setting_parse(&setting, text, &value, &error);
    if (!was_read(read, error))
        return;
    lab_setting_parse(&setting, value.text, &again, &error);
    g_assert_no_error(error);
    g_assert_cmpstr(again.text, ==, value.text);
    g_assert_cmpint(again.whole, ==, value.whole);
    g_assert_cmpmem(&again.ratio, sizeof(LabRatio), &value.ratio, sizeof(LabRatio));
}

static void try_dice(const char *text, gsize length)
{
    try_setting(&lab_type_notation, text, length);
}

static void try_bag(const char *text, gsize length)
{
    try_setting(&lab_type_bag, text, length);
    try_setting(&lab_type_label, text, length);
}

static void try_numbers(const char *text, gsize length)
{
    try_setting(&lab_type_whole, text, length);
    try_setting(&lab_type_probability, text, length);
    try_setting(&lab_type_length, text, length);
}

static void check_groups(const LabGroups *groups)
{
    g_assert_true(lab_groups_check_size(groups->len, lab_groups_trials(groups), NULL));
    for (guint i = 0; i < groups->len; i++) {
        const LabGroup *group = lab_groups_at(groups, i);
        lab_test_assert_adds_up(group->tally);
        g_assert_true(g_utf8_validate(group->name, -1, NULL));
    }
}

struct lconv *__wrap_localeconv(void);

struct lconv *__wrap_localeconv(void)
{
    static struct lconv german = {.decimal_point = ",", .thousands_sep = "."};
    return &german;
}

static LabGroups *read_tallies(const LabReport *report, const char *text, gsize length)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GString) notices = g_string_new(NULL);
    LabGroups *groups =
        lab_observed_parse(text, length, "tally", report->model, report->law, notices, &error);

    if (was_read(groups != NULL, error))
        check_groups(groups);
    g_assert_true(g_utf8_validate(notices->str, -1, NULL));
    return groups;
}

/* The grid's own CSV must read back, whatever its groups are called. */
static void check_saved(const LabReport *blank, LabGroups *groups)
{
    g_autoptr(LabReport) report = lab_report_new_real(blank->model, blank->law, groups);
    g_autofree char *text = lab_groups_to_text(report, ',');
    g_autoptr(LabGroups) again = read_tallies(blank, text, strlen(text));
    if (!again || again->len != groups->len)
        g_error("this does not read back:\n%s", text);
    for (guint i = 0; i < groups->len; i++)
        lab_assert_same_tally(lab_groups_at(again, i)->tally, lab_groups_at(groups, i)->tally);
}

/* A German window must read what the command line reads. */
static void try_tallies(const char *text, gsize length)
{
    static const char *const choices[][2] = {
        {"coins", ""}, {"dice", "notation=d6"}, {"dice", "notation=d{-2,0,5}"}, {"draws", ""}};
    static LabReport *reports[G_N_ELEMENTS(choices)];
    const gsize choice = length % G_N_ELEMENTS(choices);

    if (!reports[choice])
        reports[choice] = lab_test_report(choices[choice][0], choices[choice][1], NULL);
    lab_marks_follow_locale();
    g_assert_true(lab_decimal_mark() == ',');

    const LabReport *report = reports[choice];
    g_autofree char *pasted = g_utf8_make_valid(text, (gssize)length);
    g_autoptr(LabGroups) bare = lab_groups_from_bare_counts(pasted, report->model, report->law);
    if (bare)
        check_groups(bare);

    g_autoptr(LabGroups) german = read_tallies(report, text, length);
    g_auto(LabPlainMarks) scope G_GNUC_UNUSED = lab_plain_marks();
    g_autoptr(LabGroups) plain = read_tallies(report, text, length);
    g_assert_cmpuint(german ? german->len : 0, ==, plain ? plain->len : 0);
    for (guint i = 0; german && plain && i < plain->len; i++)
        lab_assert_same_tally(lab_groups_at(german, i)->tally, lab_groups_at(plain, i)->tally);
    if (plain)
        check_saved(report, plain);
}

static void try_lab(const char *text, gsize length)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(Lab) lab = lab_file_parse(text, length, "lab", &error);
    if (!was_read(lab != NULL, error))
        return;
    if (lab->groups)
        check_groups(lab->groups);

    g_autoptr(GBytes) written = lab_file_write(lab, &error);
    g_assert_no_error(error);
    g_autoptr(Lab) again =
        lab_file_parse(g_bytes_get_data(written, NULL), g_bytes_get_size(written), "lab", &error);
    g_assert_no_error(error);
    g_assert_true(lab_settings_equal(lab->settings, again->settings));
    g_assert_cmpuint(again->trials, ==, lab->trials);
}

const LabFuzzTarget lab_fuzz_targets[] = {
    {"bag", try_bag},         {"board", try_board},     {"dice", try_dice},       {"lab", try_lab},
    {"marking", try_marking}, {"numbers", try_numbers}, {"tallies", try_tallies}, {0},
};
