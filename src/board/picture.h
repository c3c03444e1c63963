/* The figure of a board, with a ball on its way down. Its parts are the columns. */
#pragma once

#include "board/all-drops.h"
#include "board/marking.h"
#include "board/viewport.h"
#include "draw/figure.h"
#include "draw/layer.h"

typedef struct {
    LabFigure figure;
    const LabBoard *board;
    const LabDrop *drop;      /* may be NULL */
    double moment;            /* in moves: 2.5 is halfway through the third */
    const LabAllDrops *paths; /* may be NULL */
    const LabMark *mark;      /* may be NULL */
    LabViewport view;

    char *name;      /* may be NULL */
    gboolean edited; /* since it got that name */

    gboolean editing; /* it then has a cursor in place of its parts */
    LabPlace cursor;
    gboolean shows_cursor;

    LabLayer pegs;
    LabViewport pegs_view; /* of the layer */
} LabBoardPicture;

LabBoardPicture *lab_board_picture_new(void);
void lab_board_picture_free(LabBoardPicture *picture);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LabBoardPicture, lab_board_picture_free)

/* The board must last until another is set. The drop is cleared and the view starts afresh. */
void lab_board_picture_set_board(LabBoardPicture *picture, const LabBoard *board);

/* The board was edited, and may now be another of any size. The view stays as far as it can. */
void lab_board_picture_update(LabBoardPicture *picture, const LabBoard *board);

/* For its caption. */
void lab_board_picture_set_name(LabBoardPicture *picture, const char *name, gboolean edited);

/* The paths must last until others, or NULL, are set. */
void lab_board_picture_set_paths(LabBoardPicture *picture, const LabAllDrops *paths);

void lab_board_picture_set_editing(LabBoardPicture *picture, gboolean editing);

/* Fits the view to a canvas of this size, as drawing also does. */
void lab_board_picture_place(LabBoardPicture *picture, double width, double height, double em);

/* Scrolls to keep the ball in view, or the mistake that is marked. */
void lab_board_picture_follow(LabBoardPicture *picture);
