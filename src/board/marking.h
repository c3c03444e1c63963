/* Holds what a pupil's program printed against a drop. See "Marking" in docs/board.md. */
#pragma once

#include "board/drop.h"

#include <gio/gio.h>

enum {
    LAB_OUTPUT_MOST_BYTES = 32 * 1024 * 1024
};

typedef enum {
    LAB_MARK_MATCH,

    /* What was printed. */
    LAB_MARK_NO_GRIDS,
    LAB_MARK_WRONG_SIZE,
    LAB_MARK_WRONG_BOARD,
    LAB_MARK_NOT_PRINTED,
    LAB_MARK_STOPPED_EARLY,
    LAB_MARK_WENT_ON,

    /* What became of the grid. */
    LAB_MARK_NO_BALL,
    LAB_MARK_TRAIL,
    LAB_MARK_PEG_WIPED,
    LAB_MARK_BOARD_CHANGED,

    /* Where the ball went. */
    LAB_MARK_WRONG_START,
    LAB_MARK_RULE_3_AFTER_2,
    LAB_MARK_WALL_AS_PEG,
    LAB_MARK_THROUGH_WALL,
    LAB_MARK_ONTO_PEG,
    LAB_MARK_RULE_SKIPPED,
    LAB_MARK_WRONG_ORDER,
    LAB_MARK_WRONG_WAY,
    LAB_MARK_NO_PEG,
    LAB_MARK_JUMP,
} LabMarkKind;

typedef struct {
    LabMarkKind kind;

    /* The first move that differs, counted as in the drop, where 0 is the start; of a match, the
     * last move seen. Where a program went on after the ending, it is past the drop's last. */
    guint move;
    LabRule rule; /* the one that was broken, or LAB_RULE_START if the mistake is in none */
    guint line;   /* where the grid at fault begins, from 1; 0 if there is none */

    /* Each is on the board, or is LAB_NOWHERE. */
    LabPlace from;     /* where the ball was */
    LabPlace expected; /* where it should have gone */
    LabPlace found;    /* where the pupil's went */
    LabPlace cell;     /* a cell that was printed wrong */

    char *sentence; /* plain text on one line, to hand to the pupil */
} LabMark;

void lab_mark_free(LabMark *mark);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LabMark, lab_mark_free)

/* "wall-as-peg": the same in every language. */
const char *lab_mark_id(LabMarkKind kind);

/* These may run on any thread. They fail if the output cannot be read, is not text, or passes the
 * limit with nothing settled. The message leaves it to the caller to name the file. */
LabMark *lab_mark_text(const LabBoard *board, const LabDrop *drop, const char *text, gsize length,
                       GError **error);
LabMark *lab_mark_read(const LabBoard *board, const LabDrop *drop, GInputStream *stream,
                       GError **error);
LabMark *lab_mark_load(const LabBoard *board, const LabDrop *drop, GFile *file, GError **error);
