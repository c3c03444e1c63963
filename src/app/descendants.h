#pragma once

#include <gtk/gtk.h>

/* The widgets of a type from `root` down, itself included, in the order of the tree. */
GPtrArray *lab_descendants(gpointer root, GType type);
