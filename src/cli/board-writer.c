#include "cli/board-writer.h"

#include "board/all-drops.h"
#include "board/trace.h"
#include "cli/command.h"
#include "core/i18n.h"

#include <string.h>

/* JSON is streamed: a large board has millions of pegs and moves, which as a Jansson tree would
 * take a gigabyte. Each place is copied together from two pieces that are spelt out beforehand. */
typedef struct {
    char text[15];
    guint8 length;
} Piece;

typedef struct {
    GString *text;
    Piece rows[LAB_BOARD_MOST], columns[LAB_BOARD_MOST]; /* ", [12" and ", 34]" */
    gboolean first;                                      /* nothing is in the list yet */
} Json;

static void append_place(Json *json, int row, int column)
{
    GString *text = json->text;
    const gsize start = text->len;
    if (text->allocated_len <= start + 2 * sizeof(Piece))
        g_string_set_size(text, start + 2 * sizeof(Piece));

    const Piece *one = &json->rows[row], *other = &json->columns[column];
    memcpy(text->str + start, one, sizeof *one);
    memcpy(text->str + start + one->length, other, sizeof *other);
    text->len = start + one->length + other->length;
    text->str[text->len] = '\0';
    if (json->first)
        g_string_erase(text, (gssize)start, 2);
    json->first = FALSE;
}

static void append_pegs(Json *json, const LabBoard *board)
{
    g_autofree int *pegs = g_new0(int, (gsize)board->columns);
    json->first = TRUE;
    for (int row = 0; row < board->rows && lab_write(json->text); row++) {
        /* Gathered without a branch, which on a random board would be guessed wrong too often. */
        int count = 0;
        for (int column = 0; column < board->columns; column++) {
            pegs[count] = column;
            count += board->cells[row * board->columns + column];
        }
        for (int i = 0; i < count; i++)
            append_place(json, row, pegs[i]);
    }
}

/* With the drops from the columns `first` to `last`. */
static void write_json(GString *text, const LabBoard *board, LabDropRules rules, int first,
                       int last)
{
    g_autofree LabMove *moves = g_new(LabMove, lab_drop_most_moves(board));
    g_autofree Json *json = g_new0(Json, 1);
    json->text = text;
    for (int i = 0; i < MAX(board->rows, board->columns); i++) {
        Piece *row = &json->rows[i], *column = &json->columns[i];
        row->length = (guint8)g_snprintf(row->text, sizeof row->text, ", [%d", i);
        column->length = (guint8)g_snprintf(column->text, sizeof column->text, ", %d]", i);
    }

    g_string_printf(text, "{\"rows\": %d, \"columns\": %d, \"pegs\": [", board->rows,
                    board->columns);
    append_pegs(json, board);
    g_string_append(text, "], \"drops\": [");
    const char *separator = "";
    for (int column = first; column <= last && lab_write(text); column++) {
        if (lab_board_is_peg(board, 0, column))
            continue;
        const LabDropEnd end = lab_drop_play(board, column, rules, moves);
        g_string_append_printf(text, "%s{\"column\": %d, \"ending\": \"%s\", \"path\": [",
                               separator, column, lab_ending_id(end.ending));
        json->first = TRUE;
        for (guint i = 0; i <= end.moves; i++)
            append_place(json, moves[i].row, moves[i].column);
        g_string_append(text, "]}");
        separator = ", ";
    }
    g_string_append(text, "]}\n");
}

static void append_moves_csv(GString *text, const LabDrop *drop)
{
    g_string_append(text, "move,round,rule,row,column,ending\n");
    for (guint i = 0; i < drop->moves->len; i++) {
        const LabMove *move = lab_drop_move(drop, i);
        g_string_append_printf(text, "%u,%d,%d,%d,%d,%s\n", i, move->round, move->rule, move->row,
                               move->column,
                               i == lab_drop_last(drop) ? lab_ending_id(drop->ending) : "");
    }
}

void lab_write_drop(const LabBoard *board, const LabDrop *drop, LabFormat format, gboolean boards)
{
    g_autoptr(GString) text = g_string_new(NULL);
    const int column = lab_drop_move(drop, 0)->column;
    if (format == LAB_FORMAT_JSON)
        write_json(text, board, drop->rules, column, column);
    else if (format == LAB_FORMAT_CSV)
        append_moves_csv(text, drop);
    else
        for (guint part = 0;
             lab_trace_append(text, board, drop, boards || lab_trace_shows_boards(board), part) &&
             lab_write(text);)
            part++;
    lab_write(text);
}

static void append_endings(GString *text, const LabBoard *board, LabDropRules rules, gboolean csv)
{
    g_autoptr(LabAllDrops) drops = lab_all_drops_new(board, rules);
    if (csv)
        g_string_append(text, "start,ending,row,column,moves,rounds\n");
    else if (drops->ends->len == 0)
        g_string_append_printf(text, "%s\n", _("No ball can start: the top row is all pegs."));

    for (guint i = 0; i < drops->ends->len; i++) {
        const LabDropEnd *end = &g_array_index(drops->ends, LabDropEnd, i);
        if (csv) {
            g_string_append_printf(text, "%d,%s,%d,%d,%u,%d", end->start,
                                   lab_ending_id(end->ending), end->place.row, end->place.column,
                                   end->moves, end->rounds);
        } else {
            g_autofree char *ending = lab_drop_end_describe(end);
            g_string_append_printf(text, _("Column %d: %s"), end->start, ending);
        }
        g_string_append_c(text, '\n');
    }
}

void lab_write_all_drops(const LabBoard *board, LabDropRules rules, LabFormat format)
{
    g_autoptr(GString) text = g_string_new(NULL);
    if (format == LAB_FORMAT_JSON)
        write_json(text, board, rules, 0, board->columns - 1);
    else
        append_endings(text, board, rules, format == LAB_FORMAT_CSV);
    lab_write(text);
}
