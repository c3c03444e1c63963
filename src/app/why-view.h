/* Why an experiment's exact law is what it is: its scene's picture, and the words beneath. */
#pragma once

#include "draw/scene.h"

#include <gtk/gtk.h>

#define LAB_TYPE_WHY_VIEW (lab_why_view_get_type())
G_DECLARE_FINAL_TYPE(LabWhyView, lab_why_view, LAB, WHY_VIEW, GtkBox)

LabWhyView *lab_why_view_new(const LabScene *scene);

/* `latest` are the session's records. */
void lab_why_view_set_report(LabWhyView *self, LabReport *report, LabRecords *latest);
