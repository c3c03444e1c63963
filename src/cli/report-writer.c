#include "cli/report-writer.h"

#include <math.h>

static json_t *number_or_null(double number)
{
    return isfinite(number) ? json_real(number) : json_null();
}

static json_t *settings_json(const LabSettings *settings)
{
    json_t *object = json_object();
    for (guint i = 0; i < settings->length; i++) {
        const LabValue *value = &settings->values[i];
        json_t *json = !settings->table[i].type->is_number ? json_string(value->text)
                       : value->ratio.denominator == 1
                           ? json_integer((json_int_t)value->ratio.numerator)
                           : json_real(lab_ratio_to_double(value->ratio));
        json_object_set_new(object, settings->table[i].key, json);
    }
    return object;
}

static json_t *outcomes_json(const LabReport *report)
{
    json_t *array = json_array();
    for (guint i = 0; i < report->tally->n_outcomes; i++) {
        const LabChance *chance = &report->law->chances[i];
        json_array_append_new(
            array,
            json_pack("{sI ss sI sf ss ss?}", "value", (json_int_t)report->model->values[i],
                      "label", lab_model_file_label(report->model, i).text, "count",
                      (json_int_t)report->tally->counts[i], "probability", chance->probability,
                      "decimal", lab_chance_decimal(chance).text, "fraction", chance->fraction));
    }
    return array;
}

static json_t *statistic_json(const LabStatistic *statistic)
{
    return json_pack("{so so so so}", "observed", number_or_null(statistic->observed), "expected",
                     number_or_null(statistic->expected), "low", number_or_null(statistic->low),
                     "high", number_or_null(statistic->high));
}

static json_t *report_json(const LabReport *report)
{
    const LabExperiment *experiment = report->model->experiment;
    json_t *statistics = json_pack("{so so}", "mean", statistic_json(&report->mean), "sd",
                                   statistic_json(&report->deviation));
    if (experiment->estimate_key)
        json_object_set_new(statistics, experiment->estimate_key,
                            statistic_json(&report->estimate));
    json_t *fit = !report->fit.exists ? json_null()
                                      : json_pack("{so si so}", "chi_square",
                                                  number_or_null(report->fit.chi_square), "degrees",
                                                  (int)report->fit.degrees, "p_value",
                                                  number_or_null(report->fit.p_value));

    return json_pack("{ss sI sI so so so so}", "experiment", experiment->id, "seed",
                     (json_int_t)report->seed, "trials", (json_int_t)report->tally->trials,
                     "settings", settings_json(report->model->settings), "outcomes",
                     outcomes_json(report), "statistics", statistics, "fit", fit);
}

static void append_csv(GString *text, const LabReport *report)
{
    const LabTally *tally = report->tally;
    g_string_append(text, "value,label,count,frequency,probability,fraction\n");
    for (guint i = 0; i < tally->n_outcomes; i++) {
        const LabChance *chance = &report->law->chances[i];
        char frequency[G_ASCII_DTOSTR_BUF_SIZE] = "";
        if (tally->trials > 0)
            g_ascii_formatd(frequency, sizeof frequency, "%.12g",
                            (double)tally->counts[i] / (double)tally->trials);
        g_string_append_printf(
            text, "%" G_GINT64_FORMAT ",%s,%" G_GUINT64_FORMAT ",%s,%s,%s\n",
            report->model->values[i], lab_model_file_label(report->model, i).text, tally->counts[i],
            frequency, lab_chance_decimal(chance).text, chance->fraction ? chance->fraction : "");
    }
}

void lab_write_report(const LabReport *report, LabFormat format)
{
    g_autoptr(GString) text = g_string_new(NULL);
    if (format == LAB_FORMAT_JSON)
        lab_write_json(report_json(report));
    else if (format == LAB_FORMAT_CSV)
        append_csv(text, report);
    else
        lab_append_report_text(text, report);
    lab_write(text);
}
