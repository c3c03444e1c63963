/* The size of a window's type, and the action "win.projector": full screen, with type to be read
 * from the back of a room. */
#pragma once

#include <gtk/gtk.h>

void lab_projector_attach(GtkWindow *window);
