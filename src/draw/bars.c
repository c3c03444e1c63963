#include "draw/bars.h"

#include "core/i18n.h"
#include "core/verdict.h"
#include "draw/axis.h"

#include <math.h>

/* Of more outcomes than this, the far tails are left out until a trial reaches them. */
enum {
    ALWAYS_SHOWN = 61,
    TELLING_TRIALS = 20, /* with no law, this many show where the tails begin */
};
#define HIDDEN_TAIL 1e-5

/* With no law to go by, it is what lies well beyond every trial. */
static guint untouched_length(const LabReport *report, gboolean from_top)
{
    const guint64 *counts = report->tally->counts;
    const guint apart = report->model->n_apart, n = report->tally->n_outcomes;
    guint first = apart, end = n;
    if (report->in_mean < TELLING_TRIALS)
        return 0;
    while (counts[first] == 0)
        first++;
    while (counts[end - 1] == 0)
        end--;
    const guint length = from_top ? n - end : first - apart, margin = 2 + (end - first) / 4;
    return length - MIN(length, margin);
}

static guint tail_length(const LabReport *report, gboolean from_top)
{
    const guint apart = report->model->n_apart, n = report->tally->n_outcomes - apart;
    double hidden = 0;
    guint length = lab_report_is_compared(report) ? 0 : untouched_length(report, from_top);
    for (; report->judged && length + 1 < n; length++) {
        const guint outcome = apart + (from_top ? n - 1 - length : length);
        hidden += report->judged->chances[outcome].probability;
        if (report->tally->counts[outcome] > 0 || hidden > HIDDEN_TAIL)
            break;
    }
    for (guint i = 0; report->beside && i < length; i++)
        if (report->beside->counts[apart + (from_top ? n - 1 - i : i)] > 0)
            length = i;
    return n > ALWAYS_SHOWN ? length : 0;
}

gboolean lab_outcome_is_round(const LabModel *model, guint outcome, guint every)
{
    const guint apart = model->n_apart;

    return outcome < apart ||
           (model->values[apart] / lab_model_step(model) + outcome - apart) % every == 0;
}

/* Each tail is added up from its own end, where the chances are smallest. */
static void accumulate(GArray *bars, LabReach reach)
{
    for (guint i = 1; reach != LAB_EXACTLY && i < bars->len; i++) {
        LabBar *bar = &g_array_index(bars, LabBar, reach == LAB_AT_MOST ? i : bars->len - 1 - i);
        const LabBar *before = reach == LAB_AT_MOST ? bar - 1 : bar + 1;
        bar->count += before->count;
        bar->count_beside += before->count_beside;
        bar->probability += before->probability;
        bar->counted = (LabEvent){TRUE, MIN(bar->counted.first, before->counted.first),
                                  MAX(bar->counted.end, before->counted.end)};
    }
}

GArray *lab_bars_new(const LabReport *report, LabReach reach, guint most, guint *group)
{
    const guint n = report->tally->n_outcomes, apart = report->model->n_apart;
    const guint first = apart + tail_length(report, FALSE),
                last = n - 1 - tail_length(report, TRUE);
    const guint shown = last + 1 - first;
    *group = shown <= most ? 1 : (guint)lab_round_step((double)shown / (MAX(most, 3) - 2));

    /* Groups end on round values: 1 to 10, 11 to 20. The outer ones reach into the hidden tails. */
    g_autoptr(GArray) all = g_array_new(FALSE, FALSE, sizeof(LabBar));
    LabBar bar = {0};
    for (guint outcome = 0; outcome < n; outcome++) {
        bar.count += report->tally->counts[outcome];
        bar.count_beside += report->beside ? report->beside->counts[outcome] : 0;
        bar.probability += report->judged ? report->judged->chances[outcome].probability : 0;
        if (!lab_outcome_is_round(report->model, outcome, *group) && outcome < n - 1)
            continue;
        bar.last = outcome;
        bar.counted = (LabEvent){TRUE, bar.first, outcome + 1};
        g_array_append_val(all, bar);
        bar = (LabBar){.first = outcome + 1};
    }
    accumulate(all, reach);

    GArray *bars = g_array_new(FALSE, FALSE, sizeof(LabBar));
    for (guint i = 0; i < all->len; i++) {
        bar = g_array_index(all, LabBar, i);
        if (bar.first >= apart && (bar.last < first || bar.first > last))
            continue;
        bar.probability = report->judged && bar.counted.end - bar.counted.first == n
                              ? 1
                              : fmin(bar.probability, 1);
        bar.band = lab_chance_band(report->tally->trials, bar.probability);
        g_array_append_val(bars, bar);
    }
    return bars;
}

char *lab_bar_describe(const LabBar *bar, const LabReport *report)
{
    g_autofree char *event = lab_report_describe_event(report, bar->counted, "\n");
    g_autofree char *band =
        g_strdup_printf(_("Chance band: %s to %s"), lab_format_whole((gint64)bar->band.low).text,
                        lab_format_whole((gint64)bar->band.high).text);
    GString *text = g_string_new(event);
    if (report->judged && report->tally->trials > 0)
        g_string_append_printf(text, "\n%s", band);
    if (report->beside)
        g_string_append_printf(text, "\n%s: %s (%s)", lab_series_title(!lab_report_is_real(report)),
                               lab_format_whole((gint64)bar->count_beside).text,
                               lab_format_share(bar->count_beside, report->beside->trials).text);
    return g_string_free(text, FALSE);
}
