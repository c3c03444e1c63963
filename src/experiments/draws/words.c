/* The settings, a trial and the results, in words. */
#include "experiments/draws/draws.h"

#include "core/csv.h"
#include "core/error.h"
#include "core/i18n.h"
#include "core/summary.h"

void lab_draws_prepare_words(LabDraws *draws)
{
    LabModel *model = &draws->model;
    const gboolean is_share = !draws->target || model->counts_successes;
    g_autofree char *contents = lab_bag_in_words(draws->bag);

    draws->short_name = lab_excerpt((draws->target ? draws->target : draws->bag->kinds)->name, -1);
    model->outcome_title = draws->outcome_title =
        /* Translators: %s is a label in the bag. */
        draws->target ? g_strdup_printf(_("Number of “%s”"), draws->short_name)
                      : g_strdup(_("Item"));
    model->estimate_title = draws->estimate_title = g_strdup_printf(
        is_share ? _("Share of “%s”") : _("Mean number of “%s”"), draws->short_name);
    model->description = g_strdup_printf(
        /* Translators: the second %s is such as "3 × red, 2 × blue". */
        draws->draws == 1 ? _("%s item from %s")
        : draws->puts_back
            ? ngettext("%s item from %s, put back", "%s items from %s, each put back", draws->draws)
            : ngettext("%s item from %s, not put back", "%s items from %s, none put back",
                       draws->draws),
        lab_format_whole(draws->draws).text, contents);
}

/* The size of the bag is told only where the fair law depends on it. */
char *lab_draws_describe_mystery(const LabModel *model)
{
    const LabDraws *draws = (const LabDraws *)model;
    const LabText count = lab_format_whole(draws->draws);

    if (draws->draws == 1)
        return g_strdup(_("1 item from a mystery bag"));
    if (draws->puts_back)
        return g_strdup_printf(ngettext("%s item from a mystery bag, put back",
                                        "%s items from a mystery bag, each put back", draws->draws),
                               count.text);
    return g_strdup_printf(ngettext("%s item from a mystery bag of %s, not put back",
                                    "%s items from a mystery bag of %s, none put back",
                                    draws->draws),
                           count.text, lab_format_whole(draws->bag->items).text);
}

static void append_items(const LabDraws *draws, const LabRecord *record, gboolean for_people,
                         GString *text)
{
    for (guint draw = 0; draw < draws->draws; draw++) {
        const LabKind *kind = lab_hand_kind(draws, record, draw);
        const char *word = for_people ? kind->name : kind->label;

        if (draw > 0)
            g_string_append_len(text, ", ", 2);
        if (draws->draws == 1)
            g_string_append(text, word);
        else
            lab_bag_append_part(text, word);
    }
}

void lab_draws_describe(const LabModel *model, const LabRecord *record, GString *text)
{
    const LabDraws *draws = (const LabDraws *)model;

    if (draws->target) {
        lab_append_whole(text, model->values[record->outcome]);
        g_string_append(text, " (");
    }
    append_items(draws, record, TRUE, text);
    if (draws->target)
        g_string_append_c(text, ')');
}

void lab_draws_append_detail(const LabModel *model, const LabRecord *record, GString *cells)
{
    const LabDraws *draws = (const LabDraws *)model;

    if (draws->draws == 1) {
        lab_csv_append_text(cells, lab_hand_kind(draws, record, 0)->label);
        return;
    }

    g_autoptr(GString) items = g_string_sized_new(64);

    append_items(draws, record, FALSE, items);
    lab_csv_append_text(cells, items->str);
}

static char *state_chance(const LabBag *bag, const LabKind *kind)
{
    g_autoptr(LabLaw) law = lab_law_new(1);
    g_autofree char *label = lab_excerpt(kind->name, -1);

    lab_law_set_share(law, 0, kind->count, bag->items);
    return g_strdup_printf(_("The exact chance of “%s” is %s."), label,
                           lab_chance_describe(&law->chances[0]).text);
}

static char *state_amount(const LabReport *report, const LabKind *kind, guint64 part, guint64 whole)
{
    g_autofree char *label = lab_excerpt(kind->name, -1);

    if (lab_report_uses_percent(report))
        /* Translators: a label and its percentage. */
        return g_strdup_printf(_("%s: %s"), label, lab_format_share(part, whole).text);
    /* Translators: a label, how often it came up, and in how many draws. */
    return g_strdup_printf(_("%s: %s of %s"), label, lab_format_whole((gint64)part).text,
                           lab_format_whole((gint64)whole).text);
}

/* The headline follows one kind, as the trend does: the one that is chosen, or else the first. */
static void summarise_kinds(const LabReport *report, LabSummary *summary)
{
    const LabBag *bag = ((const LabDraws *)report->model)->bag;
    const LabTally *tally = report->tally;
    const LabEvent event = report->event;
    const guint followed = event.chosen && event.end - event.first == 1 ? event.first : 0;

    for (guint i = 0; bag->n_kinds <= LAB_MOST_FACTS && i < bag->n_kinds; i++)
        lab_summary_add_fact(summary, bag->kinds[i].name,
                             lab_report_amount(report, tally->counts[i], tally->trials));
    if (tally->trials > 0)
        summary->headline =
            state_amount(report, &bag->kinds[followed], tally->counts[followed], tally->trials);
    summary->detail = state_chance(bag, &bag->kinds[followed]);
}

static void summarise_target(const LabReport *report, LabSummary *summary)
{
    const LabDraws *draws = (const LabDraws *)report->model;
    const guint64 drawn = report->tally->trials * draws->draws, found = (guint64)report->total;
    const double mean = (double)draws->draws * draws->target->count / draws->bag->items;

    lab_summary_add_fact(summary, draws->target->name, lab_report_amount(report, found, drawn));
    lab_summary_add_fact(summary, _("Others"), lab_report_amount(report, drawn - found, drawn));
    if (draws->draws == 1) {
        summary->headline = drawn > 0 ? state_amount(report, draws->target, found, drawn) : NULL;
        summary->detail = state_chance(draws->bag, draws->target);
        return;
    }
    if (drawn > 0)
        /* Translators: a mean and a label, as in "1.2 × red on average". */
        summary->headline = g_strdup_printf(
            _("%s × %s on average"),
            lab_format_short(report->mean.observed, lab_statistic_decimals(&report->mean)).text,
            draws->short_name);
    summary->detail = g_strdup_printf(_("The exact mean of a draw is %s."),
                                      lab_format_short(mean, MAX(4, lab_decimals_for(mean))).text);
}

void lab_draws_summarise(const LabReport *report, LabSummary *summary)
{
    if (((const LabDraws *)report->model)->target)
        summarise_target(report, summary);
    else
        summarise_kinds(report, summary);
    if (!summary->headline)
        summary->headline = g_strdup(_("No draws yet"));
}
