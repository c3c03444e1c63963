#include "cli/request.h"

#include "core/error.h"
#include "core/i18n.h"
#include "core/marks.h"
#include "core/samples.h"

static const LabSetting event_setting = {
    .key = "event",
    .help = N_("The chance and frequency of a result or a range: 7, 7..9, 10.., ..3 or a label"),
    .type = &(const LabSettingType){.placeholder = "A..B"},
};

static gboolean check_together(const LabRequest *request, GError **error)
{
    if (request->each && request->format == LAB_FORMAT_JSON)
        return lab_refuse(error, _("--each writes text or CSV, not JSON."));
    if (request->each && request->samples > 0)
        return lab_refuse(error, _("--each and --samples cannot be used together."));
    return request->samples == 0 || lab_samples_check(request->samples, request->trials, error);
}

gboolean lab_check_real_view(LabView view, GError **error)
{
    return view == LAB_VIEW_COUNTS || view == LAB_VIEW_TREND ||
           lab_refuse(error, _("For real results, --view is counts or trend."));
}

static gboolean check_observed(const LabRequest *request, const LabOptions *options,
                               const LabSetting *trials, GError **error)
{
    const LabSetting *const simulating[] = {trials, &lab_seed_setting, &lab_threads_setting,
                                            &lab_samples_setting};
    const char *stray = request->each ? "each" : NULL;
    if (!request->observed)
        return TRUE;
    for (guint i = 0; i < G_N_ELEMENTS(simulating); i++)
        stray = lab_options_typed(options, simulating[i]) ? simulating[i]->key : stray;
    if (stray)
        return lab_refuse(
            error, _("--%s is for simulated trials, and does not go with --observed."), stray);

    if (!lab_check_real_view(request->view, error))
        return FALSE;

    for (char **path = request->observed; *path; path++)
        if (g_strv_contains((const char *const *)path + 1, *path)) {
            g_autofree char *name = g_filename_display_name(*path);
            return lab_refuse(
                error, _("--observed: “%s” is given twice, and would be counted twice."), name);
        }
    return TRUE;
}

static gboolean read_event(LabRequest *request, const char *text, GError **error)
{
    if (!text || lab_event_parse(request->model, text, &request->event, error))
        return TRUE;
    g_prefix_error(error, "--event: ");
    return FALSE;
}

static LabText spell_for_typing(gint64 whole)
{
    g_auto(LabPlainMarks) plain G_GNUC_UNUSED = lab_plain_marks();
    return lab_format_whole(whole);
}

gboolean lab_request_parse(LabRequest *request, const LabExperiment *experiment, char **arguments,
                           GError **error)
{
    g_autoptr(LabSettings) settings = lab_settings_new(experiment->settings);
    g_autoptr(LabOptions) options = lab_options_new(_(experiment->question));
    gint64 trials = (gint64)experiment->default_trials, seed = lab_fresh_seed(), threads = 0,
           samples = 0;
    const LabText default_trials = spell_for_typing(trials);
    LabSetting trials_setting = lab_trials_setting;
    trials_setting.initial = default_trials.text;

    lab_options_add_table(options, experiment->settings);
    lab_options_add(options, &trials_setting);
    lab_options_add(options, &lab_seed_setting);
    lab_options_add(options, &lab_threads_setting);
    lab_options_add(options, &lab_format_setting);
    lab_options_add(options, &event_setting);
    lab_options_add(options, &lab_samples_setting);
    lab_options_add(options, &lab_figure_setting);
    lab_options_add(options, &lab_view_setting);
    if (experiment->exact_if_fair)
        lab_options_add_flag(options, "against-fair",
                             _("Judge the results against the fair version"),
                             &request->against_fair);
    lab_options_add_flag(options, "each", _("List every trial, in text or CSV"), &request->each);
    lab_options_add_repeated(options, "observed", N_("FILE"),
                             _("Real results in place of simulated ones; repeat it to pool files"),
                             &request->observed);
    if (!lab_options_parse(options, arguments, error) ||
        !lab_figure_check_path(lab_options_typed(options, &lab_figure_setting), error) ||
        !lab_options_read_format(options, &request->format, error) ||
        !lab_options_read_whole(options, &trials_setting, &trials, error) ||
        !lab_options_read_whole(options, &lab_seed_setting, &seed, error) ||
        !lab_options_read_whole(options, &lab_threads_setting, &threads, error) ||
        !lab_options_read_whole(options, &lab_samples_setting, &samples, error) ||
        !lab_options_read_table(options, settings, error))
        return FALSE;

    request->trials = (guint64)trials;
    request->seed = (guint32)seed;
    request->fresh_seed = !lab_options_typed(options, &lab_seed_setting);
    request->threads = (guint)threads;
    request->samples = (guint)samples;
    request->figure = g_strdup(lab_options_typed(options, &lab_figure_setting));
    request->model = lab_model_new(experiment, settings, error);
    return request->model && check_together(request, error) &&
           lab_options_read_view(options, request->model, samples > 0, &request->view, error) &&
           check_observed(request, options, &trials_setting, error) &&
           read_event(request, lab_options_typed(options, &event_setting), error);
}

void lab_request_clear(LabRequest *request)
{
    g_clear_pointer(&request->model, lab_model_unref);
    g_clear_pointer(&request->figure, g_free);
    g_clear_pointer(&request->observed, g_strfreev);
    g_clear_pointer(&request->groups, g_ptr_array_unref);
}
