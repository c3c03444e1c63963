#include "core/verdict.h"

#include "core/i18n.h"

#include <math.h>

#define RAREST 1e-6
#define LARGEST_CHI_SQUARE 1e15 /* beyond it a double lacks the digits */

static LabText how_often(double p_value)
{
    if (p_value >= 0.95)
        return lab_text("%s", _("nearly every time"));
    if (p_value < RAREST)
        return lab_text("%s", _("less than 1 time in a million"));
    if (p_value >= 0.55 || (p_value >= 0.37 && p_value < 0.45))
        return lab_text(_("about %d times in 10"), (int)round(10 * p_value));

    const double unit = pow(10, fmax(0, floor(log10(1 / p_value)) - 1));
    return lab_text(_("about 1 time in %s"),
                    lab_format_whole((gint64)(round(1 / p_value / unit) * unit)).text);
}

static gboolean is_certain(const LabLaw *law)
{
    for (guint i = 0; i < law->n_outcomes; i++)
        if (law->chances[i].certain)
            return TRUE;
    return FALSE;
}

/* Real results are kept when a setting changes, even if it rules them out. */
static gboolean holds_impossible(const LabReport *report)
{
    for (guint i = 0; i < report->tally->n_outcomes; i++)
        if (report->tally->counts[i] > 0 && report->judged->chances[i].mantissa <= 0)
            return TRUE;
    return FALSE;
}

char *lab_verdict(const LabReport *report)
{
    if (!lab_report_is_compared(report))
        return g_strdup(_("The theory is hidden."));
    if (!report->judged)
        return g_strdup(_("Working out the exact law…"));
    if (holds_impossible(report))
        return g_strdup(_("Some of these results cannot occur with these settings."));
    if (is_certain(report->judged))
        return g_strdup(_("Only one result is possible, so chance plays no part."));
    if (report->tally->trials == 0 && report->beside && !lab_report_is_real(report))
        return g_strdup(_("Choose Real Throws for their verdict."));
    if (!report->fit.exists)
        return g_strdup(_("There are too few trials to judge the gap."));
    /* Translators: %s is such as "about 1 time in 3". */
    g_autofree char *verdict = g_strdup_printf(
        report->against_fair ? _("If it were fair, chance would give a gap this large %s.")
                             : _("Chance alone gives a gap this large %s."),
        how_often(report->fit.p_value).text);
    return report->beside
               ? g_strdup_printf(_("%s: %s"), lab_series_title(lab_report_is_real(report)), verdict)
               : g_steal_pointer(&verdict);
}

char *lab_verdict_figures(const LabReport *report)
{
    const LabFit *fit = &report->fit;
    if (!fit->exists || is_certain(report->judged) || holds_impossible(report))
        return NULL;
    const LabText p_value =
        fit->p_value < RAREST ? lab_text("< %s", lab_format_short(RAREST, 6).text)
        : fit->p_value > 0.9999 && fit->p_value < 1
            ? lab_text("> %s", lab_format_short(0.9999, 4).text)
            : lab_text("= %s",
                       lab_format_short(fit->p_value, MAX(4, lab_decimals_for(fit->p_value))).text);
    const LabText size = fit->chi_square > LARGEST_CHI_SQUARE
                             ? lab_text(">%s", lab_format_short(LARGEST_CHI_SQUARE, 0).text)
                             : lab_format_short(fit->chi_square, 4);
    g_autofree char *chi_square =
        g_strdup_printf(ngettext("Chi-square = %s on %s degree of freedom",
                                 "Chi-square = %s on %s degrees of freedom", fit->degrees),
                        size.text, lab_format_whole(fit->degrees).text);
    return g_strdup_printf(report->tally->n_outcomes == 2 ? _("%s; exact binomial p %s")
                                                          : _("%s; p %s"),
                           chi_square, p_value.text);
}

char *lab_report_describe_event(const LabReport *report, LabEvent event, const char *between)
{
    g_autofree char *name = lab_event_describe(report->model, event);
    GString *text = g_string_new(name);
    if (report->judged) {
        g_auto(LabChance) chance = lab_law_sum(report->judged, event.first, event.end);
        g_string_append(text, between);
        g_string_append_printf(text, _("%s: %s"), lab_report_chance_title(report),
                               lab_chance_describe(&chance).text);
    }
    if (report->tally->trials > 0) {
        const guint64 count = lab_event_count(event, report->tally);
        g_string_append(text, between);
        g_string_append_printf(text, _("Count: %s (%s)"), lab_format_whole((gint64)count).text,
                               lab_format_share(count, report->tally->trials).text);
    }
    return g_string_free(text, FALSE);
}
