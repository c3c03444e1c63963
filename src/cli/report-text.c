#include "cli/report-writer.h"

#include "core/i18n.h"
#include "core/summary.h"
#include "core/table.h"
#include "core/verdict.h"

#include <math.h>
#include <stdio.h>

enum {
    COLUMNS = 3,
    LONG_TABLE = 40, /* in a longer one, outcomes that did not come up are left out */
};

void lab_write_heading(const LabModel *model, guint32 seed, guint64 trials)
{
    printf("%s\n", model->description);
    if (trials > 0)
        printf("%s = %u\n\n", _("Seed"), seed);
}

void lab_append_aligned(GString *text, GPtrArray *cells, guint n_columns)
{
    g_autofree int *widths = g_new0(int, n_columns);
    for (guint i = 0; i < cells->len; i++) {
        const int width = lab_text_columns(cells->pdata[i]);
        widths[i % n_columns] = MAX(widths[i % n_columns], width);
    }
    for (guint i = 0; i < cells->len; i++) {
        const char *cell = cells->pdata[i];
        const gboolean last = i % n_columns == n_columns - 1;
        const int padding = last ? 0 : widths[i % n_columns] - lab_text_columns(cell);
        g_string_append_printf(text, "%*s%s%s", padding, "", cell, last ? "\n" : "   ");
    }
}

static void add_row(GPtrArray *cells, gboolean with_amount, const char *outcome, const char *amount,
                    const char *chance)
{
    g_ptr_array_add(cells, g_strdup(outcome));
    if (with_amount)
        g_ptr_array_add(cells, g_strdup(amount));
    g_ptr_array_add(cells, g_strdup(chance));
}

static void append_table(GString *text, const LabReport *report)
{
    const LabTally *tally = report->tally;
    const gboolean has_trials = tally->trials > 0;
    g_autoptr(GPtrArray) cells = g_ptr_array_new_with_free_func(g_free);
    guint left_out = 0;

    add_row(cells, has_trials, report->model->outcome_title,
            lab_report_uses_percent(report) ? _("Percentage") : _("Count"),
            lab_report_chance_title(report));
    for (guint i = 0; i < tally->n_outcomes; i++) {
        const char *name = lab_model_name(report->model, i);

        if (!lab_report_lists(report, i))
            continue;
        if (has_trials && tally->n_outcomes > LONG_TABLE && tally->counts[i] == 0)
            left_out++;
        else
            add_row(cells, has_trials, name ? name : lab_model_label(report->model, i).text,
                    lab_report_amount(report, tally->counts[i], tally->trials).text,
                    lab_chance_describe(&report->judged->chances[i]).text);
    }
    g_string_append_c(text, '\n');
    lab_append_aligned(text, cells, has_trials ? COLUMNS : COLUMNS - 1);
    if (left_out > 0) {
        g_string_append_printf(text,
                               ngettext("%s other outcome did not come up.",
                                        "%s other outcomes did not come up.", left_out),
                               lab_format_whole(left_out).text);
        g_string_append_c(text, '\n');
    }
}

static void append_statistic(GString *text, const LabReport *report, const char *name,
                             const LabStatistic *statistic)
{
    const LabText exact = lab_table_statistic(report, statistic->expected);
    if (isnan(statistic->observed))
        g_string_append_printf(text, _("%s: exact %s"), name, exact.text);
    else
        g_string_append_printf(text, _("%s: observed %s, exact %s"), name,
                               lab_table_statistic(report, statistic->observed).text, exact.text);
    g_string_append_c(text, '\n');
}

static void append_theory(GString *text, const LabReport *report)
{
    append_table(text, report);
    if (report->model->n_named < report->model->n_outcomes) {
        g_string_append_c(text, '\n');
        append_statistic(text, report, _("Mean"), &report->mean);
        append_statistic(text, report, _("Standard deviation"), &report->deviation);
    }
    if (report->event.chosen) {
        g_autofree char *event = lab_report_describe_event(report, report->event, "\n");
        g_string_append_printf(text, "\n%s\n", event);
    }
    if (report->tally->trials > 0) {
        g_autofree char *verdict = lab_verdict(report);
        g_autofree char *figures = lab_verdict_figures(report);
        g_string_append_printf(text, "\n%s\n%s%s", verdict, figures ? figures : "",
                               figures ? "\n" : "");
    }
}

static void append_groups(GString *text, const LabReport *report)
{
    const LabGauge gauge = lab_gauge_new(report->model, report->judged, report->event);
    g_autoptr(GPtrArray) cells = g_ptr_array_new_with_free_func(g_free);
    g_autofree char *title = lab_gauge_title(&gauge);

    add_row(cells, TRUE, _("Group"), _(report->model->experiment->trials_title), title);
    for (guint i = 0; i < report->groups->len; i++) {
        const LabTally *tally = lab_groups_at(report->groups, i)->tally;
        g_autofree char *name = lab_groups_title(report->groups, i);
        add_row(cells, TRUE, name, lab_format_whole((gint64)tally->trials).text,
                lab_gauge_describe(&gauge, tally).text);
    }
    g_string_append_c(text, '\n');
    lab_append_aligned(text, cells, COLUMNS);
}

void lab_append_report_text(GString *text, const LabReport *report)
{
    if (report->tally->trials == 0) {
        append_theory(text, report);
        return;
    }

    /* The totals follow a list of trials directly; with no list, the number of trials leads. */
    g_autoptr(LabSummary) summary = lab_summary_new(report);
    g_autofree char *trials =
        g_strdup_printf("%s = %s\n", _(report->model->experiment->trials_title),
                        lab_format_whole((gint64)report->tally->trials).text);
    const gboolean listed =
        report->tally->trials <= LAB_LISTED_TRIALS && !lab_report_is_real(report);
    g_string_append(text, listed ? "" : trials);
    for (guint i = 0; i < summary->n_facts; i++)
        g_string_append_printf(text, "%s = %s\n", summary->facts[i].name,
                               summary->facts[i].value.text);
    g_string_append(text, listed ? trials : "");
    if (lab_report_is_real(report) && report->groups->len > 1)
        append_groups(text, report);

    append_theory(text, report);
    g_string_append_printf(text, "\n%s\n%s\n", summary->headline, summary->detail);
}
