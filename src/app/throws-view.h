/* A page's real results, and all that is done with them. It signals "changed", and "simulate" when
 * the user wants as many simulated trials. */
#pragma once

#include "core/report.h"

#include <gtk/gtk.h>

#define LAB_TYPE_THROWS_VIEW (lab_throws_view_get_type())
G_DECLARE_FINAL_TYPE(LabThrowsView, lab_throws_view, LAB, THROWS_VIEW, GtkBox)

/* The counts stay if the outcomes are the same, and otherwise only the names. It signals nothing.
 */
void lab_throws_view_set_model(LabThrowsView *self, LabModel *model);

/* Whether counts would be lost with this model. */
gboolean lab_throws_view_would_lose(LabThrowsView *self, const LabModel *model);

/* The page finishes this as it does a simulated one, and then hands it back. */
LabReport *lab_throws_view_new_report(LabThrowsView *self, LabLaw *law);
void lab_throws_view_set_report(LabThrowsView *self, LabReport *report);

/* Takes in a count that is still being typed. */
void lab_throws_view_settle(LabThrowsView *self);

/* With any count that is still being typed. The list never changes, and may be kept by a reference.
 */
LabGroups *lab_throws_view_groups(LabThrowsView *self);

/* Replaces them all without asking. They must be of the present model; NULL is for none. */
void lab_throws_view_set_groups(LabThrowsView *self, const LabGroups *groups);

/* Keeps the names. */
void lab_throws_view_clear_counts(LabThrowsView *self);

void lab_throws_view_mark_saved(LabThrowsView *self);
gboolean lab_throws_view_is_unsaved(LabThrowsView *self);

/* Adds the groups in a list of GFile. */
void lab_throws_view_open(LabThrowsView *self, GListModel *files);
