/* A board that is being edited, with undo and redo. A stroke is remembered as the cells that it
 * changed, and a change to the whole board as one bit a cell. */
#pragma once

#include "board/drop.h"

enum {
    LAB_EDITOR_MOST_BYTES = 64 * 1024 * 1024 /* of history; beyond it the oldest steps go */
};

typedef struct LabEditor LabEditor;

/* Takes over the board, which counts as saved. */
LabEditor *lab_editor_new(LabBoard *board);
void lab_editor_free(LabEditor *editor);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LabEditor, lab_editor_free)

/* It lasts until the next change. */
const LabBoard *lab_editor_board(const LabEditor *editor);

/* Sets each cell of a line, which may run off the board, and says whether any changed.
 * Lines make one step until the stroke is ended. */
gboolean lab_editor_draw(LabEditor *editor, LabPlace from, LabPlace to, gboolean peg);
void lab_editor_end_stroke(LabEditor *editor);

/* Takes over the board. */
void lab_editor_replace(LabEditor *editor, LabBoard *board);

/* Keeps the top left, and returns the number of pegs that were cut off. Resizes in a row make one
 * step, so a board that shrinks and grows again has its pegs back. */
int lab_editor_resize(LabEditor *editor, int rows, int columns);

gboolean lab_editor_can_undo(const LabEditor *editor);
gboolean lab_editor_can_redo(const LabEditor *editor);
void lab_editor_undo(LabEditor *editor);
void lab_editor_redo(LabEditor *editor);

/* Takes over the board that was saved. */
void lab_editor_set_saved(LabEditor *editor, LabBoard *saved);
gboolean lab_editor_is_modified(const LabEditor *editor);
