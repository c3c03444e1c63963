/* A window from which a file can be dragged, as from a file manager. */
#include <gtk/gtk.h>

int main(int argc, char **argv)
{
    g_assert(argc == 2);
    gtk_init();
    g_autoptr(GFile) file = g_file_new_for_path(argv[1]);
    g_autoptr(GdkContentProvider) content = gdk_content_provider_new_typed(G_TYPE_FILE, file);
    GtkWidget *window = g_object_new(GTK_TYPE_WINDOW, "title", "Drag", "decorated", FALSE, NULL);
    gtk_widget_add_controller(window, g_object_new(GTK_TYPE_DRAG_SOURCE, "content", content, NULL));
    gtk_window_present(GTK_WINDOW(window));
    while (gtk_widget_get_visible(window))
        g_main_context_iteration(NULL, TRUE);
    return 0;
}
