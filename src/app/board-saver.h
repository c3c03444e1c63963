/* Saves a board, after asking about anything that the save would lose. */
#pragma once

#include "board/source.h"

#include <gtk/gtk.h>

/* Takes over the board as it was saved and its new source. Both are NULL if nothing was saved. */
typedef void (*LabBoardSaved)(gpointer data, LabBoard *board, LabBoardSource *source);

/* Saves over the source's file, unless there is none or the user is to `choose`. */
void lab_save_board(GtkWidget *widget, const LabBoard *board, const LabBoardSource *source,
                    gboolean choose, LabBoardSaved saved, gpointer data);
