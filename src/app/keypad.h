/* Real buttons for some keys of the keyboard. */
#pragma once

#include <gtk/gtk.h>

typedef void (*LabKeyPressed)(gpointer owner, char key);

/* `keys` has a | between rows. The buttons leave the focus where it is. */
GtkWidget *lab_keypad_new(const char *keys, LabKeyPressed pressed, gpointer owner);
