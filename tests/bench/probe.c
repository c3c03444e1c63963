/* Loaded into a GTK program through LD_PRELOAD, this logs when each frame ends and each key
 * arrives, in seconds of the monotonic clock, to the file that LAB_PROBE_LOG names. With
 * LAB_PROBE_SPIN the frame clock never rests, so that a stall shows even where little is drawn. */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <gtk/gtk.h>
#include <stdio.h>

static FILE *log_file;

static void note(const char *what)
{
    fprintf(log_file, "%s %" G_GINT64_FORMAT "e-6\n", what, g_get_monotonic_time());
    fflush(log_file);
}

static gboolean on_key(void)
{
    note("key");
    return FALSE;
}

static void watch(GtkWidget *window)
{
    GdkFrameClock *clock = gtk_widget_get_frame_clock(window);
    GtkEventController *keys = gtk_event_controller_key_new();

    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    g_signal_connect(keys, "key-pressed", G_CALLBACK(on_key), NULL);
    gtk_widget_add_controller(window, keys);
    g_signal_connect_data(clock, "after-paint", G_CALLBACK(note), "frame", NULL,
                          G_CONNECT_AFTER | G_CONNECT_SWAPPED);
    if (g_getenv("LAB_PROBE_SPIN"))
        gdk_frame_clock_begin_updating(clock);
}

void gtk_window_present(GtkWindow *window)
{
    void (*present)(GtkWindow *) = NULL;

    *(void **)&present = dlsym(RTLD_NEXT, "gtk_window_present");
    present(window);
    if (!log_file && (log_file = fopen(g_getenv("LAB_PROBE_LOG"), "w")))
        watch(GTK_WIDGET(window));
}
