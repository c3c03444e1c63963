/* A title such as "Count" is no proof that its column holds the counts, or all of them. */
#pragma once

#include "core/observed-survey.h"

/* Gives the layout a doubt if this column may only count the rows, or if another that is left out
 * may hold counts too. */
void lab_finder_doubt_counts(LabFinder *finder, guint counts);
