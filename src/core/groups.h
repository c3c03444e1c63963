/* Real results, counted by the groups of people who threw them. A group and a list of groups never
 * change once they are shared, so reports, threads and the steps of undo can all hold them. */
#pragma once

#include "core/experiment.h"
#include "core/tally.h"

enum {
    LAB_MOST_GROUPS = 1000
};

typedef struct {
    char *name; /* may be empty */
    LabTally *tally;
} LabGroup;

/* Of LabGroup. */
typedef GPtrArray LabGroups;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LabGroups, g_ptr_array_unref)

LabGroups *lab_groups_new(void);

/* Another list of the same groups. */
LabGroups *lab_groups_copy(const LabGroups *groups);

/* Valid, short and on one line. */
char *lab_group_tidy_name(const char *name);

/* Takes the tally. The name may be NULL, and is tidied. */
LabGroup *lab_group_new(const char *name, LabTally *tally);
void lab_group_unref(gpointer group);

static inline LabGroup *lab_groups_at(const LabGroups *groups, guint index)
{
    return groups->pdata[index];
}

/* Its name or else "Group 3". */
char *lab_groups_title(const LabGroups *groups, guint index);

guint64 lab_groups_trials(const LabGroups *groups);
LabTally *lab_groups_pool(const LabGroups *groups, guint n_outcomes);

/* Refuses more groups or trials than the limits. */
gboolean lab_groups_check_size(gsize n_groups, guint64 trials, GError **error);

/* Adds `more` to the end, within the limits. */
gboolean lab_groups_extend(LabGroups *groups, const LabGroups *more, GError **error);

/* Whether counts of the one mean the same for the other. Their chances may differ. */
gboolean lab_models_share_outcomes(const LabModel *one, const LabModel *other);
