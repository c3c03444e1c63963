#pragma once

#include <gtk/gtk.h>

/* The widgets of a type from `root` down, itself included, in the order of the tree. */
GPtrArray *lab_descendants(gpointer root, GType type);

/* Gives a screen reader the name of the table and of the list of rows inside it. */
void lab_name_table(GtkColumnView *table, const char *name);
