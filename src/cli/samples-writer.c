#include "cli/samples-writer.h"

#include "cli/report-writer.h"
#include "core/csv.h"
#include "core/i18n.h"

#include <math.h>

/* An end or an estimate that does not exist is infinite. */
typedef struct {
    double estimate;
    LabInterval interval;
    gboolean missed;
} Row;

/* Intervals are slow, and many samples share a sum. */
static const Row *row_of(const LabSamples *samples, guint index, GHashTable *known)
{
    Row *row = g_hash_table_lookup(known, &samples->sums[index]);
    if (!row) {
        const guint64 sum = samples->sums[index];
        row = g_new(Row, 1);
        *row = (Row){lab_gauge_value(&samples->gauge, (double)sum / (double)samples->size),
                     lab_gauge_interval(&samples->gauge, sum, samples->size),
                     lab_samples_miss(samples, sum)};
        g_hash_table_insert(known, &samples->sums[index], row);
    }
    return row;
}

static LabText for_people(const LabSamples *samples, const Row *row, double value)
{
    const double width = row->interval.high - row->interval.low;
    return isfinite(value)
               ? lab_gauge_format(&samples->gauge, value, isfinite(width) ? width / 10 : 0)
               : (LabText){"–"};
}

static void append_text(GString *text, const LabSamples *samples, GHashTable *known)
{
    g_autofree char *title = lab_gauge_title(&samples->gauge);
    g_autofree char *event = samples->gauge.event.chosen
                                 ? lab_event_describe(samples->model, samples->gauge.event)
                                 : NULL;
    g_autofree char *summary = lab_samples_describe(samples);
    g_autoptr(GPtrArray) cells = g_ptr_array_new_with_free_func(g_free);
    /* xgettext:no-c-format */
    const char *interval = _("95% interval");
    const char *const titles[] = {_("Sample"), title, _("Low"), _("High"), interval};

    for (guint column = 0; column < G_N_ELEMENTS(titles); column++)
        g_ptr_array_add(cells, g_strdup(titles[column]));
    for (guint i = 0; i < samples->count; i++) {
        const Row *row = row_of(samples, i, known);
        const LabText line[] = {lab_format_whole(i + 1), for_people(samples, row, row->estimate),
                                for_people(samples, row, row->interval.low),
                                for_people(samples, row, row->interval.high),
                                lab_text("%s", row->missed ? _("misses") : _("holds"))};
        for (guint column = 0; column < G_N_ELEMENTS(line); column++)
            g_ptr_array_add(cells, g_strdup(line[column].text));
    }
    if (event)
        g_string_append_printf(text, "%s\n\n", event);
    lab_append_aligned(text, cells, G_N_ELEMENTS(titles));
    g_string_append_printf(text, "\n%s\n", summary);
}

static void append_csv(GString *text, const LabSamples *samples, GHashTable *known)
{
    g_string_append(text, "sample,estimate,low,high,covers\n");
    for (guint i = 0; i < samples->count; i++) {
        const Row *row = row_of(samples, i, known);
        g_string_append_printf(text, "%u,%s,%s,%s,%d\n", i + 1, lab_csv_number(row->estimate).text,
                               lab_csv_number(row->interval.low).text,
                               lab_csv_number(row->interval.high).text, !row->missed);
    }
}

static json_t *samples_json(const LabSamples *samples, GHashTable *known)
{
    json_t *object = lab_run_json(samples->model, samples->seed, samples->size);
    json_t *rows = json_array();
    for (guint i = 0; i < samples->count; i++) {
        const Row *row = row_of(samples, i, known);
        json_array_append_new(rows, json_pack("{si so so so sb}", "sample", (int)i + 1, "estimate",
                                              lab_number_json(row->estimate), "low",
                                              lab_number_json(row->interval.low), "high",
                                              lab_number_json(row->interval.high), "covers",
                                              !row->missed));
    }
    json_object_set_new(object, "expected",
                        lab_number_json(lab_gauge_value(&samples->gauge, samples->truth)));
    json_object_set_new(object, "misses", json_integer(samples->misses));
    json_object_set_new(object, "samples", rows);
    return object;
}

void lab_write_samples(const LabSamples *samples, LabFormat format)
{
    g_autoptr(GHashTable) known = g_hash_table_new_full(g_int64_hash, g_int64_equal, NULL, g_free);
    g_autoptr(GString) text = g_string_new(NULL);
    if (format == LAB_FORMAT_JSON)
        lab_write_json(samples_json(samples, known));
    else
        (format == LAB_FORMAT_CSV ? append_csv : append_text)(text, samples, known);
    lab_write(text);
}
