/* Real buttons for some keys of the keyboard. */
#pragma once

#include <gtk/gtk.h>

typedef void (*LabKeyPressed)(gpointer owner, char key);

/* What a key press types: 0 for a shortcut, or for a key that types nothing. */
gunichar lab_typed_character(guint keyval, GdkModifierType modifiers);

/* `keys` has a | between rows. The buttons leave the focus where it is. */
GtkWidget *lab_keypad_new(const char *keys, LabKeyPressed pressed, gpointer owner);
