#include "core/csv.h"

#include <math.h>
#include <string.h>

static gboolean is_formula(const char *text)
{
    const char *start = text + strspn(text, " \t\r\n");
    const gboolean is_negative_number =
        *start == '-' && start[1] && !start[1 + strspn(start + 1, "0123456789.")];

    return *start && strchr("=+-@", *start) && !is_negative_number;
}

void lab_csv_append_text(GString *row, const char *text)
{
    const char *quote = strpbrk(text, ",;\t\"\r\n") ? "\"" : "";

    g_string_append(row, quote);
    if (is_formula(text))
        g_string_append_c(row, '\'');
    for (const char *at = text; *at; at++)
        g_string_append_len(row, *at == '"' ? "\"\"" : at, *at == '"' ? 2 : 1);
    g_string_append(row, quote);
}

LabText lab_csv_number(double number)
{
    LabText cell = {""};
    if (isfinite(number))
        g_ascii_formatd(cell.text, sizeof cell.text, "%.12g", number);
    return cell;
}

void lab_csv_append_report(GString *text, const LabReport *report)
{
    const LabTally *tally = report->tally;
    g_string_append(text, "value,label,count,frequency,probability,fraction\n");
    for (guint i = 0; i < tally->n_outcomes; i++) {
        const LabChance *chance = report->law ? &report->law->chances[i] : NULL;
        if (!lab_report_lists(report, i))
            continue;
        const LabText frequency = lab_csv_number(
            tally->trials > 0 ? (double)tally->counts[i] / (double)tally->trials : NAN);
        g_autofree char *label = lab_model_file_label(report->model, i);

        g_string_append_printf(text, "%" G_GINT64_FORMAT ",", report->model->values[i]);
        lab_csv_append_text(text, label);
        g_string_append_printf(text, ",%" G_GUINT64_FORMAT ",%s,%s,%s\n", tally->counts[i],
                               frequency.text, chance ? lab_chance_decimal(chance).text : "",
                               chance && chance->fraction ? chance->fraction : "");
    }
}
