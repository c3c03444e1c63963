#pragma once

#include "board/board.h"

/* Each cell is a peg with this chance, but for the first and last rows: balls start and land there.
 */
LabBoard *lab_board_new_random(int rows, int columns, guint percent, guint32 seed);
