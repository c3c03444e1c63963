#pragma once

#include <gtk/gtk.h>

/* For a list whose model is a GtkStringList of Pango markup, already escaped. */
void lab_list_show_markup(GtkListView *list);
