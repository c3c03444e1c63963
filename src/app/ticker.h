/* Times a page's simulation with a GLib timeout, and its tweening with the frame clock.
 * Neither runs while the page is idle or hidden. Times are in seconds. */
#pragma once

#include <gtk/gtk.h>

typedef enum {
    LAB_TICK_IDLE,
    LAB_TICK_STEPS,
    LAB_TICK_STEPS_AND_FRAMES,
} LabTickNeed;

typedef struct {
    GtkWidget *page;
    LabTickNeed (*step)(GtkWidget *page, double now);
    void (*frame)(GtkWidget *page, double now); /* optional */

    guint timeout;
    guint frames;
} LabTicker;

/* Call once the first three members are set. The ticker must last as long as the page. */
void lab_ticker_attach(LabTicker *ticker);

/* Takes a step now, and goes on for as long as the steps ask for it. */
void lab_ticker_wake(LabTicker *ticker);

double lab_now(void);

/* FALSE where the user has turned animations off in the system. */
gboolean lab_animates(gpointer widget);

/* Lets the window draw between two slow jobs, which together would be felt as a stall. */
void lab_after_a_frame(GSourceOnceFunc go_on, gpointer data);
