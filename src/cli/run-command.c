#include "board/setting.h"
#include "cli/board-writer.h"
#include "cli/request.h"
#include "core/error.h"
#include "core/i18n.h"
#include "core/input.h"
#include "lab/file.h"

const char lab_run_summary[] = N_("Do what a saved lab does, with the same result.");

static const LabSetting path_setting = {
    .key = "file",
    .help = N_("The lab file, or - for standard input"),
    .type = &(const LabSettingType){.placeholder = N_("FILE")},
    .positional = TRUE,
};

static Lab *read_lab(const char *path, GError **error)
{
    g_autofree char *name = NULL;
    g_autoptr(GError) cause = NULL;
    g_autoptr(GInputStream) stream = lab_open_path(path, &name, &cause);

    return stream ? lab_file_read(stream, name, error) : lab_fail_to_read(name, cause, error);
}

static void drop_ball(const Lab *lab, LabFormat format)
{
    const LabValue *values = lab->settings->values;
    const LabBoard *board = lab_value_board(&values[LAB_DROP_FILE]);

    if (values[LAB_DROP_ALL_COLUMNS].whole || lab_value_is_blank(&values[LAB_DROP_COLUMN])) {
        lab_write_all_drops(board, lab_drop_rules(lab), format);
        return;
    }

    g_autoptr(LabDrop) drop =
        lab_drop_new(board, (int)values[LAB_DROP_COLUMN].whole, lab_drop_rules(lab), NULL);
    lab_write_drop(board, drop, format, FALSE);
}

static int run_experiment(const Lab *lab, LabRequest *request, gboolean real, GError **error)
{
    if (!real && lab_groups_trials(lab->groups) > 0)
        lab_say("%s", _("The lab also holds real throws. --real reports on those."));

    lab_model_reveal(lab->model);
    request->model = lab_model_ref(lab->model);
    request->trials = lab->trials;
    request->against_fair = lab->against_fair;
    request->event = lab->event;
    request->groups = real ? g_ptr_array_ref(lab->groups) : NULL;
    return lab_carry_out(request, error);
}

/* Refuses an option that this lab has no use for. */
static gboolean check_options(const Lab *lab, const LabOptions *options, gboolean real,
                              gboolean simulate, GError **error)
{
    if (real && simulate)
        return lab_refuse(error, _("--real and --simulate cannot be used together."));
    if (real && lab_groups_trials(lab->groups) == 0)
        return lab_refuse(error, _("This lab holds no real throws."));
    if (!lab->model && (lab_options_typed(options, &lab_figure_setting) ||
                        lab_options_typed(options, &lab_view_setting)))
        return lab_refuse(error, _("--figure is for the lab of an experiment."));
    if (g_str_equal(lab->page, LAB_PAGE_QUIZ) && lab_options_typed(options, &lab_format_setting))
        return lab_refuse(error, _("A quiz has no --format."));
    return TRUE;
}

int lab_run_command(char **arguments, GError **error)
{
    g_autoptr(LabOptions) options = lab_options_new(_(lab_run_summary));
    g_auto(LabRequest) request = {0};
    gboolean real = FALSE, simulate = FALSE;
    gint64 threads = 0;

    lab_options_add(options, &path_setting);
    lab_options_add(options, &lab_threads_setting);
    lab_options_add(options, &lab_format_setting);
    lab_options_add(options, &lab_figure_setting);
    lab_options_add(options, &lab_view_setting);
    lab_options_add_flag(options, "real", _("Report on the lab's real throws"), &real);
    lab_options_add_flag(options, "simulate",
                         _("Report on its simulated trials, even if they wait for the pupil"),
                         &simulate);
    if (!lab_options_parse(options, arguments, error) ||
        !lab_figure_check_path(lab_options_typed(options, &lab_figure_setting), error) ||
        !lab_options_read_format(options, &request.format, error) ||
        !lab_options_read_whole(options, &lab_threads_setting, &threads, error))
        return LAB_EXIT_USAGE;
    if (!lab_options_typed(options, &path_setting)) {
        lab_refuse(error, _("Name a lab file, as in “chancelab-cli run two-dice.chancelab”."));
        return LAB_EXIT_USAGE;
    }

    g_autoptr(Lab) lab = read_lab(lab_options_typed(options, &path_setting), error);
    if (!lab)
        return LAB_EXIT_FILE;
    if (!check_options(lab, options, real, simulate, error))
        return LAB_EXIT_USAGE;

    request.seed = lab->has_seed ? lab->seed : lab_fresh_seed();
    request.fresh_seed = !lab->has_seed;
    request.threads = (guint)threads;
    request.figure = g_strdup(lab_options_typed(options, &lab_figure_setting));
    if (g_str_equal(lab->page, LAB_PAGE_QUIZ)) {
        if (request.fresh_seed)
            lab_say_seed(request.seed);
        return lab_hold_quiz(lab->settings, request.seed);
    }
    if (!lab->model) {
        drop_ball(lab, request.format);
        return LAB_EXIT_DONE;
    }

    real |= !simulate && lab->waits && lab_groups_trials(lab->groups) > 0;
    if (!lab_options_read_view(options, lab->model, FALSE, &request.view, error) ||
        (real && !lab_check_real_view(request.view, error)))
        return LAB_EXIT_USAGE;
    return run_experiment(lab, &request, real, error);
}
