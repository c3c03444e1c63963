/* A report as a table, with the mean and standard deviation beneath it and a button to copy it. */
#pragma once

#include "core/report.h"

#include <gtk/gtk.h>

#define LAB_TYPE_OUTCOME_TABLE (lab_outcome_table_get_type())
G_DECLARE_FINAL_TYPE(LabOutcomeTable, lab_outcome_table, LAB, OUTCOME_TABLE, GtkBox)

void lab_outcome_table_set_report(LabOutcomeTable *self, LabReport *report);
LabReport *lab_outcome_table_report(LabOutcomeTable *self);
