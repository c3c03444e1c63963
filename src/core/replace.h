/* The one way in which any file is saved. */
#pragma once

#include <gio/gio.h>

/* Replaces the file whole or not at all, and keeps its permissions and any symbolic link to it.
 * The message gives only the cause. */
gboolean lab_file_replace(GFile *file, GBytes *contents, GError **error);

/* The same for contents that are too long to hold. `next` hands over a piece, or NULL at the end.
 */
typedef GBytes *(*LabNextPiece)(gpointer data);
gboolean lab_file_replace_in_pieces(GFile *file, LabNextPiece next, gpointer data,
                                    GCancellable *cancellable, GError **error);
