/* One tab for all the experiments that are puzzles, each on an experiment page of its own. */
#pragma once

#include <gtk/gtk.h>

#define LAB_TYPE_PUZZLES_PAGE (lab_puzzles_page_get_type())
G_DECLARE_FINAL_TYPE(LabPuzzlesPage, lab_puzzles_page, LAB, PUZZLES_PAGE, GtkBox)

/* Turns to a puzzle, or for NULL stays at the one on show, and returns its page. */
GtkWidget *lab_puzzles_page_show(LabPuzzlesPage *self, const char *id);
