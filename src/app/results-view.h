/* A report in words and totals, above its chart or its table. */
#pragma once

#include "core/report.h"
#include "draw/scene.h"

#include <gtk/gtk.h>

#define LAB_TYPE_RESULTS_VIEW (lab_results_view_get_type())
G_DECLARE_FINAL_TYPE(LabResultsView, lab_results_view, LAB, RESULTS_VIEW, GtkBox)

/* Adds the scene's explanation, if it has one. A puzzle opens on it. */
void lab_results_view_set_scene(LabResultsView *self, const LabScene *scene);

void lab_results_view_set_report(LabResultsView *self, LabReport *report);

/* Has a screen reader say the results, unless the user is busy with a field or a chart. */
void lab_results_view_announce(LabResultsView *self);
