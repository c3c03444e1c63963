#include "cli/request.h"

#include "core/error.h"
#include "core/i18n.h"

/* What was typed: these options first, then the experiment's own settings. */
enum {
    TRIALS,
    SEED,
    THREADS,
    OWN
};

static const LabSetting *setting_at(const LabSettings *settings, guint index)
{
    static const LabSetting *const shared[] = {[TRIALS] = &lab_trials_setting,
                                               [SEED] = &lab_seed_setting,
                                               [THREADS] = &lab_threads_setting};
    return index < OWN ? shared[index] : &settings->table[index - OWN];
}

static char *help_for(const LabSetting *setting, const char *initial)
{
    return initial ? g_strdup_printf(_("%s (default: %s)"), _(setting->help), initial)
                   : g_strdup(_(setting->help));
}

static gboolean collect(LabRequest *request, const LabExperiment *experiment,
                        const LabSettings *settings, char **arguments, char **typed, GError **error)
{
    g_autoptr(GArray) entries = g_array_new(TRUE, TRUE, sizeof(GOptionEntry));
    g_autoptr(GPtrArray) helps = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GString) summary = g_string_new(_(experiment->question));
    const LabText default_trials = lab_format_whole((gint64)experiment->default_trials);
    const char *operand_name = NULL;
    char *no_operand = NULL, **operand = &no_operand;

    for (guint listed = 0; listed < OWN + settings->length; listed++) {
        const guint i =
            (listed + OWN) % (OWN + settings->length); /* its own settings head the help */
        const LabSetting *setting = setting_at(settings, i);
        char *help = help_for(setting, i == TRIALS ? default_trials.text : setting->initial);
        g_ptr_array_add(helps, help);
        if (setting->positional) {
            operand_name = setting->type->placeholder;
            operand = &typed[i];
            g_string_append_printf(summary, "\n\n%s: %s", operand_name, help);
        } else {
            const GOptionEntry entry = lab_text_option(setting->key, i == TRIALS ? 'n' : 0,
                                                       &typed[i], help, setting->type->placeholder);
            g_array_append_val(entries, entry);
        }
    }
    const GOptionEntry each = {"each",
                               0,
                               G_OPTION_FLAG_NONE,
                               G_OPTION_ARG_NONE,
                               &request->each,
                               _("List every trial, in text or CSV"),
                               NULL};
    g_array_append_val(entries, each);
    return lab_parse_options(arguments, summary->str, (GOptionEntry *)entries->data, operand_name,
                             operand, &request->format, error);
}

static gboolean apply(LabRequest *request, const LabExperiment *experiment, LabSettings *settings,
                      char **typed, GError **error)
{
    gint64 values[OWN] = {[TRIALS] = (gint64)experiment->default_trials, [SEED] = lab_fresh_seed()};
    for (guint i = 0; i < OWN; i++)
        if (!lab_parse_whole_option(setting_at(settings, i), typed[i], &values[i], error))
            return FALSE;
    for (guint i = 0; i < settings->length; i++) {
        if (typed[OWN + i] && !lab_settings_set(settings, i, typed[OWN + i], error)) {
            if (!settings->table[i].positional)
                g_prefix_error(error, "--%s: ", settings->table[i].key);
            return FALSE;
        }
    }
    if (request->each && request->format == LAB_FORMAT_JSON)
        return lab_refuse(error, _("--each writes text or CSV, not JSON."));

    request->trials = (guint64)values[TRIALS];
    request->seed = (guint32)values[SEED];
    request->fresh_seed = !typed[SEED];
    request->threads = (guint)values[THREADS];
    request->model = lab_model_new(experiment, settings, error);
    return request->model != NULL;
}

gboolean lab_request_parse(LabRequest *request, const LabExperiment *experiment, char **arguments,
                           GError **error)
{
    g_autoptr(LabSettings) settings = lab_settings_new(experiment->settings);
    g_autoptr(GPtrArray) typed = g_ptr_array_new_with_free_func(g_free);
    g_ptr_array_set_size(typed, (int)(OWN + settings->length));
    return collect(request, experiment, settings, arguments, (char **)typed->pdata, error) &&
           apply(request, experiment, settings, (char **)typed->pdata, error);
}

void lab_request_clear(LabRequest *request)
{
    g_clear_pointer(&request->model, lab_model_unref);
}
