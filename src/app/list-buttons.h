/* Toggle buttons that put items into a field's list, "2,5,10", or take them out. */
#pragma once

#include "app/setting-field.h"

/* Each adds its buttons to the field, and returns the field. */
GtkWidget *lab_add_operator_buttons(LabSettingField *field);
GtkWidget *lab_add_table_buttons(LabSettingField *field);
