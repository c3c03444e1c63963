/* A board as the value of a setting. Its text is the path of a file, or else only a name. */
#pragma once

#include "board/board.h"
#include "core/settings.h"

extern const LabSettingType lab_type_board;

/* The value holds a copy of the board. */
LabValue lab_board_value(const LabBoard *board, const char *name);

/* NULL for a blank value. */
const LabBoard *lab_value_board(const LabValue *value);
