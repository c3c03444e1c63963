#include "cli/observed-files.h"
#include "cli/report-writer.h"
#include "cli/request.h"
#include "cli/samples-writer.h"
#include "core/error.h"
#include "core/i18n.h"
#include "core/runner.h"
#include "core/trial-list.h"
#include "core/verdict.h"

#include <stdio.h>
#include <unistd.h>

enum {
    POLL_MICROSECONDS = 5000,
    POLLS_BETWEEN_NEWS = 40,
    POLLS_BEFORE_NEWS = 200,
};

static gboolean is_time_for_news(guint polls)
{
    return polls >= POLLS_BEFORE_NEWS && polls % POLLS_BETWEEN_NEWS == 0;
}

/* A share of 1 takes the line away again. */
static void show_progress(guint polls, double share)
{
    if (polls < POLLS_BEFORE_NEWS || !isatty(STDERR_FILENO))
        return;
    fputs("\r\033[K", stderr);
    if (share < 1)
        fprintf(stderr, _("%s%% done. Ctrl+C stops and prints the results so far."),
                lab_format_fixed(100 * share, 2).text);
}

static LabTally *run_at_full_speed(const LabRequest *request, LabHistory *history)
{
    g_autoptr(LabTally) empty = lab_tally_new(request->model->n_outcomes);
    LabRunner *runner = lab_runner_start(request->model, request->seed, empty, request->trials,
                                         request->threads, history);
    guint polls = 0;
    while (!lab_runner_wait(runner, POLL_MICROSECONDS) && !lab_interrupted()) {
        g_autoptr(LabTally) so_far = is_time_for_news(++polls) ? lab_runner_snapshot(runner) : NULL;
        if (so_far)
            show_progress(polls, (double)so_far->trials / (double)request->trials);
    }
    show_progress(polls, 1);
    return lab_runner_finish(runner);
}

static LabTally *run_and_list(const LabRequest *request, LabHistory *history)
{
    g_autoptr(LabTrialList) list = lab_trial_list_new(
        request->model, request->seed, request->trials, request->format == LAB_FORMAT_CSV, history);
    g_autoptr(GString) text = g_string_new(NULL);
    while (!lab_interrupted() && lab_trial_list_append(list, text))
        if (!lab_write(text))
            break;
    return lab_tally_copy(lab_trial_list_tally(list));
}

static LabLaw *law_to_judge_by(const LabRequest *request, LabLaw *own)
{
    const LabModel *model = request->model;
    return request->against_fair ? model->experiment->exact_if_fair(model) : lab_law_ref(own);
}

static LabReport *report_on(const LabRequest *request, const LabTally *tally)
{
    LabModel *model = request->model;
    g_autoptr(LabLaw) law = model->experiment->exact(model);
    LabReport *report = lab_report_new(model, law, tally, request->seed);
    report->event = request->event;
    if (request->against_fair) {
        g_autoptr(LabLaw) fair = law_to_judge_by(request, law);
        lab_report_judge_against_fair(report, fair);
    }
    return report;
}

static int exit_status(guint64 done, guint64 wanted)
{
    if (done == wanted || !lab_interrupted())
        return LAB_EXIT_DONE;
    lab_say(_("Stopped after %s of %s trials."), lab_format_whole((gint64)done).text,
            lab_format_whole((gint64)wanted).text);
    return LAB_EXIT_INTERRUPTED;
}

/* CSV has no column for these, so they are said beside it. */
static void say_what_csv_leaves_out(const LabReport *report)
{
    g_autofree char *event =
        report->event.chosen ? lab_report_describe_event(report, report->event, "; ") : NULL;
    g_autofree char *verdict = report->against_fair ? lab_verdict(report) : NULL;
    if (event)
        lab_say("%s", event);
    if (verdict)
        lab_say("%s", verdict);
}

static int do_run(const LabRequest *request, GError **error)
{
    const gboolean csv = request->format == LAB_FORMAT_CSV;
    const gboolean listed = request->each || (request->format == LAB_FORMAT_TEXT &&
                                              request->trials <= LAB_LISTED_TRIALS);
    g_autoptr(LabHistory) history = request->view == LAB_VIEW_TREND ? lab_history_new() : NULL;
    g_autoptr(LabTally) tally = (listed ? run_and_list : run_at_full_speed)(request, history);
    const gboolean has_table = !csv || !listed;
    /* A bare list of trials has no use for the exact law, which can take seconds. */
    if (has_table || request->event.chosen || request->against_fair || request->figure) {
        g_autoptr(LabReport) report = report_on(request, tally);
        report->history = g_steal_pointer(&history);
        if (has_table)
            lab_write_report(report, request->format);
        if (csv)
            say_what_csv_leaves_out(report);
        if (request->figure &&
            !lab_write_report_figure(report, request->view, request->figure, error))
            return LAB_EXIT_FILE;
    }
    return exit_status(tally->trials, request->trials);
}

static int judge_observed(const LabRequest *request, GError **error)
{
    LabModel *model = request->model;
    g_autoptr(LabLaw) law = model->experiment->exact(model);
    g_autoptr(LabLaw) judged = law_to_judge_by(request, law);
    g_autoptr(LabGroups) groups =
        request->groups ? g_ptr_array_ref(request->groups)
                        : lab_read_observed_files(request->observed, model, judged, error);
    if (!groups)
        return LAB_EXIT_FILE;

    g_autoptr(LabReport) report = lab_report_new_real(model, law, groups);
    report->event = request->event;
    if (request->against_fair)
        lab_report_judge_against_fair(report, judged);
    if (request->format == LAB_FORMAT_TEXT)
        printf("%s\n%s\n\n", model->description, _("Real results"));
    lab_write_report(report, request->format);
    if (request->format == LAB_FORMAT_CSV)
        say_what_csv_leaves_out(report);
    return request->figure &&
                   !lab_write_report_figure(report, request->view, request->figure, error)
               ? LAB_EXIT_FILE
               : LAB_EXIT_DONE;
}

static int take_samples(const LabRequest *request, GError **error)
{
    g_autoptr(LabTally) empty = lab_tally_new(request->model->n_outcomes);
    g_autoptr(LabReport) report = report_on(request, empty);
    LabSampler *sampler = lab_sampler_start(report, request->seed, request->samples,
                                            request->trials, request->threads);
    guint polls = 0;
    for (; lab_sampler_progress(sampler) < 1 && !lab_interrupted(); g_usleep(POLL_MICROSECONDS))
        if (is_time_for_news(++polls))
            show_progress(polls, lab_sampler_progress(sampler));
    show_progress(polls, 1);

    g_autoptr(LabSamples) samples = lab_sampler_finish(sampler);
    lab_write_samples(samples, request->format);
    const int status =
        exit_status(samples->count * request->trials, request->samples * request->trials);
    if (request->figure &&
        !lab_write_samples_figure(g_steal_pointer(&samples), request->figure, error))
        return LAB_EXIT_FILE;
    return status;
}

int lab_carry_out(const LabRequest *request, GError **error)
{
    if (request->against_fair && request->model->lacks_fair_outcomes) {
        lab_refuse(error, _("The fair version can give results that these settings cannot, so the "
                            "two cannot be compared."));
        return LAB_EXIT_USAGE;
    }
    if (request->observed || request->groups)
        return judge_observed(request, error);

    lab_catch_interrupt(FALSE);
    if (request->format == LAB_FORMAT_TEXT)
        lab_write_heading(request->model, request->seed, request->trials);
    else if (request->format == LAB_FORMAT_CSV && request->fresh_seed && request->trials > 0)
        lab_say_seed(request->seed);

    return request->samples > 0 ? take_samples(request, error) : do_run(request, error);
}

int lab_experiment_command(const LabExperiment *experiment, char **arguments, GError **error)
{
    g_auto(LabRequest) request = {0};

    return lab_request_parse(&request, experiment, arguments, error)
               ? lab_carry_out(&request, error)
               : LAB_EXIT_USAGE;
}
