/* GTK would leave the focus in a closed submenu, where the window's keys do not work. */
#pragma once

#include <gtk/gtk.h>

/* Whenever a menu leaves the focus out of sight, it goes back to where it was before. */
void lab_menu_focus_attach(GtkWindow *window);
