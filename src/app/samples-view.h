/* Takes many samples of one size, and charts their estimates and intervals. */
#pragma once

#include "app/seed-field.h"
#include "core/report.h"

#define LAB_TYPE_SAMPLES_VIEW (lab_samples_view_get_type())
G_DECLARE_FINAL_TYPE(LabSamplesView, lab_samples_view, LAB, SAMPLES_VIEW, GtkBox)

/* Samples wait for the fields in `settings` to be right, and take its seed only if that is kept. */
LabSamplesView *lab_samples_view_new(GtkWidget *settings, LabSeedField *seed);

/* For the model, the laws and the event of the next samples. Another model clears the chart. */
void lab_samples_view_set_report(LabSamplesView *self, LabReport *report);

/* Keeps the samples that are whole so far. */
void lab_samples_view_stop(LabSamplesView *self);
void lab_samples_view_clear(LabSamplesView *self);
