/* Opening and saving the labs of a window. */
#pragma once

#include "app/window.h"

gboolean lab_is_lab_file(GFile *file);

/* Reads it on another thread, and asks before it takes the place of unsaved work. */
void lab_open_lab(LabWindow *window, GFile *file);

/* Asks where to. */
void lab_save_lab(LabPage *page);

/* If not, it asks about a page with unsaved work, and tries closing again after the answer. */
gboolean lab_allow_closing(LabWindow *window);

/* Fills the menu with the ready lessons, for the action "win.open-uri". */
void lab_list_lessons(GMenu *menu);
