/* Looks for signs that the columns taken for the counts of a sheet are not, or not all of them. */
#pragma once

#include "core/observed-survey.h"

/* Gives the layout a doubt if this column may only count the rows, or if another that is left out
 * may hold counts too. */
void lab_finder_doubt_counts(LabFinder *finder, guint counts);

/* The same for a column with an unknown title, where each row names its group and an outcome. */
void lab_finder_doubt_numbers_of_groups(LabFinder *finder);

/* Gives the layout a doubt if a column that was passed over for its title could be a group's. */
void lab_finder_doubt_titles(LabFinder *finder);

/* The error for such a column or row. Returns FALSE. */
gboolean lab_refuse_name_or_title(GError **error, guint line, LabCell title);
