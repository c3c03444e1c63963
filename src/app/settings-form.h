/* The fields of an experiment's settings table. It signals "changed" when they give a new model;
 * bad settings get an error beside the field and leave the model as it was. */
#pragma once

#include "core/experiment.h"

#include <gtk/gtk.h>

#define LAB_TYPE_SETTINGS_FORM (lab_settings_form_get_type())
G_DECLARE_FINAL_TYPE(LabSettingsForm, lab_settings_form, LAB, SETTINGS_FORM, GtkBox)

void lab_settings_form_set_experiment(LabSettingsForm *self, const LabExperiment *experiment);
LabModel *lab_settings_form_model(LabSettingsForm *self);
