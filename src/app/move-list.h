/* The moves of a drop that have been seen so far, each with its rule.
 * It signals "move-chosen", with the number of the move, when the user selects one. */
#pragma once

#include "board/drop.h"

#include <adwaita.h>

#define LAB_TYPE_MOVE_LIST (lab_move_list_get_type())
G_DECLARE_FINAL_TYPE(LabMoveList, lab_move_list, LAB, MOVE_LIST, AdwBin)

/* Empties the list. The drop, which may be NULL, must last until another is set. */
void lab_move_list_set_drop(LabMoveList *self, const LabDrop *drop);

/* Lists the moves up to this one, and selects it. */
void lab_move_list_reach(LabMoveList *self, guint move);
