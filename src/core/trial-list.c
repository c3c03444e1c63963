#include "core/trial-list.h"

#include "core/cursor.h"
#include "core/error.h"
#include "core/i18n.h"
#include "core/summary.h"

enum {
    PIECE_BYTES = 1 << 19, /* of records at a time */
    MOST_SAVED_TRIALS = 10000000,
    MOST_SAVED_MEGABYTES = 1000,
    MEASURED_TRIALS = 20,
};

struct LabTrialList {
    LabModel *model;
    guint64 trials;
    gboolean csv;
    gboolean begun;
    LabCursor cursor;
    LabRecords *records;
    LabTally *tally;
    LabHistory *history;
};

LabTrialList *lab_trial_list_new(LabModel *model, guint32 seed, guint64 trials, gboolean csv,
                                 LabHistory *history)
{
    LabTrialList *list = g_new(LabTrialList, 1);
    *list = (LabTrialList){.model = lab_model_ref(model),
                           .trials = trials,
                           .csv = csv,
                           .records = lab_records_new(model->record_size),
                           .tally = lab_tally_new(model->n_outcomes),
                           .history = history};
    lab_cursor_seek(&list->cursor, model, seed, 0);
    return list;
}

void lab_trial_list_free(LabTrialList *list)
{
    g_free(list->tally);
    g_array_unref(list->records);
    lab_model_unref(list->model);
    g_free(list);
}

static void append_row(GString *text, const LabModel *model, const LabRecord *record)
{
    lab_append_whole(text, (gint64)record->trial + 1);
    g_string_append_c(text, ',');
    lab_append_whole(text, model->values[record->outcome]);
    g_string_append_c(text, ',');
    model->experiment->append_detail(model, record, text);
}

static void play_piece(LabTrialList *list)
{
    const LabModel *model = list->model;
    const guint64 done = list->tally->trials;
    const guint64 checkpoint =
        list->history ? lab_history_next(model->n_outcomes, done) : G_MAXUINT64;

    g_array_set_size(list->records, 0);
    lab_cursor_run(&list->cursor, model,
                   MIN(PIECE_BYTES / model->record_size, MIN(list->trials, checkpoint) - done),
                   list->tally, list->records);
    if (list->tally->trials == checkpoint)
        g_ptr_array_add(list->history, lab_tally_copy(list->tally));
}

gboolean lab_trial_list_append(LabTrialList *list, GString *text)
{
    const LabModel *model = list->model;
    if (list->csv && !list->begun) {
        list->begun = TRUE;
        g_string_append_printf(text, "trial,value,%s\n", model->experiment->detail_columns);
        return TRUE;
    }
    if (list->tally->trials == list->trials)
        return FALSE;

    const char *title = _(model->experiment->trial_title);
    play_piece(list);
    for (guint i = 0; i < list->records->len; i++) {
        if (list->csv)
            append_row(text, model, lab_records_at(list->records, i));
        else
            lab_append_trial(text, title, model, lab_records_at(list->records, i));
        g_string_append_c(text, '\n');
    }
    return TRUE;
}

const LabTally *lab_trial_list_tally(const LabTrialList *list)
{
    return list->tally;
}

/* From the last rows, whose numbers are the longest. */
static double estimate_megabytes(const LabModel *model, guint32 seed, guint64 trials)
{
    const guint measured = (guint)MIN(trials, MEASURED_TRIALS);
    g_autoptr(LabRecords) records = lab_records_new(model->record_size);
    g_autoptr(GString) text = g_string_new(NULL);
    LabCursor cursor;

    lab_cursor_seek(&cursor, model, seed, trials - measured);
    lab_cursor_run(&cursor, model, measured, NULL, records);
    for (guint i = 0; i < measured; i++)
        append_row(text, model, lab_records_at(records, i));
    return (double)(text->len + measured) / MAX(measured, 1) * (double)trials / 1e6;
}

gboolean lab_trial_list_check(LabModel *model, guint32 seed, guint64 trials, GError **error)
{
    if (trials > MOST_SAVED_TRIALS)
        return lab_refuse(error,
                          _("A file holds at most %s trials, and this run has %s. Save the table "
                            "instead, or do a shorter run."),
                          lab_format_whole(MOST_SAVED_TRIALS).text,
                          lab_format_whole((gint64)trials).text);

    const double megabytes = estimate_megabytes(model, seed, trials);
    return megabytes <= MOST_SAVED_MEGABYTES ||
           lab_refuse(error,
                      _("A file holds at most %s MB, and these trials would take about %s MB. Save "
                        "the table instead, or do a shorter run."),
                      lab_format_whole(MOST_SAVED_MEGABYTES).text,
                      lab_format_whole((gint64)megabytes + 1).text);
}
