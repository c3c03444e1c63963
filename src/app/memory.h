/* What is remembered between launches: the window's size and page, the colours, the theory switch
 * and each page's settings. Whatever no longer makes sense there is passed over. */
#pragma once

#include "app/window.h"

/* The application's actions "colours" and "hide-theory". */
void lab_memory_add_actions(GActionMap *application);

/* Also has the window remember itself as it closes. */
void lab_memory_restore_window(LabWindow *window);

/* For a page that has just been built, which it returns. */
GtkWidget *lab_memory_restore_page(GtkWidget *page, const char *id);
