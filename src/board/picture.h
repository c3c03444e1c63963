/* The figure of a board, with a ball on its way down. Its parts are the columns. */
#pragma once

#include "board/drop.h"
#include "board/viewport.h"
#include "draw/figure.h"
#include "draw/layer.h"

typedef struct {
    LabFigure figure;
    const LabBoard *board;
    const LabDrop *drop; /* may be NULL */
    double moment;       /* in moves: 2.5 is halfway through the third */
    LabViewport view;

    LabLayer pegs;
    LabViewport pegs_view; /* of the layer */
} LabBoardPicture;

LabBoardPicture *lab_board_picture_new(void);
void lab_board_picture_free(LabBoardPicture *picture);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LabBoardPicture, lab_board_picture_free)

/* The board must last until another is set. The drop is cleared and the view starts afresh. */
void lab_board_picture_set_board(LabBoardPicture *picture, const LabBoard *board);

/* Fits the view to a canvas of this size, as drawing also does. */
void lab_board_picture_place(LabBoardPicture *picture, double width, double height, double em);

/* Scrolls to keep the ball in view. */
void lab_board_picture_follow(LabBoardPicture *picture);
