/* A board's picture that scrolls and zooms, for use in a scrolled window.
 * It signals "column-chosen", with the column, on a click or Enter, unless it is editing. */
#pragma once

#include "app/board-document.h"
#include "board/all-drops.h"
#include "board/marking.h"

#include <gtk/gtk.h>

#define LAB_TYPE_BOARD_VIEW (lab_board_view_get_type())
G_DECLARE_FINAL_TYPE(LabBoardView, lab_board_view, LAB, BOARD_VIEW, GtkWidget)

/* It follows the document from then on. Each change takes the ball and the mark away. */
void lab_board_view_set_document(LabBoardView *self, LabBoardDocument *document);
void lab_board_view_set_editing(LabBoardView *self, gboolean editing);

/* Each may be NULL, and must last until another is shown. So must a drop. */
void lab_board_view_show_paths(LabBoardView *self, const LabAllDrops *paths);
void lab_board_view_show_mark(LabBoardView *self, const LabMark *mark);

/* Shows the ball at a moment of its drop, or none for NULL, and scrolls to follow it. */
void lab_board_view_show_ball(LabBoardView *self, const LabDrop *drop, double moment);

/* A factor of 0 fits the whole board in. */
void lab_board_view_zoom(LabBoardView *self, double factor);
