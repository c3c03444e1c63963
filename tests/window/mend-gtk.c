/* Preloaded into the window, to mend two things that GTK 4.22 tells of every program. It adds up a
 * widget's place from its parents' and forgets their padding, and it gives menu items no names. */
#include <adwaita.h>

#if GTK_CHECK_VERSION(4, 16, 0)

/* This is newer than the GTK that the project is held to. */
G_GNUC_BEGIN_IGNORE_DEPRECATIONS

/* A stack's page counts its child's offset a second time, so the child is given none. */
static GtkWidget *anchor_of(GtkWidget *widget)
{
    GtkWidget *parent = gtk_widget_get_parent(widget);
    return GTK_IS_STACK(parent) || ADW_IS_VIEW_STACK(parent) ? anchor_of(parent) : widget;
}

static graphene_rect_t bounds_in_root(GtkWidget *widget)
{
    GtkWidget *root = GTK_WIDGET(gtk_widget_get_root(widget));
    graphene_rect_t bounds;
    return root && gtk_widget_compute_bounds(widget, root, &bounds) ? bounds
                                                                    : *graphene_rect_zero();
}

static gboolean get_bounds(GtkAccessible *accessible, int *x, int *y, int *width, int *height)
{
    GtkWidget *widget = GTK_WIDGET(accessible), *parent = gtk_widget_get_parent(widget);
    if (!gtk_widget_get_realized(widget))
        return FALSE;

    const graphene_point_t own = bounds_in_root(anchor_of(widget)).origin,
                           from = parent ? bounds_in_root(anchor_of(parent)).origin
                                         : *graphene_point_zero();
    *x = (int)own.x - (int)from.x;
    *y = (int)own.y - (int)from.y;
    *width = (int)bounds_in_root(widget).size.width;
    *height = (int)bounds_in_root(widget).size.height;
    return TRUE;
}

static gboolean name_menu_item(GSignalInvocationHint *hint G_GNUC_UNUSED,
                               guint n_values G_GNUC_UNUSED, const GValue *values,
                               gpointer data G_GNUC_UNUSED)
{
    GtkAccessible *widget = g_value_get_object(&values[0]);
    g_autofree char *text = NULL;
    if (!g_str_equal(G_OBJECT_TYPE_NAME(widget), "GtkModelButton"))
        return TRUE;

    g_object_get(widget, "text", &text, NULL);
    g_autoptr(GString) name = g_string_new(text);
    g_string_replace(name, "_", "", 1);
    gtk_accessible_reset_relation(widget, GTK_ACCESSIBLE_RELATION_LABELLED_BY);
    gtk_accessible_update_property(widget, GTK_ACCESSIBLE_PROPERTY_LABEL, name->str, -1);
    return TRUE;
}

__attribute__((constructor)) static void mend_widgets(void)
{
    GtkAccessibleInterface *accessible =
        g_type_interface_peek(g_type_class_ref(GTK_TYPE_WIDGET), GTK_TYPE_ACCESSIBLE);
    accessible->get_bounds = get_bounds;
    g_signal_add_emission_hook(g_signal_lookup("realize", GTK_TYPE_WIDGET), 0, name_menu_item, NULL,
                               NULL);
}

G_GNUC_END_IGNORE_DEPRECATIONS

#endif
