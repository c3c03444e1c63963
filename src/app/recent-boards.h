/* The board files that were opened or saved last, kept in the desktop's own list. */
#pragma once

#include <gtk/gtk.h>

void lab_recent_boards_add(GFile *file);

/* Fills the menu with those that still exist. Each item's target is a URI. */
void lab_recent_boards_list(GMenu *menu, const char *action);
