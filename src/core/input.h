/* Reading a user's file, with a limit. */
#pragma once

#include <gio/gio.h>

/* The path - is standard input. `*name` is set to what messages call the file. */
GInputStream *lab_open_path(const char *path, char **name, GError **error);

/* Sets a LAB_ERROR_FILE, and returns NULL. */
gpointer lab_fail_to_read(const char *name, const GError *cause, GError **error);

/* Stops at `most` bytes, so that an endless stream can be refused. */
char *lab_read_up_to(GInputStream *stream, const char *name, gsize most, gsize *length,
                     GError **error);

/* The bytes of the byte-order mark that UTF-8 may begin with, or 0. */
gsize lab_byte_order_mark_size(const char *text, gsize length);
gboolean lab_begins_as_utf16(const char *text, gsize length);
