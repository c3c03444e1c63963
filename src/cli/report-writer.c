#include "cli/report-writer.h"

#include "core/csv.h"

#include <math.h>

json_t *lab_number_json(double number)
{
    return isfinite(number) ? json_real(number) : json_null();
}

static json_t *value_json(const LabSetting *setting, const LabValue *value)
{
    if (setting->if_blank && lab_value_is_blank(value))
        return json_null();
    if (setting->type == &lab_type_switch)
        return json_boolean(value->whole);
    if (!setting->type->is_number)
        return json_string(value->text);
    return value->ratio.denominator == 1 ? json_integer((json_int_t)value->ratio.numerator)
                                         : json_real(lab_ratio_to_double(value->ratio));
}

static json_t *settings_json(const LabSettings *settings)
{
    json_t *object = json_object();

    for (guint i = 0; i < settings->length; i++)
        if (lab_settings_apply(settings, i))
            json_object_set_new(object, settings->table[i].key,
                                value_json(&settings->table[i], &settings->values[i]));
    return object;
}

json_t *lab_run_json(const LabModel *model, guint32 seed, guint64 trials)
{
    return json_pack("{ss sI sI so}", "experiment", model->experiment->id, "seed", (json_int_t)seed,
                     "trials", (json_int_t)trials, "settings", settings_json(model->settings));
}

static json_t *with_chance(json_t *object, const LabChance *chance)
{
    json_object_update_new(object, json_pack("{sf ss ss?}", "probability", chance->probability,
                                             "decimal", lab_chance_decimal(chance).text, "fraction",
                                             chance->fraction));
    return object;
}

static json_t *outcomes_json(const LabReport *report)
{
    json_t *array = json_array();
    for (guint i = 0; i < report->tally->n_outcomes; i++) {
        if (!lab_report_lists(report, i))
            continue;
        g_autofree char *label = lab_model_file_label(report->model, i);
        json_t *outcome = json_pack("{sI ss sI}", "value", (json_int_t)report->model->values[i],
                                    "label", label, "count", (json_int_t)report->tally->counts[i]);
        json_array_append_new(array, with_chance(outcome, &report->law->chances[i]));
        if (report->against_fair)
            json_object_set_new(outcome, "fair_probability",
                                json_real(report->judged->chances[i].probability));
    }
    return array;
}

static json_t *statistic_json(const LabStatistic *statistic)
{
    return json_pack("{so so so so}", "observed", lab_number_json(statistic->observed), "expected",
                     lab_number_json(statistic->expected), "low", lab_number_json(statistic->low),
                     "high", lab_number_json(statistic->high));
}

static json_t *event_json(const LabReport *report)
{
    const LabGauge gauge = lab_gauge_new(report->model, NULL, report->event);
    const guint64 count = lab_event_count(report->event, report->tally);
    g_auto(LabChance) chance = lab_law_sum(report->law, report->event.first, report->event.end);
    LabStatistic share = lab_gauge_read(&gauge, count, report->tally->trials);
    share.expected = chance.probability;
    json_t *object = statistic_json(&share);
    json_object_set_new(object, "count", json_integer((json_int_t)count));
    return with_chance(object, &chance);
}

static json_t *fit_json(const LabReport *report)
{
    if (!report->fit.exists)
        return json_null();
    return json_pack("{so si so}", "chi_square", lab_number_json(report->fit.chi_square), "degrees",
                     (int)report->fit.degrees, "p_value", lab_number_json(report->fit.p_value));
}

static json_t *groups_json(const LabReport *report)
{
    json_t *array = json_array();
    for (guint i = 0; i < report->groups->len; i++) {
        const LabGroup *group = lab_groups_at(report->groups, i);
        json_t *counts = json_array();
        for (guint outcome = 0; outcome < group->tally->n_outcomes; outcome++)
            if (lab_report_lists(report, outcome))
                json_array_append_new(counts,
                                      json_integer((json_int_t)group->tally->counts[outcome]));
        json_array_append_new(array, json_pack("{ss? sI so}", "name",
                                               *group->name ? group->name : NULL, "trials",
                                               (json_int_t)group->tally->trials, "counts", counts));
    }
    return array;
}

static json_t *report_json(const LabReport *report)
{
    const char *estimate_key = report->model->experiment->estimate_key;
    json_t *statistics = json_pack("{so so}", "mean", statistic_json(&report->mean), "sd",
                                   statistic_json(&report->deviation));
    if (estimate_key)
        json_object_set_new(statistics, estimate_key, statistic_json(&report->estimate));
    if (report->event.chosen)
        json_object_set_new(statistics, "event", event_json(report));

    json_t *object = lab_run_json(report->model, report->seed, report->tally->trials);
    json_object_update_new(object, json_pack("{so so so}", "outcomes", outcomes_json(report),
                                             "statistics", statistics, "fit", fit_json(report)));
    if (lab_report_is_real(report))
        json_object_update_new(object, json_pack("{sn so}", "seed", "groups", groups_json(report)));
    return object;
}

void lab_write_report(const LabReport *report, LabFormat format)
{
    g_autoptr(GString) text = g_string_new(NULL);
    if (format == LAB_FORMAT_JSON)
        lab_write_json(report_json(report));
    else if (format == LAB_FORMAT_CSV)
        lab_csv_append_report(text, report);
    else
        lab_append_report_text(text, report);
    lab_write(text);
}
