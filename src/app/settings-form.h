/* The fields of a settings table. Bad settings get an error beside the field and change nothing.
 * It signals "entered" when the user presses Enter in one. */
#pragma once

#include "app/setting-field.h"
#include "core/experiment.h"

#define LAB_TYPE_SETTINGS_FORM (lab_settings_form_get_type())
G_DECLARE_FINAL_TYPE(LabSettingsForm, lab_settings_form, LAB, SETTINGS_FORM, GtkBox)

/* Takes up new settings, each good by itself, unless they do not go together. FALSE with no error
 * leaves them in the fields while the owner asks the user. */
typedef gboolean (*LabApplySettings)(gpointer owner, const LabSettings *settings, GError **error);

/* Applies the initial settings at once. */
void lab_settings_form_fill(LabSettingsForm *self, const LabSetting *table, LabApplySettings apply,
                            gpointer owner);

/* After the answer: offers what is in the fields again, or puts back the settings that apply. */
void lab_settings_form_apply(LabSettingsForm *self);
void lab_settings_form_restore(LabSettingsForm *self);

/* Adds a menu of them above the fields. */
void lab_settings_form_offer(LabSettingsForm *self, const LabPreset *presets);

/* As if each field had its text typed and entered. */
void lab_settings_form_enter(LabSettingsForm *self, const char *const *texts);

/* Empties the later fields that may be blank, for a new value that they would not suit. */
void lab_settings_form_blank_after(LabSettingsForm *self, LabSettingField *field);

/* The settings in force, and others that go together to take their place. */
const LabSettings *lab_settings_form_settings(LabSettingsForm *self);
void lab_settings_form_load(LabSettingsForm *self, const LabSettings *settings);

LabSettingField *lab_settings_form_field(LabSettingsForm *self, guint index);
