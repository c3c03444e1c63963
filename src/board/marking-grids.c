/* Lines are cut into runs of digits, a run as wide as the board is a row, and like rows in
 * succession make a block. Only a block's height tells a row from a number in a prompt. */
#include "board/marking-grids.h"

#include <string.h>

enum {
    WIDEST_IN_PROSE = 3, /* "Step 100" or "at 1, 2" can pass for a row of so narrow a board */
    LONGEST_ROW_NUMBER = 4,
};

typedef struct {
    const guint8 *digits;
    gsize width;
    guint line;
    guint label;        /* a hash of the text in front, but for its numbers; 0 if there is none */
    gboolean trailed;   /* text follows */
    gboolean after_gap; /* a line with no row comes before */
} Row;

/* Rows with the same label, width and spacing. */
typedef struct {
    Row first; /* its digits are not kept */
    gsize count;
    gboolean spaced; /* by blank or ruled lines */
    gboolean doubtful_first, doubtful_last;
    int number;  /* the digits that the last row has too many, as a number */
    gsize rises; /* how often that went up by one */
} Block;

typedef struct {
    const LabBoard *board;
    gsize rows, columns;
    LabGridFunc func;
    gpointer data;
    gboolean done;

    guint line, last_row_line;
    Block block;

    /* The block's rows, and before them a spare: the row that the block before left over. With a
     * prompt in front of it, the first row of a grid is such a one. */
    GByteArray *cells;
    GArray *lines;
    gboolean has_spare;
} Finder;

static void give(Finder *finder, LabGrid grid)
{
    finder->done = finder->done || !finder->func(&grid, finder->data);
}

/* One row is too little to go by, unless it has the ball. */
static gboolean looks_like_board(const Finder *finder, const guint8 *cells)
{
    for (gsize i = 0; i < finder->rows * finder->columns; i++)
        if (cells[i] != 2 && cells[i] != finder->board->cells[i])
            return FALSE;
    return finder->rows > 1 || memchr(cells, 2, finder->columns);
}

static gboolean can_take_spare(const Finder *finder)
{
    const Block *block = &finder->block;
    return finder->has_spare && block->first.after_gap == block->spaced &&
           block->count % finder->rows == finder->rows - 1;
}

/* Gives the grids of a block as wide as the board. Says whether its last row was used. */
static gboolean give_grids(Finder *finder)
{
    const Block *block = &finder->block;
    const gsize rows = finder->rows;
    gsize first = finder->has_spare, end = first + block->count;
    if (can_take_spare(finder))
        first = 0;
    else if (block->count % rows == 1 && block->doubtful_last)
        end--;
    else if (block->count % rows == 1 && block->doubtful_first)
        first++;

    const gboolean too_high = end - first > rows && end - first < 2 * rows;
    if (block->first.label && finder->columns <= WIDEST_IN_PROSE &&
        (end - first < rows ||
         !looks_like_board(finder, finder->cells->data + first * finder->columns)))
        return FALSE;
    for (; !too_high && first + rows <= end && !finder->done; first += rows)
        give(finder, (LabGrid){g_array_index(finder->lines, guint, first), rows, finder->columns,
                               finder->cells->data + first * finder->columns});
    if (end - first > 1)
        give(finder, (LabGrid){g_array_index(finder->lines, guint, first), end - first,
                               finder->columns, NULL});
    return first == finder->lines->len;
}

static void end_block(Finder *finder)
{
    const Block *block = &finder->block;
    if (block->count == 0)
        return;

    const gsize grids = (block->count + finder->rows - 1) / finder->rows;
    const gboolean numbered = block->rises > 0 && block->rises >= block->count - grids;
    const gboolean prompted = finder->rows == 1 && block->first.label;
    gboolean used_up = FALSE;
    if (block->first.width == finder->columns ||
        (block->first.width > finder->columns && (numbered || prompted)))
        used_up = give_grids(finder);
    else if (block->count > 1 && block->first.width > 1 && !block->first.label)
        give(finder, (LabGrid){block->first.line, block->count, block->first.width, NULL});

    finder->has_spare = !used_up && block->first.width >= finder->columns;
    const guint dropped = finder->lines->len - (guint)finder->has_spare;
    g_byte_array_remove_range(finder->cells, 0, dropped * (guint)finder->columns);
    g_array_remove_range(finder->lines, 0, dropped);
    finder->block = (Block){0};
}

static gboolean continues_block(const Finder *finder, const Row *row)
{
    const Block *block = &finder->block;
    const gsize too_wide = finder->columns + 1;
    if (row->label != block->first.label ||
        MIN(row->width, too_wide) != MIN(block->first.width, too_wide))
        return FALSE;
    return block->count > 1 ? row->after_gap == block->spaced
                            : !(row->after_gap && can_take_spare(finder));
}

/* As the numbers above the columns do. */
static gboolean counts_up(const guint8 *digits, gsize count)
{
    for (gsize i = 1; i < count; i++)
        if (digits[i] != digits[0] + i)
            return FALSE;
    return TRUE;
}

/* One stray digit is a slip in a grid; more make some other number. */
static gboolean could_be_cells(const guint8 *digits, gsize count)
{
    gsize strays = 0;
    for (gsize i = 0; i < count; i++)
        strays += digits[i] > 2;
    return strays == 0 || (strays == 1 && count >= WIDEST_IN_PROSE);
}

static void add_row(Finder *finder, Row row)
{
    Block *block = &finder->block;
    const gsize width = MIN(row.width, finder->columns), excess = row.width - width;
    const guint8 *cells = row.digits + excess;
    if (!could_be_cells(cells, width))
        return;

    row.after_gap = row.line > finder->last_row_line + 1;
    finder->last_row_line = row.line;
    if (!continues_block(finder, &row))
        end_block(finder);

    int number = 0;
    for (gsize i = 0; i < MIN(excess, LONGEST_ROW_NUMBER); i++)
        number = number * 10 + row.digits[i];
    if (block->count == 0) {
        block->first = row;
        block->doubtful_first = row.trailed || width < WIDEST_IN_PROSE || counts_up(cells, width);
    } else {
        block->spaced = row.after_gap;
        block->rises += number == block->number + 1;
    }
    block->doubtful_last = row.trailed;
    block->number = number;
    block->count++;
    if (width == finder->columns) {
        g_byte_array_append(finder->cells, cells, (guint)width);
        g_array_append_val(finder->lines, row.line);
    }
}

/* Says whether the run was wide enough for a row. */
static gboolean add_run(Finder *finder, Row run)
{
    const gsize columns = finder->columns;
    const gboolean alone = !run.label && !run.trailed;
    if (run.width < columns) {
        if (alone)
            add_row(finder, run);
        return FALSE;
    }

    /* A list of lists, or a missing line break, puts several rows on a line. */
    if (run.width >= MAX(finder->rows * columns, WIDEST_IN_PROSE + 1) ||
        (alone && run.width % columns == 0)) {
        Row row = run;
        row.trailed = FALSE;
        for (row.width = columns + run.width % columns; run.width > row.width && !finder->done;) {
            add_row(finder, row);
            run.digits = row.digits += row.width;
            run.width -= row.width;
            run.label = row.label = 0;
            row.width = columns;
        }
    }
    add_row(finder, run);
    return TRUE;
}

/* The bytes at `at` that only part or dress up cells; 0 if there are none. */
static gsize measure_filler(const char *at, const char *end)
{
    static const gboolean fills[128] = {
        [' '] = TRUE, ['\t'] = TRUE, ['\f'] = TRUE, [','] = TRUE, [';'] = TRUE, ['|'] = TRUE,
        ['['] = TRUE, [']'] = TRUE,  ['{'] = TRUE,  ['}'] = TRUE, ['"'] = TRUE, ['\''] = TRUE,
    };
    const guchar byte = (guchar)*at;
    if (byte == '\033' && end - at > 2 && at[1] == '[') { /* a terminal's colours */
        const char *last = at + 2;
        while (last + 1 < end && *last >= '0' && *last <= '?')
            last++;
        return (gsize)(last + 1 - at);
    }
    if (byte < 128)
        return fills[byte] != FALSE;

    const gunichar character = g_utf8_get_char_validated(at, end - at);
    if (!g_unichar_validate(character))
        return byte == 0xA0; /* the non-breaking space of Windows' encodings */
    const gboolean draws_boxes = character >= 0x2500 && character <= 0x257F;
    return draws_boxes || character == 0xFEFF || g_unichar_isspace(character)
               ? (gsize)(g_utf8_next_char(at) - at)
               : 0;
}

/* Passes the ".0" or "." of a cell that was printed as a float. */
static const char *skip_point(const char *at, const char *end)
{
    if (at == end || *at != '.')
        return at;
    const char *after = at + 1;
    while (after < end && *after == '0')
        after++;
    return after < end && g_ascii_isdigit(*after) ? at : after;
}

/* `digits` is room for a run. Returns where the next line begins. */
static const char *read_line(Finder *finder, const char *at, const char *end, guint8 *digits)
{
    Row run = {.digits = digits, .line = ++finder->line};
    while (at < end && *at != '\n' && *at != '\r') {
        if (*at >= '0' && *at <= '9') {
            digits[run.width++] = (guint8)(*at - '0');
            at = skip_point(at + 1, end);
            continue;
        }
        const gsize filler = measure_filler(at, end);
        if (filler > 0) {
            at += filler;
            continue;
        }

        run.trailed = TRUE;
        const gboolean is_caption = *at == ':'; /* as in "Row 10:" */
        if (run.width > 0 && !is_caption && add_run(finder, run) &&
            finder->columns > WIDEST_IN_PROSE)
            run.label = 0;
        run.width = 0;
        run.label = (run.label * 31 + (guchar)*at++) | 1U << 31;
    }
    run.trailed = FALSE;
    if (run.width > 0)
        add_run(finder, run);
    if (end - at > 1 && at[0] == '\r' && at[1] == '\n')
        at++;
    return at < end ? at + 1 : end;
}

void lab_grids_foreach(const LabBoard *board, const char *text, gsize length, LabGridFunc func,
                       gpointer data)
{
    g_autofree guint8 *digits = g_malloc0(length + 1);
    g_autoptr(GByteArray) cells = g_byte_array_new();
    g_autoptr(GArray) lines = g_array_new(FALSE, FALSE, sizeof(guint));
    Finder finder = {.board = board,
                     .rows = (gsize)board->rows,
                     .columns = (gsize)board->columns,
                     .func = func,
                     .data = data,
                     .cells = cells,
                     .lines = lines};
    for (const char *at = text; at < text + length && !finder.done;)
        at = read_line(&finder, at, text + length, digits);
    end_block(&finder);
}
