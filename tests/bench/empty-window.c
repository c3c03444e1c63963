/* The least that a libadwaita window of our size can cost. */
#include <adwaita.h>

static void on_activate(GtkApplication *application)
{
    gtk_window_present(
        g_object_new(ADW_TYPE_APPLICATION_WINDOW, "application", application, "default-width", 1200,
                     "default-height", 720, "content",
                     g_object_new(ADW_TYPE_HEADER_BAR, "valign", GTK_ALIGN_START, NULL), NULL));
}

int main(int argc, char **argv)
{
    g_autoptr(AdwApplication) application =
        adw_application_new("org.chancelab.Empty", G_APPLICATION_NON_UNIQUE);

    g_signal_connect(application, "activate", G_CALLBACK(on_activate), NULL);
    return g_application_run(G_APPLICATION(application), argc, argv);
}
