#include "board/reader.h"

#include "core/error.h"
#include "core/i18n.h"

#include <gio/gunixinputstream.h>
#include <unistd.h>

static GBytes *fail_to_read(const char *name, const GError *cause, GError **error)
{
    g_set_error(error, LAB_ERROR, LAB_ERROR_FILE, _("Cannot read %s. %s"), name, cause->message);
    return NULL;
}

static GBytes *read_text(GInputStream *stream, const char *name, GError **error)
{
    /* Only the pages that are written to take up memory. */
    g_autofree char *text = g_malloc(LAB_BOARD_MOST_BYTES + 1);
    g_autoptr(GError) cause = NULL;
    gsize length = 0;

    if (!g_input_stream_read_all(stream, text, LAB_BOARD_MOST_BYTES + 1, &length, NULL, &cause))
        return fail_to_read(name, cause, error);
    if (length > LAB_BOARD_MOST_BYTES) {
        g_set_error(error, LAB_ERROR, LAB_ERROR_FILE,
                    _("%s is too large. The limit for a board file is %d MiB."), name,
                    LAB_BOARD_MOST_BYTES >> 20);
        return NULL;
    }
    return g_bytes_new_take(g_steal_pointer(&text), length);
}

GBytes *lab_board_load_text(GFile *file, const char *name, GError **error)
{
    g_autoptr(GError) cause = NULL;
    g_autoptr(GFileInputStream) stream = g_file_read(file, NULL, &cause);
    return stream ? read_text(G_INPUT_STREAM(stream), name, error)
                  : fail_to_read(name, cause, error);
}

LabBoard *lab_board_read(GInputStream *stream, const char *name, char **notice, GError **error)
{
    g_autoptr(GBytes) text = read_text(stream, name, error);
    return lab_board_parse_bytes(text, name, notice, NULL, error);
}

LabBoard *lab_board_load(GFile *file, const char *name, char **notice, GError **error)
{
    g_autoptr(GBytes) text = lab_board_load_text(file, name, error);
    return lab_board_parse_bytes(text, name, notice, NULL, error);
}

GInputStream *lab_open_path(const char *path, char **name, GError **error)
{
    if (g_str_equal(path, "-")) {
        *name = g_strdup(_("standard input"));
        return g_unix_input_stream_new(STDIN_FILENO, FALSE);
    }

    /* The local file system alone: the default one would load GVfs and look for a session bus. */
    g_autoptr(GFile) file = g_vfs_get_file_for_path(g_vfs_get_local(), path);
    *name = g_filename_display_name(path);
    return G_INPUT_STREAM(g_file_read(file, NULL, error));
}

LabBoard *lab_board_load_path(const char *path, char **name, char **notice, GError **error)
{
    g_autoptr(GError) cause = NULL;
    g_autoptr(GInputStream) stream = lab_open_path(path, name, &cause);
    g_autoptr(GBytes) text =
        cause ? fail_to_read(*name, cause, error) : read_text(stream, *name, error);
    return lab_board_parse_bytes(text, *name, notice, NULL, error);
}
