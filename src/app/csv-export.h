/* A report as CSV, in the two forms that the command line writes. Both ask where to. */
#pragma once

#include "core/report.h"

#include <gtk/gtk.h>

void lab_save_table(GtkWidget *widget, const LabReport *report);

/* The seed gives the trials again, on another thread. A long wait shows its progress. */
void lab_save_trials(GtkWidget *widget, LabReport *report);
