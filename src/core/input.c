#include "core/input.h"

#include "core/error.h"
#include "core/i18n.h"

#include <gio/gunixinputstream.h>
#include <string.h>
#include <unistd.h>

GInputStream *lab_open_path(const char *path, char **name, GError **error)
{
    if (g_str_equal(path, "-")) {
        /* Not translated: it names a group or a board in JSON. */
        *name = g_strdup("standard input");
        return g_unix_input_stream_new(STDIN_FILENO, FALSE);
    }

    /* The local file system alone: the default one would load GVfs and look for a session bus. */
    g_autoptr(GFile) file = g_vfs_get_file_for_path(g_vfs_get_local(), path);
    *name = g_filename_display_name(path);
    return G_INPUT_STREAM(g_file_read(file, NULL, error));
}

gpointer lab_fail_to_read(const char *name, const GError *cause, GError **error)
{
    g_set_error(error, LAB_ERROR, LAB_ERROR_FILE, _("Cannot read %s. %s"), name, cause->message);
    return NULL;
}

char *lab_read_up_to(GInputStream *stream, const char *name, gsize most, gsize *length,
                     GError **error)
{
    /* Only the pages that are written to take up memory. */
    g_autofree char *text = g_malloc(most);
    g_autoptr(GError) cause = NULL;
    return g_input_stream_read_all(stream, text, most, length, NULL, &cause)
               ? g_steal_pointer(&text)
               : lab_fail_to_read(name, cause, error);
}

gsize lab_byte_order_mark_size(const char *text, gsize length)
{
    return length >= 3 && memcmp(text, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0;
}

gboolean lab_begins_as_utf16(const char *text, gsize length)
{
    return length >= 2 && (memcmp(text, "\xFF\xFE", 2) == 0 || memcmp(text, "\xFE\xFF", 2) == 0);
}
