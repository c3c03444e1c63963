#include "core/summary.h"

#include "core/i18n.h"

LabSummary *lab_summary_new(const LabReport *report)
{
    LabSummary *summary = g_new0(LabSummary, 1);
    summary->theory_hidden = report->theory_hidden;
    report->model->experiment->summarise(report, summary);
    if (summary->theory_hidden) {
        g_free(summary->detail);
        summary->detail = g_strdup(_("The theory is hidden."));
    }
    return summary;
}

void lab_summary_free(LabSummary *summary)
{
    g_free(summary->headline);
    g_free(summary->detail);
    g_free(summary);
}

void lab_summary_add_fact(LabSummary *summary, const char *name, LabText value)
{
    g_assert(summary->n_facts < LAB_MOST_FACTS);
    summary->facts[summary->n_facts++] = (LabFact){name, value};
}

void lab_summary_add_expected(LabSummary *summary, double expected)
{
    if (summary->theory_hidden)
        return;
    lab_summary_add_fact(
        summary, _("Expected"),
        lab_format_short(expected, expected < 100 ? lab_decimals_for(expected / 10) : 0));
}

void lab_summary_add_range(LabSummary *summary, const LabReport *report, const char *lowest,
                           const char *highest)
{
    const LabTally *tally = report->tally;
    const LabText none = {"–"};
    guint first = 0, end = tally->n_outcomes;
    while (first < end && tally->counts[first] == 0)
        first++;
    while (first < end && tally->counts[end - 1] == 0)
        end--;
    lab_summary_add_fact(summary, lowest,
                         first < end ? lab_model_label(report->model, first) : none);
    lab_summary_add_fact(summary, highest,
                         first < end ? lab_model_label(report->model, end - 1) : none);
}

LabText lab_summary_share(const LabReport *report, guint64 part)
{
    const guint64 trials = report->tally->trials;
    return lab_report_uses_percent(report)
               ? lab_format_share(part, trials)
               : lab_text(_("%s of %s"), lab_format_whole((gint64)part).text,
                          lab_format_whole((gint64)trials).text);
}

LabText lab_summary_mean(const LabReport *report)
{
    return lab_format_short(report->mean.observed, MIN(lab_statistic_decimals(&report->mean), 4));
}

void lab_append_trial(GString *text, const char *title, const LabModel *model,
                      const LabRecord *record)
{
    g_string_append(text, title);
    g_string_append_c(text, ' ');
    lab_append_whole(text, (gint64)record->trial + 1);
    g_string_append_len(text, " = ", 3);
    model->experiment->describe(model, record, text);
}
