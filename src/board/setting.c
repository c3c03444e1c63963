#include "board/setting.h"

#include "board/reader.h"
#include "core/i18n.h"

LabValue lab_board_value(const LabBoard *board, const char *name)
{
    const gsize size = sizeof *board + lab_board_size(board);
    return (LabValue){.text = g_strdup(name), .data = g_bytes_new(board, size)};
}

const LabBoard *lab_value_board(const LabValue *value)
{
    return value->data ? g_bytes_get_data(value->data, NULL) : NULL;
}

static gboolean parse(const LabSetting *setting G_GNUC_UNUSED, const char *path, LabValue *value,
                      GError **error)
{
    g_autofree char *name = NULL;
    char *notice = NULL;
    g_autoptr(LabBoard) board = lab_board_load_path(path, &name, &notice, error);

    if (!board)
        return FALSE;
    *value = lab_board_value(board, name);
    value->notice = notice;
    return TRUE;
}

const LabSettingType lab_type_board = {.placeholder = N_("FILE"), .parse = parse};
