/* Looks for signs that the columns taken for the counts of a sheet are not, or not all of them. */
#pragma once

#include "core/observed-survey.h"

/* Gives the layout a doubt if this column may only count the rows, or if another that is left out
 * may hold counts too. */
void lab_finder_doubt_counts(LabFinder *finder, guint counts);

/* The same for a column with an unknown title, where each row names its group and an outcome. */
void lab_finder_doubt_numbers_of_groups(LabFinder *finder);
