/* The reader on random boards, saved in random styles and then damaged. */
#include "support.h"

#include "board/reader.h"
#include "core/error.h"

#define PICK(random, choices) (choices)[g_rand_int_range(random, 0, G_N_ELEMENTS(choices))]

static GString *save(GRand *random, const LabBoard *board)
{
    static const char *const tops[] = {"", "", "\uFEFF", "My board\n", "# 3 3\n"};
    static const char *const separators[] = {"", " ", "  ", "\u00A0", ",", ", ", ";", "\t"};
    static const char *const line_ends[] = {"\n", "\r\n", "\r", "\n\n", ",,\n", " # 1\n"};
    static const char *const quotes[] = {"", "", "\""};
    const char *separator = PICK(random, separators), *line_end = PICK(random, line_ends);
    const char *quote = *separator ? PICK(random, quotes) : "";
    GString *text = g_string_new(PICK(random, tops));

    /* One row needs its size, and so does one column, which could begin with "1", "1". */
    if (board->rows == 1 || board->columns == 1 || g_rand_boolean(random))
        g_string_append_printf(text, "%d%s%d%s", board->rows, *separator ? separator : " ",
                               board->columns, line_end);
    for (int i = 0; i < board->rows * board->columns; i++)
        g_string_append_printf(text, "%s%d%s%s", quote, board->cells[i], quote,
                               (i + 1) % board->columns ? separator : line_end);
    return text;
}

/* From a copy of just the right size, so that a sanitizer sees any step past the end. */
static LabBoard *parse(const GString *text, char **notice, GError **error)
{
    g_autofree char *copy = g_memdup2(text->str, MAX(text->len, 1));
    return lab_test_parse_board(copy, text->len, notice, error);
}

static void assert_reads_as(const GString *text, const LabBoard *board)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *notice = NULL;
    g_autoptr(LabBoard) again = parse(text, &notice, &error);
    g_autofree char *expected = lab_test_spell_board(board);
    g_autofree char *found = again ? lab_test_spell_board(again) : g_strdup(error->message);
    if (!g_str_equal(found, expected))
        g_error("\"%s\" gave %s", g_strescape(text->str, NULL), found);
}

static void test_any_style_reads_back(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (guint i = 0; i < 10000; i++) {
        g_autoptr(LabBoard) board = lab_test_random_board(random, 12, 12);
        g_autoptr(GString) text = save(random, board);
        assert_reads_as(text, board);
    }
}

static void test_line_breaks_mean_nothing(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(2);
    for (guint i = 0; i < 10000; i++) {
        g_autoptr(LabBoard) board = lab_test_random_board(random, 12, 12);
        const int width = g_rand_int_range(random, 1, 8);
        g_autoptr(GString) text = g_string_new(NULL);
        g_string_printf(text, "%d%c%d\n", board->rows, i % 2 ? ' ' : '\n', board->columns);
        for (int cell = 0; cell < board->rows * board->columns; cell++)
            g_string_append_printf(text, "%d%c", board->cells[cell],
                                   (cell + 1) % width ? ' ' : '\n');
        assert_reads_as(text, board);
    }
}

static void damage(GRand *random, GString *text)
{
    static const char *const scraps[] = {
        "0",        "1",      "2",      "2000", "99999999999999999999",
        "-",        ".",      "e",      " ",    "\t",
        ",",        "\"",     "#",      "#N/A", "#REF",
        "\n",       "\r",     "%s%n",   "\xC2", "\xE2\x80",
        "\xF0\x9F", "\u2028", "\uFEFF",
    };
    const int at = g_rand_int_range(random, 0, (int)text->len + 1);
    const int span = g_rand_int_range(random, 1, 6);
    switch (g_rand_int_range(random, 0, 5)) {
    case 0:
        g_string_insert_c(text, at, (char)g_rand_int_range(random, 0, 256));
        break;
    case 1:
        g_string_erase(text, at, MIN(span, (int)text->len - at));
        break;
    case 2:
        g_string_truncate(text, (gsize)at);
        break;
    default:
        g_string_insert(text, at, PICK(random, scraps));
    }
}

static void assert_sound(const LabBoard *board)
{
    g_assert_true(board->rows >= 1 && board->rows <= LAB_BOARD_MOST);
    g_assert_true(board->columns >= 1 && board->columns <= LAB_BOARD_MOST);
    for (int i = 0; i < board->rows * board->columns; i++)
        g_assert_cmpuint(board->cells[i], <=, 1);
}

static void test_damage_gives_a_board_or_a_message(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(3);
    g_autoptr(GRegex) message =
        g_regex_new("^b\\.txt, line [1-9][0-9]*, column [1-9][0-9]*: .{10,250}$", 0, 0, NULL);
    guint read = 0, refused = 0;
    for (guint i = 0; i < 50000; i++) {
        g_autoptr(LabBoard) original = lab_test_random_board(random, 5, 5);
        g_autoptr(GString) text = save(random, original);
        for (guint blows = 1 + i % 4; blows > 0; blows--)
            damage(random, text);

        g_autoptr(GError) error = NULL;
        g_autofree char *notice = NULL;
        g_autoptr(LabBoard) board = parse(text, &notice, &error);
        if (board) {
            g_assert_no_error(error);
            assert_sound(board);
            read++;
            continue;
        }
        g_assert_error(error, LAB_ERROR, LAB_ERROR_FILE);
        g_assert_true(g_utf8_validate(error->message, -1, NULL));
        if (!g_regex_match(message, error->message, 0, NULL))
            g_error("\"%s\" gave %s", g_strescape(text->str, NULL), error->message);
        refused++;
    }
    g_assert_cmpuint(MIN(read, refused), >, 1000);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/reader/any-style-reads-back", test_any_style_reads_back);
    g_test_add_func("/reader/line-breaks-mean-nothing", test_line_breaks_mean_nothing);
    g_test_add_func("/reader/damage", test_damage_gives_a_board_or_a_message);
    return g_test_run();
}
