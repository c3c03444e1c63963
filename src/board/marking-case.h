/* What the parts of marking share: all that is known of one output. */
#pragma once

#include "board/marking-grids.h"
#include "board/marking.h"

typedef struct {
    const LabBoard *board;
    const LabDrop *drop;
    LabMark mark;

    guint seen;   /* how many of the drop's places were printed right, the start included */
    LabMove last; /* the last of those */
    LabMove due;  /* the next, if `mark.expected` exists */

    gboolean has_grids;
    gboolean repeated; /* the last grid was the same as the one before */
    int digit;         /* what stands in `mark.cell` */
    LabGrid odd;       /* the largest of another size since the last move, if it has rows */
} LabMarkCase;

static inline gboolean lab_move_leads_to(const LabMove *move, LabPlace place)
{
    return move->row == place.row && move->column == place.column;
}

/* Sets the mark's kind and rule, given that `mark.found` is not where the ball should be. */
void lab_mark_name_wrong_move(LabMarkCase *self);

char *lab_mark_describe(const LabMarkCase *self);
