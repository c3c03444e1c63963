/* A report on standard output. JSON and CSV are the same in every locale. */
#pragma once

#include "cli/command.h"
#include "core/report.h"

/* What comes before the listed trials in text. */
void lab_write_heading(const LabModel *model, guint32 seed, guint64 trials);

void lab_write_report(const LabReport *report, LabFormat format);

void lab_append_report_text(GString *text, const LabReport *report);

/* Cells of text, row by row, in right-aligned columns; the last is left as it is. */
void lab_append_aligned(GString *text, GPtrArray *cells, guint n_columns);

/* Null for a number that is not finite. */
json_t *lab_number_json(double number);

/* An object with what it takes to repeat a run. */
json_t *lab_run_json(const LabModel *model, guint32 seed, guint64 trials);
