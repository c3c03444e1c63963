/* The page on which one ball is dropped through a board, move by move, and boards are drawn. */
#pragma once

#include "board/board.h"

#include <gtk/gtk.h>

#define LAB_TYPE_BOARD_PAGE (lab_board_page_get_type())
G_DECLARE_FINAL_TYPE(LabBoardPage, lab_board_page, LAB, BOARD_PAGE, GtkBox)

void lab_board_page_open(LabBoardPage *self, GFile *file);

/* With unsaved edits it asks instead, and closes the window itself if the user agrees. */
gboolean lab_board_page_may_close(LabBoardPage *self);

/* The board as it now stands, and its name. They last until the next edit. */
const LabBoard *lab_board_page_board(LabBoardPage *self);
const char *lab_board_page_name(LabBoardPage *self);
