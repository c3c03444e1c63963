#include "board/reader.h"

#include "core/error.h"
#include "core/i18n.h"

static GBytes *read_text(GInputStream *stream, const char *name, GError **error)
{
    gsize length = 0;
    g_autofree char *text = lab_read_up_to(stream, name, LAB_BOARD_MOST_BYTES + 1, &length, error);

    if (!text)
        return NULL;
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
                  : lab_fail_to_read(name, cause, error);
}

LabBoard *lab_board_read(GInputStream *stream, const char *name, char **notice, GError **error)
{
    g_autoptr(GBytes) text = read_text(stream, name, error);
    return lab_board_parse(text, name, notice, NULL, error);
}

LabBoard *lab_board_load(GFile *file, const char *name, char **notice, GError **error)
{
    g_autoptr(GBytes) text = lab_board_load_text(file, name, error);
    return lab_board_parse(text, name, notice, NULL, error);
}

LabBoard *lab_board_load_path(const char *path, char **name, char **notice, GError **error)
{
    g_autoptr(GError) cause = NULL;
    g_autoptr(GInputStream) stream = lab_open_path(path, name, &cause);
    g_autoptr(GBytes) text =
        cause ? lab_fail_to_read(*name, cause, error) : read_text(stream, *name, error);
    return lab_board_parse(text, *name, notice, NULL, error);
}
