/* Places and clears pegs by pointer and keys, while a board's picture is being edited. */
#pragma once

#include "app/board-document.h"
#include "board/picture.h"

typedef struct {
    GtkWidget *figure; /* shows the picture */
    LabBoardPicture *picture;
    LabBoardDocument *document;
    void (*moved)(GtkWidget *figure); /* the cursor or the viewport */

    gboolean drawing;
    gboolean peg;  /* what the stroke leaves behind */
    LabPlace last; /* of the pointer's stroke; it may be off the board */
} LabPen;

/* Call once the first four members are set. The pen must last as long as the figure. */
void lab_pen_attach(LabPen *pen);
