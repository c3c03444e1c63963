/* Edits real results like a spreadsheet. The cells are drawn, so their number does not matter, and
 * one entry stands over the current cell. It signals "changed" after an edit. */
#pragma once

#include "core/report.h"
#include "core/throws.h"

#include <gtk/gtk.h>

#define LAB_TYPE_THROWS_GRID (lab_throws_grid_get_type())
G_DECLARE_FINAL_TYPE(LabThrowsGrid, lab_throws_grid, LAB, THROWS_GRID, GtkBox)

/* Shows the throws as they now are, with the rows that their report lists. They must last until the
 * next call. */
void lab_throws_grid_show(LabThrowsGrid *self, LabThrows *throws, LabReport *report);

/* Takes in what has been typed. FALSE, with the error shown, if it is no count. */
gboolean lab_throws_grid_settle(LabThrowsGrid *self);

/* Drops what has been typed but not entered, and says whether there was any. */
gboolean lab_throws_grid_revert(LabThrowsGrid *self);

guint lab_throws_grid_group(LabThrowsGrid *self);

/* To the group's first count or, to be typed over, its name. */
void lab_throws_grid_go_to(LabThrowsGrid *self, guint group, gboolean to_name);

/* As if typed into the current cell and entered. */
void lab_throws_grid_enter(LabThrowsGrid *self, const char *text);
gboolean lab_throws_grid_is_on_name(LabThrowsGrid *self);
