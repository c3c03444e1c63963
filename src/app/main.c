#include "app/figure-view.h"
#include "app/memory.h"
#include "app/window.h"
#include "config.h"
#include "core/format.h"
#include "core/i18n.h"
#include "core/marks.h"
#include "core/version.h"
#include "core/workers.h"

#include <signal.h>

static void on_about(GSimpleAction *action G_GNUC_UNUSED, GVariant *parameter G_GNUC_UNUSED,
                     gpointer application)
{
    g_autofree char *comments =
        g_strdup_printf("%s\n\n%s", _("A probability lab for teachers and their pupils"),
                        _("The German, Spanish and French texts are model-translated."));

    adw_show_about_window(gtk_application_get_active_window(application), "application-name",
                          g_get_application_name(), "application-icon", LAB_APPLICATION_ID,
                          "version", LAB_VERSION, "comments", comments, "license-type",
                          GTK_LICENSE_GPL_3_0, NULL);
}

static void colour_panels(GtkCssProvider *provider)
{
    gtk_css_provider_load_from_data(
        provider, lab_text(".panel { background: #%06x; }", lab_system_palette()->paper).text, -1);
}

static void follow_palette(void)
{
    g_autoptr(GtkCssProvider) provider = gtk_css_provider_new();
    gtk_style_context_add_provider_for_display(gdk_display_get_default(),
                                               GTK_STYLE_PROVIDER(provider),
                                               GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
    g_signal_connect_object(adw_style_manager_get_default(), "notify", G_CALLBACK(colour_panels),
                            provider, G_CONNECT_SWAPPED);
    colour_panels(provider);
}

static void on_startup(GActionMap *application)
{
    static const GActionEntry actions[] = {{.name = "about", .activate = on_about}};
    g_action_map_add_action_entries(application, actions, G_N_ELEMENTS(actions), application);
    lab_memory_add_actions(application);
    gtk_window_set_default_icon_name(LAB_APPLICATION_ID);
    follow_palette();
}

static void on_activate(GtkApplication *application)
{
    gtk_window_present(GTK_WINDOW(lab_window_new(application)));
}

static void on_open(GtkApplication *application, GFile **files, int n_files)
{
    for (int i = 0; i < n_files; i++) {
        LabWindow *window = lab_window_new(application);
        gtk_window_present(GTK_WINDOW(window));
        lab_window_open(window, files[i]);
    }
}

/* Before the display is opened. Returns the exit status, or -1 to go on. */
static int on_options(GApplication *application G_GNUC_UNUSED, GVariantDict *options)
{
    if (!g_variant_dict_contains(options, "version"))
        return -1;
    lab_print_version("chancelab");
    return 0;
}

int main(int argc, char **argv)
{
    lab_i18n_init();
    lab_marks_follow_locale();
    lab_workers_give_way();
    signal(SIGXFSZ, SIG_IGN); /* a limit on file size must fail the save, not end the program */
    g_set_application_name(_("Chance Lab"));
    g_autoptr(AdwApplication) application = adw_application_new(
        LAB_APPLICATION_ID, G_APPLICATION_HANDLES_OPEN | G_APPLICATION_NON_UNIQUE);
    g_application_set_option_context_parameter_string(G_APPLICATION(application), _("[FILE]"));
    g_application_set_option_context_summary(
        G_APPLICATION(application),
        _("Open Chance Lab, with the board or lab in FILE if one is given."));
    g_application_add_main_option(G_APPLICATION(application), "version", 0, G_OPTION_FLAG_NONE,
                                  G_OPTION_ARG_NONE, _("Show the version"), NULL);
    g_signal_connect(application, "handle-local-options", G_CALLBACK(on_options), NULL);
    g_signal_connect(application, "startup", G_CALLBACK(on_startup), NULL);
    g_signal_connect(application, "activate", G_CALLBACK(on_activate), NULL);
    g_signal_connect(application, "open", G_CALLBACK(on_open), NULL);
    return g_application_run(G_APPLICATION(application), argc, argv);
}
