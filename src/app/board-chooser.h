/* The button that names the open board, and its menu: samples, recent files and commands. */
#pragma once

#include "app/board-document.h"

#define LAB_TYPE_BOARD_CHOOSER (lab_board_chooser_get_type())
G_DECLARE_FINAL_TYPE(LabBoardChooser, lab_board_chooser, LAB, BOARD_CHOOSER, GtkBox)

/* Makes the document that it will show, with the first sample in it. The page owns it. */
LabBoardDocument *lab_board_chooser_new_document(LabBoardChooser *self, GtkWidget *page);
