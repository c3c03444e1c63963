/* A board's picture that scrolls and zooms, for use in a scrolled window.
 * It signals "column-chosen", with the column, on a click or Enter. */
#pragma once

#include "board/drop.h"

#include <gtk/gtk.h>

#define LAB_TYPE_BOARD_VIEW (lab_board_view_get_type())
G_DECLARE_FINAL_TYPE(LabBoardView, lab_board_view, LAB, BOARD_VIEW, GtkWidget)

/* The board and the drop must last until others are set. */
void lab_board_view_set_board(LabBoardView *self, const LabBoard *board);

/* Shows the ball at a moment of its drop, or none for NULL, and scrolls to follow it. */
void lab_board_view_show_ball(LabBoardView *self, const LabDrop *drop, double moment);

/* A factor of 0 fits the whole board in. */
void lab_board_view_zoom(LabBoardView *self, double factor);
