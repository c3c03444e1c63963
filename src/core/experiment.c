#include "core/experiment.h"

#include "core/i18n.h"
#include "core/tally.h"

#include <string.h>

static LabModel *new_model(const LabExperiment *experiment, const LabSettings *settings,
                           gboolean is_secret, GError **error)
{
    g_autoptr(LabModel) model = g_atomic_rc_box_alloc0(experiment->model_size);
    model->experiment = experiment;
    model->settings = lab_settings_copy(settings);
    model->is_secret = is_secret;
    if (!experiment->prepare(model, error))
        return NULL;
    g_assert(model->n_outcomes > 0 && model->block_trials > 0 &&
             model->record_size >= sizeof(LabRecord));
    if (is_secret) {
        model->true_description = model->description;
        model->description = experiment->mystery->describe(model);
    }
    return g_steal_pointer(&model);
}

LabModel *lab_model_new(const LabExperiment *experiment, const LabSettings *settings,
                        GError **error)
{
    return new_model(experiment, settings, FALSE, error);
}

LabModel *lab_model_new_secret(const LabExperiment *experiment, const LabSettings *settings,
                               GError **error)
{
    return new_model(experiment, settings, TRUE, error);
}

void lab_model_reveal(LabModel *model)
{
    if (!model->is_secret)
        return;
    g_free(model->description);
    model->description = g_steal_pointer(&model->true_description);
    model->is_secret = FALSE;
}

LabModel *lab_model_ref(LabModel *model)
{
    return g_atomic_rc_box_acquire(model);
}

static void clear_model(gpointer data)
{
    LabModel *model = data;
    if (model->experiment->clear)
        model->experiment->clear(model);
    lab_settings_free(model->settings);
    g_free(model->description);
    g_free(model->true_description);
    g_free(model->values);
}

void lab_model_unref(LabModel *model)
{
    g_atomic_rc_box_release_full(model, clear_model);
}

void lab_model_set_outcomes(LabModel *model, gint64 lowest, gint64 highest)
{
    lab_model_set_spaced_outcomes(model, lowest, highest, 1);
}

void lab_model_set_spaced_outcomes(LabModel *model, gint64 lowest, gint64 highest, gint64 step)
{
    model->n_outcomes = (guint)((highest - lowest) / step + 1);
    model->values = g_new(gint64, model->n_outcomes);
    for (guint i = 0; i < model->n_outcomes; i++)
        model->values[i] = lowest + i * step;
}

void lab_model_set_two_outcomes(LabModel *model, const char *const names[2])
{
    lab_model_set_outcomes(model, 0, 1);
    model->names = names;
    model->n_named = 2;
}

void lab_model_ask_about(LabModel *model, gint64 lowest, gint64 highest)
{
    for (guint i = 0; i < model->n_outcomes; i++) {
        model->asked_first += model->values[i] < lowest;
        model->asked_end += model->values[i] <= highest;
    }
}

const char *lab_model_name(const LabModel *model, guint outcome)
{
    if (outcome >= model->n_named)
        return NULL;
    return model->names_are_typed ? model->shown_names[outcome] : _(model->names[outcome]);
}

static gboolean is_tail(const LabModel *model, guint outcome)
{
    return model->is_open_ended && outcome == model->n_outcomes - 1;
}

LabText lab_model_label(const LabModel *model, guint outcome)
{
    const char *name = lab_model_name(model, outcome);
    if (is_tail(model, outcome))
        return lab_text(_("%s or more"), lab_format_whole(model->values[outcome]).text);
    return name ? lab_text("%s", name) : lab_format_whole(model->values[outcome]);
}

char *lab_model_file_label(const LabModel *model, guint outcome)
{
    return outcome < model->n_named
               ? g_strdup(model->names[outcome])
               : g_strdup_printf("%" G_GINT64_FORMAT "%s", model->values[outcome],
                                 is_tail(model, outcome) ? " or more" : "");
}

void lab_slice_take(const LabModel *model, const LabSlice *slice, const guint16 *outcomes,
                    guint batch)
{
    const guint count = lab_slice_length(slice, batch);

    lab_count_outcomes(outcomes + slice->first, count, model->n_outcomes, slice->counts);
    if (slice->outcomes)
        memcpy(slice->outcomes, outcomes + slice->first, count * sizeof *outcomes);
}
