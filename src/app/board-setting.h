/* The menu that sets a board as a setting: none, a sample, or the one on the Board page, whose
 * edits it then follows. */
#pragma once

#include "app/setting-field.h"

/* Puts the menu into the field, and returns the field. */
GtkWidget *lab_add_board_menu(LabSettingField *field);
