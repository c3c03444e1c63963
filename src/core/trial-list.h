/* A run's trials one to a line, made a piece at a time, since the whole can run to gigabytes. */
#pragma once

#include "core/experiment.h"
#include "core/history.h"

typedef struct LabTrialList LabTrialList;

/* The first `trials` of the seed, as CSV or as text for people. The checkpoints that it passes
 * are added to `history`, unless that is NULL. */
LabTrialList *lab_trial_list_new(LabModel *model, guint32 seed, guint64 trials, gboolean csv,
                                 LabHistory *history);
void lab_trial_list_free(LabTrialList *list);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LabTrialList, lab_trial_list_free)

/* Appends the next piece, or returns FALSE when there are no more. */
gboolean lab_trial_list_append(LabTrialList *list, GString *text);

/* Of the trials listed so far. */
const LabTally *lab_trial_list_tally(const LabTrialList *list);

/* Quickly refuses a run whose trials are too many, or too long, to save as one CSV file. */
gboolean lab_trial_list_check(LabModel *model, guint32 seed, guint64 trials, GError **error);
