#include "board/writer.h"

GBytes *lab_board_write(const LabBoard *board)
{
    const gsize cells = lab_board_size(board), columns = (gsize)board->columns;
    GString *text = g_string_new(NULL);
    g_string_printf(text, "%d %d\n", board->rows, board->columns);
    const gsize start = text->len;
    g_string_set_size(text, start + 2 * cells);

    char *restrict body = text->str + start;
    for (gsize i = 0; i < cells; i++) {
        body[2 * i] = (char)('0' + board->cells[i]);
        body[2 * i + 1] = ' ';
    }
    for (gsize end = columns; end <= cells; end += columns)
        body[2 * end - 1] = '\n';
    return g_string_free_to_bytes(text);
}
