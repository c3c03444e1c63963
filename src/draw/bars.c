#include "draw/bars.h"

#include "core/i18n.h"
#include "draw/axis.h"

/* Of more outcomes than this, the far tails are left out until a trial reaches them. */
enum {
    ALWAYS_SHOWN = 61
};
#define HIDDEN_TAIL 1e-5

static guint tail_length(const LabReport *report, gboolean from_top)
{
    const guint n = report->tally->n_outcomes;
    double hidden = 0;
    guint length = 0;
    for (; report->law && length < n - 1; length++) {
        const guint outcome = from_top ? n - 1 - length : length;
        hidden += report->law->chances[outcome].probability;
        if (report->tally->counts[outcome] > 0 || hidden > HIDDEN_TAIL)
            break;
    }
    return n > ALWAYS_SHOWN ? length : 0;
}

GArray *lab_bars_new(const LabReport *report, guint most, guint *group)
{
    const guint n = report->tally->n_outcomes;
    const gint64 *values = report->model->values;
    const guint first = tail_length(report, FALSE), last = n - 1 - tail_length(report, TRUE);
    const guint shown = last - first + 1;
    *group = shown <= most ? 1 : (guint)lab_round_step((double)shown / (MAX(most, 3) - 2));

    /* Groups end on round values: 1 to 10, 11 to 20. The outer ones reach into the hidden tails. */
    GArray *bars = g_array_new(FALSE, FALSE, sizeof(LabBar));
    LabBar bar = {0};
    for (guint outcome = 0; outcome < n && bar.first <= last; outcome++) {
        bar.last = outcome;
        bar.count += report->tally->counts[outcome];
        bar.probability += report->law ? report->law->chances[outcome].probability : 0;
        if (values[outcome] % *group != 0 && outcome < n - 1)
            continue;
        if (bar.last >= first)
            g_array_append_val(bars, bar);
        bar = (LabBar){.first = outcome + 1};
    }
    return bars;
}

static LabText describe_chance(const LabBar *bar, const LabLaw *law)
{
    if (bar->first == bar->last)
        return lab_chance_describe(&law->chances[bar->first]);
    const LabChance sum = lab_law_sum(law, bar->first, bar->last);
    return lab_chance_describe(&sum);
}

char *lab_bar_describe(const LabBar *bar, const LabReport *report)
{
    const LabModel *model = report->model;
    GString *text = g_string_new(NULL);
    g_string_printf(text, "%s: ", model->outcome_title);
    if (bar->first == bar->last)
        g_string_append(text, lab_model_label(model, bar->first).text);
    else
        g_string_append_printf(text, _("%s to %s"), lab_model_label(model, bar->first).text,
                               lab_model_label(model, bar->last).text);

    if (report->tally->trials > 0) {
        g_string_append_c(text, '\n');
        g_string_append_printf(text, _("Count: %s (%s)"), lab_format_whole((gint64)bar->count).text,
                               lab_format_share(bar->count, report->tally->trials).text);
    }
    if (report->law) {
        g_string_append_c(text, '\n');
        g_string_append_printf(text, _("Exact chance: %s"), describe_chance(bar, report->law).text);
    }
    return g_string_free(text, FALSE);
}
