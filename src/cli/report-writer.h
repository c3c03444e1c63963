/* A report on standard output. JSON and CSV are the same in every locale. */
#pragma once

#include "cli/command.h"
#include "core/report.h"

/* What comes before the listed trials in text. */
void lab_write_heading(const LabModel *model, guint32 seed, guint64 trials);

void lab_write_report(const LabReport *report, LabFormat format);

void lab_append_report_text(GString *text, const LabReport *report);
