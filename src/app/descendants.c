#include "app/descendants.h"

static void collect(GtkWidget *widget, GType type, GPtrArray *found)
{
    if (G_TYPE_CHECK_INSTANCE_TYPE(widget, type))
        g_ptr_array_add(found, widget);
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child))
        collect(child, type, found);
}

GPtrArray *lab_descendants(gpointer root, GType type)
{
    GPtrArray *found = g_ptr_array_new();

    collect(root, type, found);
    return found;
}

void lab_name_table(GtkColumnView *table, const char *name)
{
    g_autoptr(GPtrArray) parts = lab_descendants(table, GTK_TYPE_LIST_VIEW);

    g_ptr_array_add(parts, table);
    for (guint i = 0; i < parts->len; i++)
        gtk_accessible_update_property(parts->pdata[i], GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}
