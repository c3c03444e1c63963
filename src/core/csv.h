/* Cells and tables for a spreadsheet, the same in every locale. */
#pragma once

#include "core/report.h"

/* Quotes the text where it needs that. What a spreadsheet would run as a formula gets a ' in front.
 * The cell is safe between commas, semicolons or tabs. */
void lab_csv_append_text(GString *row, const char *text);

/* Empty for a number that is not finite. */
LabText lab_csv_number(double number);

/* A row for each outcome. The chances are empty if the report has no law. */
void lab_csv_append_report(GString *text, const LabReport *report);
