/* The titles that people give the rows and columns of a sheet of real results. */
#pragma once

#include "core/observed-names.h"

/* What a title says of its row or column. */
typedef enum {
    LAB_TITLE_NONE,
    LAB_TITLE_VALUE,
    LAB_TITLE_LABEL,
    LAB_TITLE_COUNT,
    LAB_TITLE_FREQUENCY, /* a count, unless there is a plainer one */
    LAB_TITLE_TRIAL,     /* numbers the trials; but "Roll" may also stand over the values */
    LAB_TITLE_GROUP,
    LAB_TITLE_TOTAL,
    LAB_TITLE_DERIVED, /* shares, chances, means and notes: nothing to count */
} LabTitle;

typedef struct LabTitles LabTitles;

/* The names must outlast them. */
LabTitles *lab_titles_new(const LabModel *model, LabNames *names);
void lab_titles_free(LabTitles *titles);

/* `*may_be_name` is set where one word decides it among unknown ones, as in "Average Joes". */
LabTitle lab_titles_find(LabTitles *titles, const char *text, gboolean *may_be_name);
