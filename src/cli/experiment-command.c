#include "cli/report-writer.h"
#include "cli/request.h"
#include "core/cursor.h"
#include "core/i18n.h"
#include "core/runner.h"
#include "core/summary.h"

#include <stdio.h>
#include <unistd.h>

enum {
    POLL_MICROSECONDS = 50000,
    POLLS_BEFORE_PROGRESS = 20,
    LISTED_BYTES = 1 << 19, /* of records at a time */
};

static void show_progress(LabRunner *runner, guint64 trials)
{
    g_autoptr(LabTally) so_far = lab_runner_snapshot(runner);
    fputs("\r\033[K", stderr);
    fprintf(stderr, _("%s done. Ctrl+C stops and prints the results so far."),
            lab_format_share(so_far->trials, trials).text);
}

static LabTally *run_at_full_speed(const LabRequest *request)
{
    g_autoptr(LabTally) empty = lab_tally_new(request->model->n_outcomes);
    LabRunner *runner =
        lab_runner_start(request->model, request->seed, empty, request->trials, request->threads);
    gboolean shown = FALSE;
    for (guint polls = 1; !lab_runner_wait(runner, POLL_MICROSECONDS) && !lab_interrupted();
         polls++) {
        if (polls >= POLLS_BEFORE_PROGRESS && polls % 4 == 0 && isatty(STDERR_FILENO)) {
            show_progress(runner, request->trials);
            shown = TRUE;
        }
    }
    if (shown)
        fputs("\r\033[K", stderr);
    return lab_runner_finish(runner);
}

static void append_csv_trial(GString *text, const LabModel *model, const LabRecord *record)
{
    lab_append_whole(text, (gint64)record->trial + 1);
    g_string_append_c(text, ',');
    lab_append_whole(text, model->values[record->outcome]);
    g_string_append_c(text, ',');
    model->experiment->append_detail(model, record, text);
}

static LabTally *run_and_list(const LabRequest *request)
{
    const LabModel *model = request->model;
    const char *title = _(model->experiment->trial_title);
    g_autoptr(LabRecords) records = lab_records_new(model->record_size);
    g_autoptr(GString) text = g_string_new(NULL);
    LabTally *tally = lab_tally_new(model->n_outcomes);
    LabCursor cursor;

    if (request->format == LAB_FORMAT_CSV)
        g_string_printf(text, "trial,value,%s\n", model->experiment->detail_columns);
    lab_cursor_seek(&cursor, model, request->seed, 0);
    while (lab_write(text) && tally->trials < request->trials && !lab_interrupted()) {
        g_array_set_size(records, 0);
        lab_cursor_run(&cursor, model,
                       MIN(LISTED_BYTES / model->record_size, request->trials - tally->trials),
                       tally, records);
        for (guint i = 0; i < records->len; i++) {
            if (request->format == LAB_FORMAT_CSV)
                append_csv_trial(text, model, lab_records_at(records, i));
            else
                lab_append_trial(text, title, model, lab_records_at(records, i));
            g_string_append_c(text, '\n');
        }
    }
    return tally;
}

int lab_experiment_command(const LabExperiment *experiment, char **arguments, GError **error)
{
    g_auto(LabRequest) request = {0};
    if (!lab_request_parse(&request, experiment, arguments, error))
        return LAB_EXIT_USAGE;

    lab_catch_interrupt(FALSE);
    const gboolean text = request.format == LAB_FORMAT_TEXT;
    if (text)
        lab_write_heading(request.model, request.seed, request.trials);
    else if (request.format == LAB_FORMAT_CSV && request.fresh_seed && request.trials > 0)
        lab_say("%s = %u", _("Seed"), request.seed);

    const gboolean listed = request.each || (text && request.trials <= LAB_LISTED_TRIALS);
    g_autoptr(LabTally) tally = listed ? run_and_list(&request) : run_at_full_speed(&request);
    if (text || !listed) {
        g_autoptr(LabLaw) law = experiment->exact(request.model);
        g_autoptr(LabReport) report = lab_report_new(request.model, law, tally, request.seed);
        lab_write_report(report, request.format);
    }
    if (tally->trials == request.trials || !lab_interrupted())
        return LAB_EXIT_DONE;
    lab_say(_("Stopped after %s of %s trials."), lab_format_whole((gint64)tally->trials).text,
            lab_format_whole((gint64)request.trials).text);
    return LAB_EXIT_INTERRUPTED;
}
