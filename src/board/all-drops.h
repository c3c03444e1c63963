/* A ball from every column at once: how each ends, and all their paths as one map. Time and memory
 * are linear in the cells. */
#pragma once

#include "board/drop.h"

typedef struct {
    int rows, columns;
    LabDropRules rules;
    GArray *ends; /* of LabDropEnd, left to right, for each column where a ball can start */

    /* Row by row, a bit `1 << rule` for each kind of move that some ball makes out of the cell. */
    guint8 exits[];
} LabAllDrops;

LabAllDrops *lab_all_drops_new(const LabBoard *board, LabDropRules rules);
void lab_all_drops_free(LabAllDrops *drops);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LabAllDrops, lab_all_drops_free)

static inline gboolean lab_all_drops_leave(const LabAllDrops *drops, int row, int column,
                                           LabRule rule)
{
    return drops->exits[row * drops->columns + column] >> rule & 1;
}

/* A straight stretch of path between the middles of two cells, downwards or to the right. */
typedef void (*LabStretchFunc)(LabPlace from, LabPlace to, gpointer data);

/* Gives the paths in the cells from `first` to `last`, which may lie off the board, and the moves
 * that join them to the cells around. A stretch that several balls share comes once, and an
 * unbroken fall in one piece. */
void lab_all_drops_foreach_stretch(const LabAllDrops *drops, LabPlace first, LabPlace last,
                                   LabStretchFunc func, gpointer data);
