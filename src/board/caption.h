#pragma once

#include "draw/figure.h"

/* The caption of a LabBoardPicture: the board's name, the column, the rules and the ending. */
LabCaption *lab_board_caption(const LabFigure *figure);
