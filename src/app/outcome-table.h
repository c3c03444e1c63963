/* A report as a table: each outcome's count, percentage and exact chance. */
#pragma once

#include "core/report.h"

#include <adwaita.h>

#define LAB_TYPE_OUTCOME_TABLE (lab_outcome_table_get_type())
G_DECLARE_FINAL_TYPE(LabOutcomeTable, lab_outcome_table, LAB, OUTCOME_TABLE, AdwBin)

void lab_outcome_table_set_report(LabOutcomeTable *self, LabReport *report);
