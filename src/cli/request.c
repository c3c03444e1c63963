#include "cli/request.h"

#include "core/error.h"
#include "core/i18n.h"

gboolean lab_request_parse(LabRequest *request, const LabExperiment *experiment, char **arguments,
                           GError **error)
{
    g_autoptr(LabSettings) settings = lab_settings_new(experiment->settings);
    g_autoptr(LabOptions) options = lab_options_new(_(experiment->question));
    gint64 trials = (gint64)experiment->default_trials, seed = lab_fresh_seed(), threads = 0;
    const LabText default_trials = lab_format_whole(trials);
    LabSetting trials_setting = lab_trials_setting;
    trials_setting.initial = default_trials.text;

    lab_options_add_table(options, experiment->settings);
    lab_options_add(options, &trials_setting);
    lab_options_add(options, &lab_seed_setting);
    lab_options_add(options, &lab_threads_setting);
    lab_options_add(options, &lab_format_setting);
    lab_options_add_flag(options, "each", _("List every trial, in text or CSV"), &request->each);
    if (!lab_options_parse(options, arguments, error) ||
        !lab_options_read_format(options, &request->format, error) ||
        !lab_options_read_whole(options, &trials_setting, &trials, error) ||
        !lab_options_read_whole(options, &lab_seed_setting, &seed, error) ||
        !lab_options_read_whole(options, &lab_threads_setting, &threads, error) ||
        !lab_options_read_table(options, settings, error))
        return FALSE;
    if (request->each && request->format == LAB_FORMAT_JSON)
        return lab_refuse(error, _("--each writes text or CSV, not JSON."));

    request->trials = (guint64)trials;
    request->seed = (guint32)seed;
    request->fresh_seed = !lab_options_typed(options, &lab_seed_setting);
    request->threads = (guint)threads;
    request->model = lab_model_new(experiment, settings, error);
    return request->model != NULL;
}

void lab_request_clear(LabRequest *request)
{
    g_clear_pointer(&request->model, lab_model_unref);
}
