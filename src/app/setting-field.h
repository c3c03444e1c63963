/* An entry for one setting, with its label and a place for its error. Unlike a spin button, it
 * never clamps or rewrites what was typed.
 *
 * It signals "committed" when edited text is to take effect: on Enter, when the focus leaves, and
 * on - or +, which whole numbers have. On Enter it then signals "entered". */
#pragma once

#include "core/settings.h"

#include <gtk/gtk.h>

#define LAB_TYPE_SETTING_FIELD (lab_setting_field_get_type())
G_DECLARE_FINAL_TYPE(LabSettingField, lab_setting_field, LAB, SETTING_FIELD, GtkBox)

LabSettingField *lab_setting_field_new(const LabSetting *setting);

/* For a field made by a template. */
void lab_setting_field_set_setting(LabSettingField *self, const LabSetting *setting);

/* Lays the field out for a bar: in one row, under this label, with its errors shown elsewhere. */
void lab_setting_field_put_in_bar(LabSettingField *self, const char *label, GtkLabel *errors);

/* Puts a button in the place of - and +. */
void lab_setting_field_set_button(LabSettingField *self, GtkWidget *button);

/* Adds an empty row for buttons that write the text, and returns it. */
GtkWidget *lab_setting_field_add_row(LabSettingField *self);

/* Puts a control that writes the text in the place of the entry. */
void lab_setting_field_replace_entry(LabSettingField *self, GtkWidget *control);

/* Turns the field into a check box, and returns it. */
GtkWidget *lab_setting_field_as_switch(LabSettingField *self);

/* For a field whose buttons say it all. */
void lab_setting_field_hide_entry(LabSettingField *self);

/* For an entry that holds a part of the text: Enter and the focus leaving commit the field. */
void lab_setting_field_share_entry(LabSettingField *self, GtkEntry *entry);

const LabSetting *lab_setting_field_setting(LabSettingField *self);
const char *lab_setting_field_text(LabSettingField *self);

/* The text in its setting's own spelling, or NULL if it cannot be read. */
char *lab_setting_field_tidy_text(LabSettingField *self);

/* Clears any error, and signals nothing. */
void lab_setting_field_set_text(LabSettingField *self, const char *text);

/* As if the text had been typed, but not entered yet. */
void lab_setting_field_type(LabSettingField *self, const char *text);

/* As if the text had been typed and entered. */
void lab_setting_field_enter(LabSettingField *self, const char *text);

/* The same for a value, which its text may only name, or be too long for an entry. The field holds
 * it until the text changes. */
void lab_setting_field_enter_value(LabSettingField *self, const LabValue *value);
const GBytes *lab_setting_field_held_data(LabSettingField *self); /* may be NULL */

/* Fills in a zeroed value, and reports on it. */
gboolean lab_setting_field_read(LabSettingField *self, LabValue *value);

/* Shows the error, or clears it if there is none, and says whether all is well. */
gboolean lab_setting_field_report(LabSettingField *self, const GError *error);

/* Reads a whole number, and reports on it. */
gboolean lab_setting_field_read_whole(LabSettingField *self, gint64 *whole);

/* Commits every field within `root` that was edited. If one then shows an error, it gets the focus
 * and the result is FALSE. */
gboolean lab_setting_fields_settle(GtkWidget *root);
