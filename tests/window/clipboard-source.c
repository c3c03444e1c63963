/* Puts its argument on the clipboard, as a spreadsheet would, says so, and waits to be ended. */
#include <gtk/gtk.h>

int main(int argc G_GNUC_UNUSED, char **argv)
{
    gtk_init();
    gdk_clipboard_set_text(gdk_display_get_clipboard(gdk_display_get_default()), argv[1]);
    gdk_display_sync(gdk_display_get_default());
    g_print("ready\n");
    for (;;)
        g_main_context_iteration(NULL, TRUE);
}
