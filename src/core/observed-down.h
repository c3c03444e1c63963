/* Finds the columns that hold the counts, in a sheet with a row for each outcome. */
#pragma once

#include "core/observed-survey.h"

/* It has numbers, and a title that does not say what they are. */
gboolean lab_layout_may_hold_counts(const LabLayout *layout, guint column);

/* Always TRUE: what is unclear becomes the layout's doubt. */
gboolean lab_finder_plan_down(LabFinder *finder);
