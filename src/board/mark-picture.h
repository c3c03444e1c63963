/* A pupil's wrong move on the board: where the ball went, against where it should have gone. */
#pragma once

#include "board/marking.h"
#include "board/viewport.h"

void lab_mark_draw(LabCanvas *canvas, const LabMark *mark, const LabViewport *view);
