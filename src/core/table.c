#include "core/table.h"

#include "core/csv.h"
#include "core/i18n.h"

#include <locale.h>
#include <math.h>
#include <string.h>

enum {
    LONGEST_FRACTION = 21
};

static const LabText dash = {"–"};

LabColumn lab_table_columns(const LabReport *report)
{
    return lab_report_is_compared(report) ? LAB_COLUMNS : LAB_COLUMN_EXPECTED;
}

const char *lab_column_title(LabColumn column, gboolean against_fair)
{
    static const char *const if_fair[] = {N_("Fair count"), N_("Fair fraction"),
                                          N_("Fair decimal")};
    static const char *const titles[] = {N_("Result"),   N_("Count"),    N_("Percentage"),
                                         N_("Expected"), N_("Fraction"), N_("Decimal")};
    G_STATIC_ASSERT(G_N_ELEMENTS(titles) == LAB_COLUMNS);
    return _(against_fair && column >= LAB_COLUMN_EXPECTED ? if_fair[column - LAB_COLUMN_EXPECTED]
                                                           : titles[column]);
}

LabText lab_table_cell(const LabReport *report, guint outcome, LabColumn column)
{
    const LabTally *tally = report->tally;
    if (column == LAB_COLUMN_OUTCOME)
        return lab_model_label(report->model, outcome);
    if (column == LAB_COLUMN_COUNT)
        return lab_format_whole((gint64)tally->counts[outcome]);
    if (column == LAB_COLUMN_SHARE)
        return tally->trials > 0 ? lab_format_share(tally->counts[outcome], tally->trials) : dash;
    if (!report->judged)
        return lab_report_is_compared(report) ? (LabText){"…"} : dash;

    const LabChance *chance = &report->judged->chances[outcome];
    if (column == LAB_COLUMN_DECIMAL)
        return lab_chance_rounded(chance);
    if (column == LAB_COLUMN_FRACTION)
        return chance->fraction && strlen(chance->fraction) <= LONGEST_FRACTION
                   ? lab_text("%s", chance->fraction)
                   : dash;
    const double expected = chance->probability * (double)tally->trials;
    if (expected < 0.01 && chance->mantissa > 0 && tally->trials > 0)
        return lab_text("<%s", lab_format_fixed(0.01, 2).text);
    return lab_format_short(expected, expected < 10 ? 2 : expected < 1000 ? 1 : 0);
}

LabText lab_table_statistic(const LabReport *report, double value)
{
    const int decimals =
        MAX(lab_statistic_decimals(&report->mean), lab_decimals_for(fabs(value) / 100));
    return isnan(value) ? dash : lab_format_short(value, MAX(decimals, 4));
}

static void append_number(GString *text, double number)
{
    g_string_append_c(text, '\t');
    if (!isnan(number))
        g_string_append_printf(text, "%.12g", number);
}

static void append_chance(GString *text, const LabChance *chance, guint64 trials)
{
    g_autoptr(GString) fraction = g_string_new(chance->fraction);
    g_autoptr(GString) decimal = g_string_new(lab_chance_decimal(chance).text);
    /* With a plain slash, a spreadsheet would take 1/6 for a date. */
    g_string_replace(fraction, "/", "⁄", 1);
    g_string_replace(decimal, ".", localeconv()->decimal_point, 1);
    append_number(text, chance->probability * (double)trials);
    g_string_append_printf(text, "\t%s\t%s", fraction->str, decimal->str);
}

static void append_statistic(GString *text, const char *name, const LabStatistic *statistic)
{
    g_string_append(text, name);
    append_number(text, statistic->observed);
    append_number(text, statistic->expected);
    g_string_append_c(text, '\n');
}

char *lab_table_for_spreadsheet(const LabReport *report)
{
    const LabTally *tally = report->tally;
    GString *text = g_string_new(NULL);
    for (LabColumn column = 0; column < lab_table_columns(report); column++)
        g_string_append_printf(text, "%s%c", lab_column_title(column, report->against_fair),
                               column + 1 < lab_table_columns(report) ? '\t' : '\n');
    for (guint i = 0; i < tally->n_outcomes; i++) {
        if (!lab_report_lists(report, i))
            continue;
        const char *name = lab_model_name(report->model, i);
        g_autofree char *label = lab_model_file_label(report->model, i);
        lab_csv_append_text(text, name ? name : label);
        g_string_append_printf(text, "\t%" G_GUINT64_FORMAT, tally->counts[i]);
        append_number(
            text, tally->trials > 0 ? 100 * (double)tally->counts[i] / (double)tally->trials : NAN);
        if (report->judged)
            append_chance(text, &report->judged->chances[i], tally->trials);
        g_string_append_c(text, '\n');
    }
    if (lab_model_has_mean(report->model)) {
        g_string_append_printf(text, "\n\t%s\t%s\n", _("Observed"),
                               report->theory_hidden ? "" : _("Exact"));
        append_statistic(text, _("Mean"), &report->mean);
        append_statistic(text, _("Standard deviation"), &report->deviation);
    }
    return g_string_free(text, FALSE);
}
