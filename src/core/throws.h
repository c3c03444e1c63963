/* The real results of a page as they are being entered: groups, their pooled total, and undo. */
#pragma once

#include "core/groups.h"

typedef struct LabThrows LabThrows;

LabThrows *lab_throws_new(guint n_outcomes);
void lab_throws_free(LabThrows *throws);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LabThrows, lab_throws_free)

/* Every change makes a new list, so a reference to this one keeps the present state. */
LabGroups *lab_throws_groups(const LabThrows *throws);
const LabTally *lab_throws_pooled(const LabThrows *throws);

/* 0 for a group that is not there yet. */
guint64 lab_throws_count(const LabThrows *throws, guint group, guint outcome);

/* Each of these is one step to undo, unless it changes nothing. The groups up to `group` are
 * made if they are not there yet. */
gboolean lab_throws_set_count(LabThrows *throws, guint group, guint outcome, guint64 count,
                              GError **error);
gboolean lab_throws_rename(LabThrows *throws, guint group, const char *name, GError **error);
void lab_throws_remove(LabThrows *throws, guint group);
void lab_throws_replace(LabThrows *throws, const LabGroups *groups);

/* The new groups take the place of blank ones at the end. */
gboolean lab_throws_append(LabThrows *throws, const LabGroups *more, GError **error);

gboolean lab_throws_can_undo(const LabThrows *throws);
gboolean lab_throws_can_redo(const LabThrows *throws);
void lab_throws_undo(LabThrows *throws);
void lab_throws_redo(LabThrows *throws);

void lab_throws_mark_saved(LabThrows *throws);

/* Whether there are counts, and the groups have changed since they were marked as saved. */
gboolean lab_throws_are_unsaved(const LabThrows *throws);
