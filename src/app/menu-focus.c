#include "app/menu-focus.h"

#define BEFORE_MENU "lab-focus-before-menu" /* on a window */

static void on_focus_moved(GtkWindow *window)
{
    GtkWidget *focus = gtk_window_get_focus(window);
    if (focus && !gtk_widget_get_ancestor(focus, GTK_TYPE_POPOVER))
        g_weak_ref_set(g_object_get_data(G_OBJECT(window), BEFORE_MENU), focus);
}

static void rescue(gpointer data)
{
    g_autoptr(GtkWindow) window = data;
    g_autoptr(GtkWidget) before = g_weak_ref_get(g_object_get_data(G_OBJECT(window), BEFORE_MENU));
    GtkWidget *focus = gtk_window_get_focus(window);

    if (!gtk_widget_get_mapped(GTK_WIDGET(window)) || (focus && gtk_widget_get_mapped(focus)))
        return;
    if (!before || !gtk_widget_get_mapped(before) || !gtk_widget_grab_focus(before)) {
        gtk_window_set_focus(window, NULL);
        gtk_widget_child_focus(GTK_WIDGET(window), GTK_DIR_TAB_FORWARD);
    }
}

static gboolean on_closed(GSignalInvocationHint *hint G_GNUC_UNUSED, guint n_values G_GNUC_UNUSED,
                          const GValue *values, gpointer unused G_GNUC_UNUSED)
{
    GtkRoot *window = gtk_widget_get_root(g_value_get_object(&values[0]));
    if (window && g_object_get_data(G_OBJECT(window), BEFORE_MENU))
        g_idle_add_once(rescue, g_object_ref(window));
    return TRUE;
}

static void free_weak_ref(gpointer reference)
{
    g_weak_ref_clear(reference);
    g_free(reference);
}

void lab_menu_focus_attach(GtkWindow *window)
{
    static gulong hook;
    if (!hook)
        hook = g_signal_add_emission_hook(
            g_signal_lookup("closed", G_TYPE_FROM_CLASS(g_type_class_ref(GTK_TYPE_POPOVER))), 0,
            on_closed, NULL, NULL);
    g_object_set_data_full(G_OBJECT(window), BEFORE_MENU, g_new0(GWeakRef, 1), free_weak_ref);
    g_signal_connect(window, "notify::focus-widget", G_CALLBACK(on_focus_moved), NULL);
}
