/* The chart of counts, with its options and the verdict. It signals "event-chosen", with a pointer
 * to a LabEvent, when the user picks bars or lets go of them. */
#pragma once

#include "core/report.h"

#include <gtk/gtk.h>

#define LAB_TYPE_COUNTS_VIEW (lab_counts_view_get_type())
G_DECLARE_FINAL_TYPE(LabCountsView, lab_counts_view, LAB, COUNTS_VIEW, GtkBox)

void lab_counts_view_set_report(LabCountsView *self, LabReport *report);
