#include "cli/report-writer.h"

#include "core/i18n.h"
#include "core/summary.h"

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

static void append_aligned(GString *text, GArray *cells, guint n_columns)
{
    glong widths[COLUMNS] = {0};
    for (guint i = 0; i < cells->len; i++) {
        const glong width = g_utf8_strlen(g_array_index(cells, LabText, i).text, -1);
        widths[i % n_columns] = MAX(widths[i % n_columns], width);
    }
    for (guint i = 0; i < cells->len; i++) {
        const char *cell = g_array_index(cells, LabText, i).text;
        const gboolean last = i % n_columns == n_columns - 1;
        const int padding = last ? 0 : (int)(widths[i % n_columns] - g_utf8_strlen(cell, -1));
        g_string_append_printf(text, "%*s%s%s", padding, "", cell, last ? "\n" : "   ");
    }
}

static void add_row(GArray *cells, gboolean with_amount, LabText outcome, LabText amount,
                    LabText chance)
{
    g_array_append_val(cells, outcome);
    if (with_amount)
        g_array_append_val(cells, amount);
    g_array_append_val(cells, chance);
}

static void append_table(GString *text, const LabReport *report)
{
    const LabTally *tally = report->tally;
    const gboolean has_trials = tally->trials > 0;
    g_autoptr(GArray) cells = g_array_new(FALSE, FALSE, sizeof(LabText));
    guint left_out = 0;

    add_row(cells, has_trials, lab_text("%s", report->model->outcome_title),
            lab_text("%s", lab_report_uses_percent(report) ? _("Percentage") : _("Count")),
            lab_text("%s", _("Exact chance")));
    for (guint i = 0; i < tally->n_outcomes; i++) {
        if (has_trials && tally->n_outcomes > LONG_TABLE && tally->counts[i] == 0)
            left_out++;
        else
            add_row(cells, has_trials, lab_model_label(report->model, i),
                    lab_report_amount(report, tally->counts[i], tally->trials),
                    lab_chance_describe(&report->law->chances[i]));
    }
    g_string_append_c(text, '\n');
    append_aligned(text, cells, has_trials ? COLUMNS : COLUMNS - 1);
    if (left_out > 0) {
        g_string_append_printf(text,
                               ngettext("%s other outcome did not come up.",
                                        "%s other outcomes did not come up.", left_out),
                               lab_format_whole(left_out).text);
        g_string_append_c(text, '\n');
    }
}

void lab_append_report_text(GString *text, const LabReport *report)
{
    if (report->tally->trials == 0) {
        append_table(text, report);
        return;
    }

    /* The totals follow a list of trials directly; with no list, the number of trials leads. */
    g_autoptr(LabSummary) summary = lab_summary_new(report);
    g_autofree char *trials =
        g_strdup_printf("%s = %s\n", _(report->model->experiment->trials_title),
                        lab_format_whole((gint64)report->tally->trials).text);
    const gboolean listed = report->tally->trials <= LAB_LISTED_TRIALS;
    g_string_append(text, listed ? "" : trials);
    for (guint i = 0; i < summary->n_facts; i++)
        g_string_append_printf(text, "%s = %s\n", summary->facts[i].name,
                               summary->facts[i].value.text);
    g_string_append(text, listed ? trials : "");

    append_table(text, report);
    g_string_append_printf(text, "\n%s\n%s\n", summary->headline, summary->detail);
}
