/* However a program dresses its grids, they and nothing else are found. */
#include "support.h"

#include "board/marking-grids.h"

/* In any piece, # stands for the number of the grid or row. */
typedef struct {
    const char *name;
    int narrowest; /* on a narrower or lower board, the dress could as well be cells */
    const char *opening;
    const char *before_grid, *before_row, *between_cells, *after_row, *after_grid;
    const char *closing;
    const char *ball;
} Style;

static const Style styles[] = {
    {"touching", 1, "", "", "", "", "\n", "\n", "", "2"},
    {"no-blank-lines", 1, "", "", "", " ", " \n", "", "", "2"},
    {"windows", 1, "\xEF\xBB\xBF", "", "", " ", "\r\n", "\r\n", "Press any key . . .", "2"},
    {"old-mac", 1, "", "", "", " ", "\r", "\r", "", "2"},
    {"tabs", 1, "", "", "\t", "\t", "\t\n", "-----\n", "", "2"},
    {"commas", 1, "", "", "", ",", "\n", "\n", "", "2"},
    {"hard-spaces", 1, "", "", "", "\u00A0", "\n", "\n", "", "2"},
    {"lists", 1, "", "", "[", ", ", "]\n", "\n", "", "2"},
    {"strings", 1, "", "", "['", "', '", "']\n", "\n", "", "2"},
    {"tuples", 2, "", "", "(", ", ", ")\n", "\n", "", "2"},
    {"list-of-lists", 1, "", "[", "[", ", ", "], ", "]\n", "", "2"},
    {"named-list-of-lists", 2, "", "Move #: [", "[", ", ", "], ", "]\n", "", "2"},
    {"numpy", 1, "", "[", " [", ". ", ".]\n", "", "", "2"},
    {"floats", 1, "", "", "", ".0 ", ".0\n", "\n", "", "2"},
    {"colours", 1, "", "\033[2J\033[H", "", " ", "\n", "", "", "\033[1;31m2\033[0m"},
    {"double-spaced", 1, "", "Next:\n", "", " ", "\n\n", "", "", "2"},
    {"ruled", 1, "", "+---+\n", "| ", " | ", " |\n+---+\n", "", "", "2"},
    {"boxed", 1, "", "┌──┐\n", "│", " ", "│\n", "└──┘\n", "", "2"},
    {"prompt", 2, "Column (0 to 5)? ", "", "", " ", "\n", "\n", "", "2"},
    {"prompt-no-blank-lines", 2, "Column 0-2: ", "", "", "", "\n", "", "", "2"},
    {"prompt-ends-in-number", 2, "Pick 0 to 5 ", "", "", " ", "\n", "\n", "", "2"},
    {"prompt-each-time", 2, "", "Press Enter", "", " ", "\n", "", "", "2"},
    {"echo", 2, "Column?\n2\n", "", "", " ", "\n", "\n", "", "2"},
    {"echo-beside-prompt", 2, "Column? 2\n", "", "", " ", "\n", "\n", "", "2"},
    {"echo-beside-row", 2, "1 ", "", "", " ", "\n", "\n", "", "2"},
    {"echo-of-size", 2, "2 2\n", "", "", " ", "\n", "\n", "", "2"},
    {"counted", 2, "", "Step #\n", "", "", "\n", "", "100 rounds at most\n", "2"},
    {"counted-from-100", 3, "", "Step 10#\n", "", "", "\n", "", "", "2"},
    {"places", 3, "", "", "", " ", "\n", "Ball at (1, 2)\n", "(0, 1)\n(1, 1)\n(2, 1)\n", "2"},
    {"remark-beside-row", 2, "", "", "", " ", " <- row\n", "\n", "", "2"},
    {"no-last-line-break", 2, "", "", "\n", " ", "", "Moved.", "", "2"},
    {"named-rows", 2, "", "", "Row #: ", " ", "\n", "\n", "", "2"},
    {"named-rows-prompt", 2, "Column? ", "", "Row #: ", " ", "\n", "", "", "2"},
    {"numbered-rows", 3, "", "", "# | ", " ", "\n", "\n", "", "2"},
    {"logged", 2, "", "", "INFO:root:", "", "\n", "", "", "2"},
};

static void append_piece(GString *text, const char *piece, int number)
{
    for (; *piece; piece++)
        if (*piece == '#')
            g_string_append_printf(text, "%d", number);
        else
            g_string_append_c(text, *piece);
}

static gboolean spell_grid(const LabGrid *grid, gpointer digits)
{
    for (gsize i = 0; grid->cells && i < grid->rows * grid->columns; i++)
        g_string_append_c(digits, (char)('0' + grid->cells[i]));
    return TRUE;
}

static void assert_finds(const LabBoard *board, const char *text, const char *expected)
{
    g_autoptr(GString) found = g_string_new(NULL);
    lab_grids_foreach(board, text, strlen(text), spell_grid, found);
    if (!g_str_equal(found->str, expected))
        g_error("%d by %d: found %s in\n%s", board->rows, board->columns, found->str, text);
}

static void test_style(gconstpointer data)
{
    const Style *style = data;
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (guint i = 0; i < 600; i++) {
        g_autoptr(LabBoard) board = lab_test_random_board(random, i % 2 ? 4 : 13, i % 3 ? 4 : 13);
        g_autoptr(GString) text = g_string_new(style->opening);
        g_autoptr(GString) digits = g_string_new(NULL);
        if (MIN(board->rows, board->columns) < style->narrowest)
            continue;
        for (int grid = 0, grids = g_rand_int_range(random, 1, 14); grid < grids; grid++) {
            const int cells = board->rows * board->columns;
            const int ball = g_rand_int_range(random, 0, cells);
            append_piece(text, style->before_grid, grid);
            for (int cell = 0; cell < cells; cell++) {
                const char *digit = board->cells[cell] ? "1" : "0";
                append_piece(text, cell % board->columns ? style->between_cells : style->before_row,
                             cell / board->columns);
                g_string_append(text, cell == ball ? style->ball : digit);
                g_string_append(digits, cell == ball ? "2" : digit);
                if ((cell + 1) % board->columns == 0)
                    g_string_append(text, style->after_row);
            }
            g_string_append(text, style->after_grid);
        }
        g_string_append(text, style->closing);
        assert_finds(board, text->str, digits->str);
    }
}

static void test_column_numbers(void)
{
    g_autoptr(LabBoard) three = lab_test_board("000/100");
    g_autoptr(LabBoard) six = lab_test_board("000000/100000");
    assert_finds(three, "0 1 2\n0 2 0\n1 0 0\n\n0 1 2\n0 0 0\n1 2 0\n", "020100000120");
    assert_finds(six, "  0 1 2 3 4 5\n0 0 2 0 0 0 0\n1 1 0 0 0 0 0\n", "020000100000");
}

/* For the sanitizers: every grid that is given can be read in full. */
static void test_noise(void)
{
    static const char alphabet[] = "000111227 \n\n\n\r,.[]a:\033\xE2\x94";
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (guint i = 0; i < 20000; i++) {
        g_autoptr(LabBoard) board = lab_test_random_board(random, 4, 5);
        g_autoptr(GString) found = g_string_new(NULL);
        const gsize length = 1 + i % 90;
        g_autofree char *text = g_malloc(length);
        for (gsize at = 0; at < length; at++)
            text[at] = alphabet[g_rand_int_range(random, 0, sizeof alphabet)];
        lab_grids_foreach(board, text, length, spell_grid, found);
        g_assert_cmpuint(found->len, <=, length);
        g_assert_cmpuint(strspn(found->str, "0127"), ==, found->len);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    for (guint i = 0; i < G_N_ELEMENTS(styles); i++) {
        g_autofree char *path = g_strconcat("/marking-grids/style/", styles[i].name, NULL);
        g_test_add_data_func(path, &styles[i], test_style);
    }
    g_test_add_func("/marking-grids/column-numbers", test_column_numbers);
    g_test_add_func("/marking-grids/noise", test_noise);
    return g_test_run();
}
