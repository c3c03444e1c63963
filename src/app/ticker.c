#include "app/ticker.h"

#include <adwaita.h>

enum {
    STEP_MILLISECONDS = 20
};

double lab_now(void)
{
    return (double)g_get_monotonic_time() / G_USEC_PER_SEC;
}

gboolean lab_animates(gpointer widget)
{
    return adw_get_enable_animations(widget);
}

/* Not an idle call, which a running animation can put off for ever. */
void lab_after_a_frame(GSourceOnceFunc go_on, gpointer data)
{
    g_timeout_add_once(STEP_MILLISECONDS, go_on, data);
}

static gboolean on_timeout(gpointer ticker)
{
    lab_ticker_wake(ticker);
    return G_SOURCE_CONTINUE;
}

static gboolean on_frame(GtkWidget *page, GdkFrameClock *clock, gpointer data)
{
    const LabTicker *ticker = data;
    ticker->frame(page, (double)gdk_frame_clock_get_frame_time(clock) / G_USEC_PER_SEC);
    return G_SOURCE_CONTINUE;
}

static void provide(LabTicker *ticker, LabTickNeed need)
{
    if (need == LAB_TICK_IDLE)
        g_clear_handle_id(&ticker->timeout, g_source_remove);
    else if (!ticker->timeout)
        ticker->timeout = g_timeout_add(STEP_MILLISECONDS, on_timeout, ticker);

    if (need == LAB_TICK_STEPS_AND_FRAMES && !ticker->frames) {
        ticker->frames = gtk_widget_add_tick_callback(ticker->page, on_frame, ticker, NULL);
    } else if (need != LAB_TICK_STEPS_AND_FRAMES && ticker->frames) {
        gtk_widget_remove_tick_callback(ticker->page, ticker->frames);
        ticker->frames = 0;
    }
}

void lab_ticker_wake(LabTicker *ticker)
{
    const double now = lab_now();
    const LabTickNeed need = ticker->step(ticker->page, now);
    provide(ticker, gtk_widget_get_mapped(ticker->page) ? need : LAB_TICK_IDLE);
    if (need == LAB_TICK_IDLE && ticker->frame)
        ticker->frame(ticker->page, now);
}

static void on_unmap(LabTicker *ticker)
{
    provide(ticker, LAB_TICK_IDLE);
}

void lab_ticker_attach(LabTicker *ticker)
{
    g_signal_connect_swapped(ticker->page, "map", G_CALLBACK(lab_ticker_wake), ticker);
    g_signal_connect_swapped(ticker->page, "unmap", G_CALLBACK(on_unmap), ticker);
}
