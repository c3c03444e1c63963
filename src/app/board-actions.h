/* The commands on the open board: board.new, open-uri, save, save-as, undo, redo, copy, paste,
 * clear, and random, which takes a percentage. */
#pragma once

#include "app/board-document.h"

/* For the page that owns the document, and all that is in it. */
void lab_board_actions_add(GtkWidget *page, LabBoardDocument *document);
