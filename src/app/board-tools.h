/* The editor's panel: undo, the size, random pegs and saving. */
#pragma once

#include "app/board-document.h"

#define LAB_TYPE_BOARD_TOOLS (lab_board_tools_get_type())
G_DECLARE_FINAL_TYPE(LabBoardTools, lab_board_tools, LAB, BOARD_TOOLS, GtkBox)

void lab_board_tools_set_document(LabBoardTools *self, LabBoardDocument *document);
