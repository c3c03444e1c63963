#pragma once

#include "board/board.h"

/* The plain format: the size, then a line for each row. A NUL follows the last byte. */
GBytes *lab_board_write(const LabBoard *board);
