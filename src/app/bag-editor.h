/* The kinds of a bag as a list, with a colour, a label and a count for each. */
#pragma once

#include "app/setting-field.h"

#define LAB_TYPE_BAG_EDITOR (lab_bag_editor_get_type())
G_DECLARE_FINAL_TYPE(LabBagEditor, lab_bag_editor, LAB, BAG_EDITOR, GtkBox)

/* Puts the list in the place of the field's entry, and returns the field. */
GtkWidget *lab_add_bag_editor(LabSettingField *field);
