/* Real results to and from the cells of a spreadsheet, as the grid shows them. */
#pragma once

#include "core/report.h"

/* A row for each outcome, a column for each group, and the totals. The reader takes it back. */
char *lab_groups_to_text(const LabReport *report, char separator);

/* One group, if the text is nothing but a count a line for each outcome that is listed. */
LabGroups *lab_groups_from_bare_counts(const char *text, const LabModel *model, const LabLaw *law);
