/* What the readers of the different kinds of row share. Each that fails sets the reader's error. */
#pragma once

#include "core/groups.h"
#include "core/observed-layout.h"

/* A total as the sheet states it. */
typedef struct {
    guint line, column;
    gint64 stated;
} LabClaim;

typedef struct {
    LabTally *tally; /* of its own group, if it has one */
    gint64 sum, sum_at_total;
    gint64 sum_of_values; /* in a list */
} LabColumnSums;

typedef struct {
    const LabModel *model;
    const LabLaw *law;
    LabWords *words;
    const LabLayout *layout;
    LabRow row;
    LabGroups *groups;
    GHashTable *named; /* the tallies of groups that rows name */
    LabColumnSums *columns;
    guint *line_of_outcome;
    GArray *claims; /* totals that are not of the rows just above them, and so must be of all */
    GArray *results;
    GString *spelling;
    guint64 trials;
    guint64 totalled; /* the trials that a total across the groups has confirmed */
    GError **error;
} LabRowReader;

/* observed-reader.c */
gboolean lab_rows_can_occur(const LabRowReader *reader, int outcome);
gboolean lab_rows_refuse_result(const LabRowReader *reader, guint line, LabCell cell, int outcome);
gboolean lab_rows_refuse_none(const LabRowReader *reader);
gboolean lab_rows_check_size(const LabRowReader *reader, guint n_groups);
gboolean lab_rows_add_column_groups(LabRowReader *reader);
LabTally *lab_rows_group(LabRowReader *reader);

/* observed-counts.c */
gboolean lab_rows_read_counts(LabRowReader *reader);

/* observed-totals.c */
void lab_rows_read_total(LabRowReader *reader);
gboolean lab_rows_is_bare_total(const LabRowReader *reader);
gboolean lab_rows_refuse_total(const LabRowReader *reader, LabClaim claim, gint64 sum);
gboolean lab_rows_check_totals(const LabRowReader *reader);
