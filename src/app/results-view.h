/* A report in words and totals, above its charts and its table.
 * It signals "event-chosen", with a pointer to a LabEvent. */
#pragma once

#include "core/report.h"

#include <gtk/gtk.h>

#define LAB_TYPE_RESULTS_VIEW (lab_results_view_get_type())
G_DECLARE_FINAL_TYPE(LabResultsView, lab_results_view, LAB, RESULTS_VIEW, GtkBox)

/* Adds a view beside the charts, and turns to it. */
void lab_results_view_lead_with(LabResultsView *self, GtkWidget *view, const char *title);

void lab_results_view_set_report(LabResultsView *self, LabReport *report);
LabReport *lab_results_view_report(LabResultsView *self);

/* Has a screen reader say the results, if the focus has nowhere better to be. */
void lab_results_view_announce(LabResultsView *self);

void lab_results_view_focus_counts(LabResultsView *self);
