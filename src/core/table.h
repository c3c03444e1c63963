/* A report as a table for people, and as one to paste into a spreadsheet. */
#pragma once

#include "core/report.h"

typedef enum {
    LAB_COLUMN_OUTCOME,
    LAB_COLUMN_COUNT,
    LAB_COLUMN_SHARE,
    LAB_COLUMN_EXPECTED,
    LAB_COLUMN_FRACTION,
    LAB_COLUMN_DECIMAL,
    LAB_COLUMNS,
} LabColumn;

/* How many of the columns, from the first, the report fills. */
LabColumn lab_table_columns(const LabReport *report);

const char *lab_column_title(LabColumn column, gboolean against_fair);
LabText lab_table_cell(const LabReport *report, guint outcome, LabColumn column);

/* A part of the mean or of the standard deviation, or a dash where there is none. */
LabText lab_table_statistic(const LabReport *report, double value);

/* Cells parted by tabs, with every digit and the locale's decimal mark. */
char *lab_table_for_spreadsheet(const LabReport *report);
