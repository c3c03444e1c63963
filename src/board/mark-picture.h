/* A pupil's wrong move on the board: where the ball went, against where it should have gone. */
#pragma once

#include "board/marking.h"
#include "board/viewport.h"

/* Where the ball is to stand: before the wrong move, or at the end for a match. */
guint lab_mark_moment(const LabMark *mark, const LabDrop *drop);

void lab_mark_draw(LabCanvas *canvas, const LabMark *mark, const LabViewport *view);
