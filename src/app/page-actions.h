/* The commands that mean the same on every page. A page's buttons name them ("page.step"), and
 * their keys reach the visible page from anywhere in the window. */
#pragma once

#include <gtk/gtk.h>

typedef enum {
    LAB_PAGE_STEP,
    LAB_PAGE_BACK,
    LAB_PAGE_PLAY,
    LAB_PAGE_RUN,
    LAB_PAGE_ADD,
    LAB_PAGE_STOP,
    LAB_PAGE_RESET,
    LAB_PAGE_REVEAL,
    LAB_PAGE_NEXT_ROUND,
    LAB_PAGE_ACTIONS,
} LabPageAction;

/* A page passes over the actions that it has no use for. */
void lab_page_install_actions(GtkWidgetClass *page_class, GtkWidgetActionActivateFunc activate);

/* The action that `activate` was called for. */
LabPageAction lab_page_action(const char *name);

/* Each key calls `forward` with the name of its action, as a string. */
void lab_page_bind_keys(GtkWidgetClass *window_class, GtkShortcutFunc forward);
