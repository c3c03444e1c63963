#include "lab/lab.h"

#include "board/setting.h"
#include "core/error.h"
#include "core/i18n.h"
#include "experiments/list.h"
#include "quiz/quiz.h"

static const LabSetting drop_settings[] = {
    [LAB_DROP_FILE] = {.key = "file", .type = &lab_type_board, .initial = "", .if_blank = ""},
    [LAB_DROP_COLUMN] = {.key = "column",
                         .type = &lab_type_whole,
                         .initial = "",
                         .if_blank = "",
                         .highest = LAB_BOARD_MOST - 1},
    [LAB_DROP_ROUNDS] = {.key = "rounds",
                         .type = &lab_type_whole,
                         .initial = "",
                         .if_blank = "",
                         .highest = LAB_MOST_ROUNDS},
    [LAB_DROP_SOLID_PEGS] = {.key = "solid-pegs", .type = &lab_type_switch, .initial = "false"},
    [LAB_DROP_ALL_COLUMNS] = {.key = "all-columns", .type = &lab_type_switch, .initial = "false"},
    {0},
};

const LabSetting *lab_page_settings(const char *page)
{
    const LabScene *scene = lab_find_scene(page);

    if (scene)
        return scene->experiment->settings;
    return g_str_equal(page, LAB_PAGE_BOARD)  ? drop_settings
           : g_str_equal(page, LAB_PAGE_QUIZ) ? lab_quiz_settings
                                              : NULL;
}

Lab *lab_new(const char *page)
{
    g_autoptr(LabSettings) initial = lab_settings_new(lab_page_settings(page));
    return lab_new_with(page, initial);
}

Lab *lab_new_with(const char *page, const LabSettings *settings)
{
    const LabScene *scene = lab_find_scene(page);
    Lab *lab = g_new0(Lab, 1);

    lab->page = g_intern_string(page);
    lab->settings = lab_settings_copy(settings);
    lab->title = g_strdup("");
    lab->instructions = g_strdup("");
    lab->trials = scene ? scene->experiment->default_trials : 0;
    lab->groups = lab_groups_new();
    return lab;
}

void lab_free(Lab *lab)
{
    g_clear_pointer(&lab->model, lab_model_unref);
    lab_settings_free(lab->settings);
    g_ptr_array_unref(lab->groups);
    g_free(lab->title);
    g_free(lab->instructions);
    g_free(lab);
}

static gboolean check_drop(const LabValue *values, GError **error)
{
    const LabBoard *board = lab_value_board(&values[LAB_DROP_FILE]);

    if (!board)
        return lab_refuse(error, _("A lab for the Board page needs a board."));
    return lab_value_is_blank(&values[LAB_DROP_COLUMN]) ||
           lab_drop_check_start(board, (int)values[LAB_DROP_COLUMN].whole, error);
}

gboolean lab_prepare(Lab *lab, GError **error)
{
    if (g_str_equal(lab->page, LAB_PAGE_BOARD))
        return check_drop(lab->settings->values, error);
    if (g_str_equal(lab->page, LAB_PAGE_QUIZ))
        return lab_quiz_init(&(LabQuiz){0}, lab->settings, error);
    g_clear_pointer(&lab->model, lab_model_unref);

    const LabExperiment *experiment = lab_find_scene(lab->page)->experiment;
    if (lab->mystery && !experiment->mystery)
        return lab_refuse(error, _("Only a coin, a die or a bag can be a mystery."));
    lab->model =
        (lab->mystery ? lab_model_new_secret : lab_model_new)(experiment, lab->settings, error);
    return lab->model != NULL;
}

gboolean lab_check_words(const Lab *lab, GError **error)
{
    return (g_utf8_strlen(lab->title, -1) <= LAB_LONGEST_TITLE &&
            g_utf8_strlen(lab->instructions, -1) <= LAB_LONGEST_INSTRUCTIONS) ||
           lab_refuse(error, _("A title can have %s characters, and the instructions %s."),
                      lab_format_whole(LAB_LONGEST_TITLE).text,
                      lab_format_whole(LAB_LONGEST_INSTRUCTIONS).text);
}

LabDropRules lab_drop_rules(const Lab *lab)
{
    const LabValue *rounds = &lab->settings->values[LAB_DROP_ROUNDS];

    return (LabDropRules){lab_value_is_blank(rounds) ? LAB_ALL_ROUNDS : (int)rounds->whole,
                          lab->settings->values[LAB_DROP_SOLID_PEGS].whole != 0};
}

Lab *lab_new_drop(LabValue board, int column, LabDropRules rules, gboolean all_columns)
{
    Lab *lab = lab_new(LAB_PAGE_BOARD);

    lab_settings_put(lab->settings, LAB_DROP_FILE, board);
    if (column >= 0)
        lab_settings_set(lab->settings, LAB_DROP_COLUMN, lab_text("%d", column).text, NULL);
    if (rules.rounds != LAB_ALL_ROUNDS)
        lab_settings_set(lab->settings, LAB_DROP_ROUNDS, lab_text("%d", rules.rounds).text, NULL);
    lab_settings_set(lab->settings, LAB_DROP_SOLID_PEGS, rules.solid_pegs ? "true" : "false", NULL);
    lab_settings_set(lab->settings, LAB_DROP_ALL_COLUMNS, all_columns ? "true" : "false", NULL);
    return lab;
}
