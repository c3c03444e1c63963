/* The page on which one ball is dropped through a board, move by move. */
#pragma once

#include <gtk/gtk.h>

#define LAB_TYPE_BOARD_PAGE (lab_board_page_get_type())
G_DECLARE_FINAL_TYPE(LabBoardPage, lab_board_page, LAB, BOARD_PAGE, GtkBox)

void lab_board_page_open(LabBoardPage *self, GFile *file);
