/* The one window, with a tab for each page. */
#pragma once

#include "app/board-page.h"
#include "app/page.h"

#include <adwaita.h>

#define LAB_TYPE_WINDOW (lab_window_get_type())
G_DECLARE_FINAL_TYPE(LabWindow, lab_window, LAB, WINDOW, AdwApplicationWindow)

LabWindow *lab_window_new(GtkApplication *application);
void lab_window_open(LabWindow *self, GFile *file);
LabBoardPage *lab_window_board_page(LabWindow *self);

/* The page on show, which for the Puzzles tab is that of one puzzle. */
LabPage *lab_window_page(LabWindow *self);

/* Turns to the page that a lab calls so, and returns it. */
LabPage *lab_window_show_page(LabWindow *self, const char *id);

/* Does the slow part of showing a page for the first time, out of sight. */
void lab_window_build_page(LabWindow *self, const char *id);
