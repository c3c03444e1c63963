/* A drop-down list in the place of a field's entry, for a setting that has `choices`. */
#pragma once

#include "app/setting-field.h"

GtkWidget *lab_choice_editor_new(LabSettingField *field);

/* Lists the choices, after the blank one if the setting has that, and shows the field's text. */
void lab_choice_editor_offer(LabSettingField *field, const LabSettings *settings);
