#pragma once

#include <gtk/gtk.h>

static inline void lab_set_css_class(gpointer widget, const char *name, gboolean present)
{
    if (present)
        gtk_widget_add_css_class(widget, name);
    else
        gtk_widget_remove_css_class(widget, name);
}
