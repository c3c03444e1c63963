#pragma once

#include <gtk/gtk.h>

static inline void lab_set_css_class(gpointer widget, const char *name, gboolean present)
{
    if (present)
        gtk_widget_add_css_class(widget, name);
    else
        gtk_widget_remove_css_class(widget, name);
}

/* FALSE where the focus has left a field only because the user switched to another window. */
static inline gboolean lab_is_in_active_window(gpointer widget)
{
    GtkRoot *window = gtk_widget_get_root(widget);
    return window && gtk_widget_get_mapped(GTK_WIDGET(window)) &&
           gtk_window_is_active(GTK_WINDOW(window));
}

static inline int lab_least_size(GtkWidget *widget, GtkOrientation orientation, int for_size)
{
    int minimum = 0;

    gtk_widget_measure(widget, orientation, for_size, &minimum, NULL, NULL, NULL);
    return minimum;
}

/* It wraps to the width that it is given, and asks for none. */
static inline GtkWidget *lab_centred_label_new(const char *text, const char *style)
{
    GtkWidget *label =
        g_object_new(GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                     "justify", GTK_JUSTIFY_CENTER, "max-width-chars", 1, NULL);
    gtk_widget_add_css_class(label, style);
    return label;
}
