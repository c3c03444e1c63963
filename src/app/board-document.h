/* The open board, its edits and its file. Nothing replaces it, and the window does not close, until
 * the user has had a say about unsaved edits.
 *
 * It signals "opened" when another board has taken its place, "edited" when its cells or size have
 * changed, and then, as after a save, "changed". */
#pragma once

#include "board/editor.h"

#include <gtk/gtk.h>

#define LAB_TYPE_BOARD_DOCUMENT (lab_board_document_get_type())
G_DECLARE_FINAL_TYPE(LabBoardDocument, lab_board_document, LAB, BOARD_DOCUMENT, GObject)

/* It begins with a sample, and shows its dialogs over `page`. */
LabBoardDocument *lab_board_document_new(GtkWidget *page, GFile *sample, const char *title);

/* A file that cannot be read gets a message and changes nothing. A sample has a title and is never
 * saved over; for other files that is NULL. */
void lab_board_document_open(LabBoardDocument *self, GFile *file, const char *title);
void lab_board_document_open_blank(LabBoardDocument *self);

/* Takes a copy of a board that has no file, and asks nothing. */
void lab_board_document_replace(LabBoardDocument *self, const LabBoard *board, const char *name);

void lab_board_document_save(LabBoardDocument *self, gboolean choose);

/* If not, it asks, and closes the window itself once it may. */
gboolean lab_board_document_may_close(LabBoardDocument *self);

/* Whoever changes the board through the editor says so at once. The notice replaces the one on
 * show: "" takes that away, and NULL leaves it. */
LabEditor *lab_board_document_editor(LabBoardDocument *self);
void lab_board_document_edited(LabBoardDocument *self, const char *notice);

/* These last until the next signal. The notice may be NULL. */
const LabBoard *lab_board_document_board(LabBoardDocument *self);
const char *lab_board_document_name(LabBoardDocument *self);
const char *lab_board_document_notice(LabBoardDocument *self);

gboolean lab_board_document_is_modified(LabBoardDocument *self);

/* Whether the board was opened with nothing on it, to be drawn. */
gboolean lab_board_document_is_blank(LabBoardDocument *self);
