#include "core/throws-text.h"

#include "core/csv.h"
#include "core/observed-words.h"

#include <string.h>

static void append_count(GString *text, char separator, guint64 count)
{
    g_string_append_c(text, separator);
    lab_append_whole(text, (gint64)count);
}

/* A group called "Mean" or "6" would be read back as something else. */
static void append_title(GString *text, const LabGroups *groups, guint index, LabWords *words)
{
    const char *name = lab_groups_at(groups, index)->name;
    /* Not lab_groups_title, because a file is the same in every language. */
    g_autofree char *title = *name ? g_strdup(name) : g_strdup_printf("Group %u", index + 1);
    const LabWord word = lab_words_read(words, (LabCell){title, (guint)strlen(title), FALSE});
    g_autofree char *marked = g_strdup_printf("[%s]", title);
    lab_csv_append_text(text, word.title != LAB_TITLE_NONE || word.outcome >= 0
                                  ? g_strdelimit(marked, " _-():=.,;%", '/')
                                  : title);
}

char *lab_groups_to_text(const LabReport *report, char separator)
{
    const LabGroups *groups = report->groups;
    g_autoptr(LabWords) words = lab_words_new(report->model);
    GString *text = g_string_new("value");
    for (guint i = 0; i < groups->len; i++)
        append_title(g_string_append_c(text, separator), groups, i, words);
    g_string_append_printf(text, "%cTotal\n", separator);

    for (guint outcome = 0; outcome < report->tally->n_outcomes; outcome++) {
        if (!lab_report_lists(report, outcome) && report->tally->counts[outcome] == 0)
            continue;
        g_autofree char *label = lab_model_file_label(report->model, outcome);
        lab_csv_append_text(text, label);
        for (guint i = 0; i < groups->len; i++)
            append_count(text, separator, lab_groups_at(groups, i)->tally->counts[outcome]);
        append_count(text, separator, report->tally->counts[outcome]);
        g_string_append_c(text, '\n');
    }
    return g_string_free(text, FALSE);
}

LabGroups *lab_groups_from_bare_counts(const char *text, const LabModel *model, const LabLaw *law)
{
    g_autoptr(LabWords) words = lab_words_new(model);
    g_autoptr(LabTally) tally = lab_tally_new(model->n_outcomes);
    g_auto(LabRow) row = {0};
    LabSheet sheet = lab_sheet_start(text, strlen(text));

    for (guint i = 0; i < model->n_outcomes; i++) {
        if (model->has_gaps && law->chances[i].mantissa <= 0)
            continue;
        if (!lab_sheet_next(&sheet, &row))
            return NULL;
        const LabWord word = lab_words_read(words, row.cells[0]);
        if (!word.is_whole || word.whole < 0 || word.whole > LAB_MOST_TRIALS)
            return NULL;
        tally->counts[i] = (guint64)word.whole;
        tally->trials += tally->counts[i];
    }
    if (lab_sheet_next(&sheet, &row) || tally->trials == 0)
        return NULL;

    LabGroups *groups = lab_groups_new();
    g_ptr_array_add(groups, lab_group_new(NULL, g_steal_pointer(&tally)));
    return groups;
}
