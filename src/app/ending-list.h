/* Works out every column's path in a thread, and lists the endings. It signals "paths-changed" when
 * new ones are ready, and "column-chosen", with the column, when the user selects a line. */
#pragma once

#include "board/all-drops.h"

#include <adwaita.h>

#define LAB_TYPE_ENDING_LIST (lab_ending_list_get_type())
G_DECLARE_FINAL_TYPE(LabEndingList, lab_ending_list, LAB, ENDING_LIST, AdwBin)

/* The board must last until another is set. For NULL the paths go at once. */
void lab_ending_list_set_board(LabEndingList *self, const LabBoard *board, LabDropRules rules);

/* NULL, or what lasts until the handlers of the next "paths-changed" have run. */
const LabAllDrops *lab_ending_list_paths(LabEndingList *self);

/* "5 of 6 balls landed." */
char *lab_ending_list_summary(LabEndingList *self);

void lab_ending_list_select(LabEndingList *self, int column);
