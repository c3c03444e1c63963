/* The open board: a sample from its menu, or a file. It signals "changed" once another has been
 * read; a file that cannot be read gets a message and changes nothing. */
#pragma once

#include "board/board.h"

#include <gtk/gtk.h>

#define LAB_TYPE_BOARD_CHOOSER (lab_board_chooser_get_type())
G_DECLARE_FINAL_TYPE(LabBoardChooser, lab_board_chooser, LAB, BOARD_CHOOSER, GtkBox)

void lab_board_chooser_open(LabBoardChooser *self, GFile *file);

/* These last until the handlers of the next "changed" have run. The notice may be NULL. */
const LabBoard *lab_board_chooser_board(LabBoardChooser *self);
const char *lab_board_chooser_name(LabBoardChooser *self);
const char *lab_board_chooser_notice(LabBoardChooser *self);
