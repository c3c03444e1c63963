/* "Dice per roll" and "Sides": plain controls that write the dice notation, and follow it.
 * Under the notation stands its reading in words. */
#pragma once

#include "app/setting-field.h"

#define LAB_TYPE_NOTATION_EDITOR (lab_notation_editor_get_type())
G_DECLARE_FINAL_TYPE(LabNotationEditor, lab_notation_editor, LAB, NOTATION_EDITOR, GtkBox)

/* The editor takes the field in, below its own controls. */
GtkWidget *lab_notation_editor_new(LabSettingField *notation);
