/* Looks over the first rows of a sheet of real results, for what tells its layout. */
#pragma once

#include "core/observed-layout.h"

/* What the first rows hold. Keys are the cells of the key column, and the rest lie to its right. */
typedef struct {
    guint rows;
    guint known_keys, named_keys, distinct_keys;
    guint result_keys; /* with those that hold several */
    gboolean keys_rise, keys_fall, keys_count_up;
    guint rest, rest_results, rest_names;
} LabSurvey;

typedef struct {
    LabLayout *layout;
    const LabModel *model;
    LabWords *words;
    guint first; /* the first column that holds anything */
    LabSurvey survey;
} LabFinder;

/* Gives enough rows for a table of counts to have ended. The reader checks all that follow. */
gboolean lab_finder_next_row(const LabFinder *finder, LabSheet *sheet, LabRow *row, guint *seen);

/* Takes the first row of the body for the header, if it names outcomes. */
void lab_finder_find_outcome_titles(LabFinder *finder);

/* Finds the columns and their titles. `first` is LAB_NO_COLUMN if there is no body. */
void lab_finder_measure(LabFinder *finder);

/* Once the key column is known. */
void lab_finder_survey(LabFinder *finder);

guint lab_finder_count_outcome_titles(const LabFinder *finder, const LabRow *row,
                                      gboolean *are_names);
