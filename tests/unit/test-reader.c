/* Board files: every form that is read, and every refusal with its line, column and cause. */
#include "support.h"

#include "board/reader.h"
#include "core/error.h"

typedef struct {
    const char *name, *text;
    const char *board;  /* NULL for 000/011 */
    const char *notice; /* part of it; NULL for none */
} Form;

static const Form forms[] = {
    {"plain", "2 3\n0 0 0\n0 1 1\n", NULL, NULL},
    {"one-line", "2 3 0 0 0 0 1 1", NULL, NULL},
    {"a-number-a-line", "2\n3\n0\n0\n0\n0\n1\n1\n", NULL, NULL},
    {"ragged-lines", "2\n3 0\n0 0 0 1\n1", NULL, NULL},
    {"crlf", "2 3\r\n0 0 0\r\n0 1 1\r\n", NULL, NULL},
    {"cr", "2 3\r0 0 0\r0 1 1\r", NULL, NULL},
    {"byte-order-mark", "\uFEFF2 3\n0 0 0\n0 1 1\n", NULL, NULL},
    {"blank-lines", "\n\n2 3\n \n0 0 0\n\n\n0 1 1\n\n", NULL, NULL},
    {"repeated-spaces", "  2   3 \n 0  0 0\n0 1    1  ", NULL, NULL},
    {"non-breaking-spaces", "2\u00A03\n0\u00A00\u00A00\n0\u202F1 1\n", NULL, NULL},
    {"windows-non-breaking-spaces", "2\2403\n0\2400\2400\n0 1 1\n", NULL, NULL},
    {"indented-with-tabs", "\t2 3\n\t\t0 0 0\n\t\t0 1 1\n", NULL, NULL},
    {"comments", "# 9 9\n2 3 # size\n0 0 0#1\n#NOTE! 1 1\n0 1 1\n# end", NULL, NULL},
    {"titles", "Board 7\n12 March 2024\n\n2 3\n0 0 0\n0 1 1\n", NULL, NULL},
    {"title-in-latin-1", "Gr\xF6\xDF\x65 \x85 4 4\n2 3\n0 0 0\n0 1 1\n", NULL, NULL},
    {"commas", "2,3,\n0,0,0\n0,1,1\n", NULL, NULL},
    {"commas-and-spaces", "2, 3\n0, 0, 0\n0, 1, 1\n", NULL, NULL},
    {"semicolons", "sep=;\n2;3;\n0;0;0\n0;1;1\n", NULL, NULL},
    {"tabs", "2\t3\t\n0\t0\t0\n0\t1\t1\n", NULL, NULL},
    {"quoted", "\"2\",\"3\",\"\"\n\"0\",\"0\",\"0\"\n\"0\",\"1\",\"1\"\n", NULL, NULL},
    {"empty-cells-at-the-end", "2,3,,,,\n0,0,0,,,\n0,1,1,,,\n", NULL, NULL},
    {"empty-rows", ",,\n2,3,\n,,\n0,0,0\n\"\",\"\",\"\"\n0,1,1\n,,\n", NULL, NULL},
    {"touching", "2 3\n000\n011\n", NULL, NULL},
    {"touching-and-apart", "2 3\n0 0 0\n011\n", NULL, NULL},
    {"no-size", "0 0 0\n0 1 1\n", NULL, NULL},
    {"no-size-touching", "000\n011", NULL, NULL},
    {"no-size-with-title", "Board 1\n0,0,0\n0,1,1\n", NULL, NULL},
    {"no-size-peg-first", "1 1 0\n0 0 0\n", "110/000", NULL},
    {"no-size-one-column", "0\n1\n0\n", "0/1/0", NULL},
    {"one-cell", "1 1\n0\n", "0", NULL},
    {"one-cell-on-one-line", "1 1 0", "0", NULL},
    {"one-cell-on-three-lines", "1\n1\n0\n", "0", NULL},
    {"size-of-ones-and-zeros", "1 10\n0000000001\n", "0000000001", NULL},
    {"size-as-wide-as-the-lines", "1 10\n0 0 0\n0 0 0\n0 0 0\n1 0 0\n", "0000000001", "2 numbers"},
    {"one-extra-number", "2 3\n0 0 0\n0 1 1\n7\n", NULL, "1 number after the last cell"},
    {"extra-numbers", "2 3\n0 0 0\n0 1 1\n1 -5 2.5 99\n", NULL, "4 numbers after the last cell"},
    {"title-with-a-one", "1.\n000\n011\n", NULL, NULL},
    {"swapped-size", "2 3\n0 0\n0 0\n1 1\n", NULL,
     "2 rows of 3, but the cells stand in 3 lines of 2"},
};

static void test_form(gconstpointer data)
{
    const Form *form = data;
    g_autoptr(GError) error = NULL;
    g_autofree char *notice = NULL;
    g_autoptr(LabBoard) board =
        lab_test_parse_board(form->text, strlen(form->text), &notice, &error);
    g_assert_no_error(error);
    g_autofree char *spelt = lab_test_spell_board(board);
    g_assert_cmpstr(spelt, ==, form->board ? form->board : "000/011");
    if (form->notice)
        lab_assert_contains(notice, form->notice);
    else
        g_assert_cmpstr(notice, ==, NULL);
}

typedef struct {
    const char *name, *text;
    guint line, column;
    const char *cause;
} Fault;

static const Fault faults[] = {
    {"empty", "", 1, 1, "empty"},
    {"only-blanks", "\uFEFF \n\n,,\n", 1, 1, "empty"},
    {"only-text", "Dear class,\n3 boards follow\n", 2, 3, "no board"},
    {"only-decimals", "0.0,0.0\n0.0,1.0\n", 2, 1, "“0.0”"},
    {"no-columns", "\n 5\n", 2, 2, "number of columns"},
    {"fractional-columns", "2\n3.5\n", 2, 1, "“3.5”"},
    {"zero-rows", "0 3\n", 1, 1, "zero"},
    {"zero-columns", "3 0\n", 1, 3, "zero"},
    {"too-many-rows", "2001 3\n0 0 0\n", 1, 1, "limit is 2,000"},
    {"too-many-columns", "3 2001\n0 0 0\n", 1, 3, "limit is 2,000"},
    {"size-past-32-bits", "4294967298 1\n0\n0\n", 1, 1, "limit is 2,000"},
    {"no-cells", "2000 2000\n", 1, 6, "needs 4,000,000, but the file ends after 0"},
    {"too-few-cells", "2 3\n0 0 0\n0 1\n", 3, 3, "needs 6, but the file ends after 5"},
    {"two", "2 3\n0 0 0\n0 2 1\n", 3, 3, "“2”, but a cell is 0 or 1"},
    {"letter", "2 3\r\n0 0 0\r\n0 1 l\r\n", 3, 5, "“l”, but a cell is 0 or 1"},
    {"negative", "2 3\r0 -1 0\r0 1 1\r", 2, 3, "“-1”"},
    {"columns-count-characters", "2 3\n0\u00A00\u00A0é\n", 2, 5, "“é”"},
    {"invalid-bytes", "2 3\n0 \xFF 0\n", 2, 3, "a cell is 0 or 1"},
    {"empty-cell", "2,3\n0,,0\n0,1,1,0\n", 2, 4, "empty cell"},
    {"empty-first-cell", "2,3\n0,0,0\n,1,1,0\n", 3, 2, "empty cell"},
    {"empty-cell-between-tabs", "2\t3\n0\t\t0\n0\t1\t1\t0\n", 2, 4, "empty cell"},
    {"empty-quoted-cell", "2,3\n0,\"\",0\n0,1,1,0\n", 2, 6, "empty cell"},
    {"stripped-zeros", "2 3\n000\n11\n", 3, 1, "whole row of 3"},
    {"touching-across-rows", "2 3\n0 000 1 1\n", 2, 3, "whole row of 3"},
    {"text-after-the-cells", "2 3\n0 0 0\n0 1 1\nThe end\n", 4, 1, "“The”"},
    {"no-size-short-row", "0 0 0\n0 1\n0 0 0\n", 2, 1, "has 2 cells and the first has 3"},
    {"no-size-long-last-row", "000\n011\n0000", 3, 1, "has 4 cells and the first has 3"},
    {"no-size-bad-cell", "0 0 0\n0 x 1\n", 2, 3, "“x”"},
    {"no-size-ball", "000\n021\n", 2, 1, "“021”"},
    {"no-size-spreadsheet-error", "0,0,0\n#N/A,1,1\n0,0,0\n", 2, 1, "“#N/A”"},
    {"slip-in-the-first-row", "0O0\n000\n011\n", 1, 1, "looks like a row"},
    {"word-in-the-first-row", "Mine\nn/a,0,0\n0,0,0\n0,1,1\n", 2, 1, "looks like a row"},
    {"error-in-the-first-row", "#VALUE!,0,0\n0,0,0\n0,1,1\n", 1, 1, "looks like a row"},
    {"utf-16", "\xFF\xFE\x32", 1, 1, "UTF-16"},
    {"utf-16-big-endian", "\xFE\xFF", 1, 1, "UTF-16"},
};

static void assert_refused(const Fault *fault, gsize length)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *notice = NULL;
    g_autofree char *place =
        g_strdup_printf("b.txt, line %u, column %u: ", fault->line, fault->column);
    g_assert_null(lab_test_parse_board(fault->text, length, &notice, &error));
    g_assert_error(error, LAB_ERROR, LAB_ERROR_FILE);
    g_assert_null(notice);
    lab_assert_contains(error->message, place);
    lab_assert_contains(error->message, fault->cause);
}

static void test_fault(gconstpointer data)
{
    const Fault *fault = data;
    assert_refused(fault, strlen(fault->text));
}

static void test_no_text(void)
{
    static const char png[] = "\x89PNG\r\n\x1A\n\0\0\0\rIHDR";
    static const char unmarked_utf16[] = "1\0 \0001\0 \0000\0";
    assert_refused(&(Fault){NULL, png, 1, 1, "not a text file"}, sizeof png - 1);
    assert_refused(&(Fault){NULL, unmarked_utf16, 1, 1, "UTF-16"}, sizeof unmarked_utf16 - 1);
}

/* Open but for the very last cell. */
static GString *touching_rows(const char *size, gsize rows, gsize columns)
{
    g_autofree char *row = g_strnfill(columns, '0');
    GString *text = g_string_new(size);
    for (gsize i = 0; i < rows; i++)
        g_string_append_printf(text, "%s\n", row);
    text->str[text->len - 2] = '1';
    return text;
}

static void test_largest_board(void)
{
    static const char *const sizes[] = {"2000 2000\n", ""};
    for (guint i = 0; i < G_N_ELEMENTS(sizes); i++) {
        g_autoptr(GString) text = touching_rows(sizes[i], 2000, 2000);
        g_autofree char *notice = NULL;
        g_autoptr(LabBoard) board = lab_test_parse_board(text->str, text->len, &notice, NULL);
        g_assert_nonnull(board);
        g_assert_true(board->rows == 2000 && board->columns == 2000);
        g_assert_true(memchr(board->cells, 1, 4000000) == &board->cells[3999999]);
    }

    g_autoptr(GString) tall = touching_rows("", 2001, 3);
    g_autoptr(GString) wide = touching_rows("", 2, 2001);
    assert_refused(&(Fault){NULL, tall->str, 1, 1, "limit is 2,000"}, tall->len);
    assert_refused(&(Fault){NULL, wide->str, 1, 1, "limit is 2,000"}, wide->len);
}

static LabBoard *read_padded(gsize length, GError **error)
{
    char *text = g_strnfill(length, ' ');
    g_strlcpy(text + length - 5, "1 1 0", 6);
    g_autoptr(GInputStream) stream =
        g_memory_input_stream_new_from_data(text, (gssize)length, g_free);
    g_autofree char *notice = NULL;
    return lab_board_read(stream, "b.txt", &notice, error);
}

static void test_largest_file(void)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(LabBoard) board = read_padded(32 << 20, &error);
    g_assert_no_error(error);
    g_assert_cmpint(board->rows, ==, 1);

    g_assert_null(read_padded((32 << 20) + 1, &error));
    g_assert_error(error, LAB_ERROR, LAB_ERROR_FILE);
    lab_assert_contains(error->message, "32 MiB");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    for (guint i = 0; i < G_N_ELEMENTS(forms); i++)
        g_test_add_data_func(lab_text("/reader/reads/%s", forms[i].name).text, &forms[i],
                             test_form);
    for (guint i = 0; i < G_N_ELEMENTS(faults); i++)
        g_test_add_data_func(lab_text("/reader/refuses/%s", faults[i].name).text, &faults[i],
                             test_fault);
    g_test_add_func("/reader/refuses/no-text", test_no_text);
    g_test_add_func("/reader/largest-board", test_largest_board);
    g_test_add_func("/reader/largest-file", test_largest_file);
    return g_test_run();
}
