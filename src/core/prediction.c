#include "core/prediction.h"

#include "core/i18n.h"

#include <math.h>
#include <string.h>

enum {
    FEW_OUTCOMES = 20, /* up to here, the highest is likely enough to ask about */
    MOST_LISTED_TIES = 3,
    LONGEST_FRACTION = 15,
};
#define ROUNDING 1e-12
#define CLOSE 0.1 /* of the chance, or of its opposite where that is smaller */

LabQuestion lab_usual_question(const LabModel *model)
{
    return model->n_outcomes <= 2 ? LAB_ASK_CHANCE : LAB_ASK_LIKELIEST;
}

LabEvent lab_usual_event(const LabModel *model)
{
    const guint n = model->n_outcomes;
    if (model->asked_end > model->asked_first)
        return (LabEvent){TRUE, model->asked_first, model->asked_end};
    if (model->n_apart > 0)
        return (LabEvent){TRUE, 0, 1};
    return (LabEvent){TRUE, n <= FEW_OUTCOMES ? n - 1 : n / 2 + (guint)(sqrt(n) / 2), n};
}

char *lab_prediction_question(const LabPrediction *prediction, const LabModel *model)
{
    const LabEvent event = prediction->event;
    if (prediction->question == LAB_ASK_LIKELIEST)
        return g_strdup(_("Which result is the likeliest?"));
    if (model->asked_question && lab_event_equal(event, lab_usual_event(model)))
        return g_strdup(model->asked_question);

    g_autofree char *name = event.end == event.first + 1 && event.first < model->n_named
                                ? g_strdup(lab_model_label(model, event.first).text)
                                : lab_event_describe(model, event);
    /* Translators: %s is such as "heads" or "Total of a roll: 12". */
    return g_strdup_printf(_("What is the chance of “%s”?"), name);
}

static LabFinding chance_finding(const LabChance *chance)
{
    const double one_in = 1 / chance->probability;
    LabFinding finding = {g_strdup(lab_chance_percent(chance).text), {""}, chance->probability};
    if (chance->certain || chance->mantissa == 0)
        finding.note = lab_text("%s", chance->certain ? _("certain") : _("impossible"));
    else if (chance->fraction && strlen(chance->fraction) <= LONGEST_FRACTION)
        finding.note = lab_text("%s", chance->fraction);
    else if (one_in >= 2 && one_in <= LAB_MOST_TRIALS)
        finding.note = lab_text(_("about 1 in %s"), lab_format_short(one_in, one_in < 10).text);
    return finding;
}

static LabFinding count_finding(char *value, guint64 count, guint64 trials)
{
    return (LabFinding){value,
                        lab_text(_("%s of %s"), lab_format_whole((gint64)count).text,
                                 lab_format_whole((gint64)trials).text),
                        (double)count / (double)trials};
}

static void judge_chance(LabReveal *reveal, double guess, const LabChance *chance)
{
    const double truth = chance->probability, gap = fabs(guess - truth);
    const double room = fmin(truth, 1 - truth), factor = fmax(guess, truth) / fmin(guess, truth);
    /* A chance can be too near an end for a double to tell. */
    const gboolean at_wrong_end =
        (guess == 0 && chance->mantissa > 0) || (guess == 1 && !chance->certain);

    reveal->is_right = gap <= CLOSE * room && !at_wrong_end;
    if (reveal->is_right)
        reveal->verdict =
            g_strdup(gap <= ROUNDING * truth ? _("Exactly right!") : _("Very close!"));
    else if (factor < 2 || factor > LAB_MOST_TRIALS || isnan(factor))
        reveal->verdict = g_strdup(guess > truth || guess == 1 ? _("Your guess was too high.")
                                                               : _("Your guess was too low."));
    else
        reveal->verdict =
            g_strdup_printf(guess > truth ? _("Your guess was about %s times too high.")
                                          : _("The chance is about %s times your guess."),
                            lab_format_short(factor, factor < 10).text);
}

static void reveal_chance(LabReveal *reveal, const LabPrediction *prediction,
                          const LabReport *report)
{
    const guint64 trials = report->tally->trials,
                  count = lab_event_count(prediction->event, report->tally);
    if (prediction->has_chance) {
        g_autoptr(LabLaw) guess = lab_law_new_binomial(1, prediction->chance);
        reveal->findings[LAB_FINDING_GUESS] = chance_finding(&guess->chances[1]);
    }
    if (trials > 0)
        reveal->findings[LAB_FINDING_RESULT] =
            count_finding(g_strdup(lab_format_share(count, trials).text), count, trials);
    if (!report->law)
        return;

    g_auto(LabChance) truth =
        lab_law_sum(report->law, prediction->event.first, prediction->event.end);
    reveal->findings[LAB_FINDING_TRUTH] = chance_finding(&truth);
    if (prediction->has_chance)
        judge_chance(reveal, lab_ratio_to_double(prediction->chance), &truth);
}

/* The outcomes whose scores are highest, in order. */
static GArray *find_winners(const double *scores, guint n, double tolerance)
{
    GArray *winners = g_array_new(FALSE, FALSE, sizeof(guint));
    double best = 0;
    for (guint i = 0; i < n; i++)
        best = fmax(best, scores[i]);
    for (guint i = 0; i < n; i++)
        if (scores[i] >= best * (1 - tolerance))
            g_array_append_val(winners, i);
    return winners;
}

static char *name_winners(const LabModel *model, const GArray *winners)
{
    if (winners->len > MOST_LISTED_TIES)
        /* Translators: %s is how many results share the first place. */
        return g_strdup_printf(_("A tie of %s"), lab_format_whole(winners->len).text);

    GString *names = g_string_new(NULL);
    for (guint i = 0; i < winners->len; i++)
        g_string_append_printf(names, "%s%s", i > 0 ? C_("between tied results", " & ") : "",
                               lab_model_label(model, g_array_index(winners, guint, i)).text);
    return g_string_free(names, FALSE);
}

static LabFinding likelihood_finding(char *value, const LabChance *chance)
{
    return (LabFinding){value, lab_chance_describe(chance), chance->probability};
}

static void judge_bars(LabReveal *reveal, LabEvent guess, const LabReport *report,
                       const GArray *winners)
{
    const LabText first = lab_model_label(report->model, guess.first),
                  last = lab_model_label(report->model, guess.end - 1);
    const gboolean is_one = guess.end == guess.first + 1;
    g_auto(LabChance) chance = lab_law_sum(report->law, guess.first, guess.end);

    reveal->findings[LAB_FINDING_GUESS] = likelihood_finding(
        is_one ? g_strdup(first.text) : g_strdup_printf(_("%s to %s"), first.text, last.text),
        &chance);
    for (guint i = 0; i < winners->len; i++)
        reveal->is_right |= lab_event_holds(guess, g_array_index(winners, guint, i));
    reveal->verdict = g_strdup(!reveal->is_right  ? _("Another result is likelier.")
                               : !is_one          ? _("The likeliest result is among yours.")
                               : winners->len > 1 ? _("Right! It ties for the likeliest.")
                                                  : _("Right! That is the likeliest."));
}

static void reveal_likeliest(LabReveal *reveal, LabEvent guess, const LabReport *report)
{
    const LabTally *tally = report->tally;
    g_autofree double *scores = g_new0(double, tally->n_outcomes);
    if (tally->trials > 0) {
        for (guint i = 0; i < tally->n_outcomes; i++)
            scores[i] = (double)tally->counts[i];
        g_autoptr(GArray) commonest = find_winners(scores, tally->n_outcomes, 0);
        reveal->findings[LAB_FINDING_RESULT] =
            count_finding(name_winners(report->model, commonest),
                          tally->counts[g_array_index(commonest, guint, 0)], tally->trials);
    }
    if (!report->law)
        return;

    for (guint i = 0; i < tally->n_outcomes; i++)
        scores[i] = report->law->chances[i].probability;
    g_autoptr(GArray) winners = find_winners(scores, tally->n_outcomes, ROUNDING);
    reveal->findings[LAB_FINDING_TRUTH] =
        likelihood_finding(name_winners(report->model, winners),
                           &report->law->chances[g_array_index(winners, guint, 0)]);
    if (guess.chosen)
        judge_bars(reveal, guess, report, winners);
}

LabReveal *lab_reveal_new(const LabPrediction *prediction, const LabReport *report)
{
    const char *const lacks[LAB_FINDINGS] = {_("no guess"), _("no trials yet"), ""};
    LabReveal *reveal = g_new0(LabReveal, 1);
    if (prediction->question == LAB_ASK_CHANCE)
        reveal_chance(reveal, prediction, report);
    else
        reveal_likeliest(reveal, prediction->event, report);

    for (guint i = 0; i < LAB_FINDINGS; i++)
        if (!reveal->findings[i].value)
            reveal->findings[i] = (LabFinding){g_strdup(report->law ? "–" : "…"),
                                               lab_text("%s", report->law ? lacks[i] : ""), 0};
    if (!reveal->verdict)
        reveal->verdict = g_strdup(report->law ? "" : _("Working out the exact law…"));
    return reveal;
}

void lab_reveal_free(LabReveal *reveal)
{
    for (guint i = 0; i < LAB_FINDINGS; i++)
        g_free(reveal->findings[i].value);
    g_free(reveal->verdict);
    g_free(reveal);
}
