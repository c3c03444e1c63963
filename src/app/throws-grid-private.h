/* What the files of the grid share. */
#pragma once

#include "app/throws-grid.h"
#include "draw/throws-sheet.h"

struct _LabThrowsGrid {
    GtkBox parent;
    GtkWidget *overlay, *area, *down_bar, *across_bar;
    GtkEditable *entry;
    GtkAdjustment *down, *across;
    GtkLabel *error;

    LabThrows *throws;
    LabReport *report;
    LabThrowsSheet sheet;
    gboolean edited;  /* the entry holds what is not in the throws yet */
    gboolean in_text; /* left and right move within a name */
    int tabbed_from;  /* the group where a run of Tab began, or -1 */
};

static inline int last_row(const LabThrowsGrid *self)
{
    return (int)self->sheet.outcomes->len - 1;
}

/* To the nearest cell that there is, dropping what has been typed. */
void lab_throws_grid_move_to(LabThrowsGrid *self, int row, int group);

/* Adds to the count in the current cell. */
void lab_throws_grid_nudge(LabThrowsGrid *self, int by);

gboolean lab_throws_grid_on_key(LabThrowsGrid *self, guint key, guint keycode,
                                GdkModifierType modifiers);
