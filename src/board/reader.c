#include "board/reader.h"

#include "board/shape.h"
#include "core/error.h"
#include "core/format.h"
#include "core/i18n.h"

#include <string.h>

typedef struct {
    const char *name;
    LabScanner scanner;
    LabField field; /* the last one read */
    GString *notice;
    LabExtras extras;
    GError **error;
} Reader;

static gboolean G_GNUC_PRINTF(3, 4)
    fail_at(Reader *reader, const LabField *field, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *cause = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_set_error(reader->error, LAB_ERROR, LAB_ERROR_FILE, _("%s, line %u, column %ld: %s"),
                reader->name, field->text ? field->line : 1, lab_field_column(field), cause);
    return FALSE;
}

static void G_GNUC_PRINTF(2, 3) add_notice(Reader *reader, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    if (reader->notice->len > 0)
        g_string_append_c(reader->notice, ' ');
    g_string_append_vprintf(reader->notice, format, arguments);
    va_end(arguments);
}

static gboolean is_number(const LabField *field)
{
    char *end = NULL;
    if (lab_field_is_digits(field))
        return TRUE;
    g_autofree char *text = g_strndup(field->text, field->length);
    g_ascii_strtod(text, &end);
    return !*end && lab_field_count(field, "0123456789") > 0;
}

static gboolean fail_field(Reader *reader, const char *cause)
{
    g_autofree char *excerpt = lab_excerpt(reader->field.text, (gssize)reader->field.length);
    /* Translators: a piece of the file, then what is wrong with it. */
    return fail_at(reader, &reader->field, _("found “%s”, but %s"), excerpt, cause);
}

static gboolean check_no_empty_cell(Reader *reader)
{
    return !reader->field.after_empty_cell ||
           fail_at(reader, &reader->field,
                   _("there is an empty cell before this one. Write 0 for an open cell."));
}

static gboolean read_size(Reader *reader, int *size)
{
    const LabField *field = &reader->field;
    if (!lab_scanner_next(&reader->scanner, &reader->field))
        return fail_at(reader, field,
                       _("the number of rows is not followed by the number of columns."));
    if (!check_no_empty_cell(reader))
        return FALSE;
    if (!lab_field_is_digits(field))
        return fail_field(reader, _("the size of a board is two whole numbers."));

    *size = 0;
    for (gsize i = 0; i < field->length && *size <= LAB_BOARD_MOST; i++)
        *size = *size * 10 + (field->text[i] - '0');
    if (*size == 0)
        return fail_at(reader, field,
                       _("the size is zero. A board begins with its numbers of rows and columns, "
                         "each at least 1."));
    if (*size > LAB_BOARD_MOST) {
        g_autofree char *limit = g_strdup_printf(_("the limit is %s rows and as many columns."),
                                                 lab_format_whole(LAB_BOARD_MOST).text);
        return fail_field(reader, limit);
    }
    return TRUE;
}

static gboolean check_cells(Reader *reader, const LabBoard *board, gsize filled)
{
    const LabField *field = &reader->field;
    if (!check_no_empty_cell(reader))
        return FALSE;
    if (!lab_field_is_cells(field))
        return fail_field(reader, _("a cell is 0 or 1."));
    if (field->length == 1 ||
        (field->length == (gsize)board->columns && filled % field->length == 0))
        return TRUE;

    g_autofree char *cause =
        g_strdup_printf(_("a cell is 0 or 1, and digits that touch must make one whole row of %d. "
                          "(Spreadsheets strip the zeros in front.)"),
                        board->columns);
    return fail_field(reader, cause);
}

static LabBoard *read_cells(Reader *reader, int rows, int columns)
{
    g_autoptr(LabBoard) board = lab_board_new(rows, columns);
    const gsize due = (gsize)rows * (gsize)columns;
    for (gsize filled = 0; filled < due;) {
        if (!lab_scanner_next(&reader->scanner, &reader->field)) {
            fail_at(reader, &reader->field,
                    _("too few cells. A board of %d by %d needs %s, but the file ends after %s."),
                    rows, columns, lab_format_whole((gint64)due).text,
                    lab_format_whole((gint64)filled).text);
            return NULL;
        }
        if (!check_cells(reader, board, filled))
            return NULL;
        for (gsize i = 0; i < reader->field.length; i++)
            board->cells[filled++] = reader->field.text[i] == '1';
    }
    return g_steal_pointer(&board);
}

static gboolean skip_extra_numbers(Reader *reader)
{
    guint extra = 0;
    for (; lab_scanner_next(&reader->scanner, &reader->field); extra++)
        if (!is_number(&reader->field))
            return fail_field(reader,
                              _("only numbers may follow the last cell. Begin a comment with #."));
    if (extra > 0) {
        reader->extras |= LAB_EXTRA_NUMBERS;
        add_notice(reader,
                   ngettext("%s number after the last cell was ignored.",
                            "%s numbers after the last cell were ignored.", extra),
                   lab_format_whole(extra).text);
    }
    return TRUE;
}

static LabBoard *read_with_size(Reader *reader)
{
    int rows = 0, columns = 0;
    if (!read_size(reader, &rows) || !read_size(reader, &columns))
        return NULL;

    LabLines lines;
    lab_lines_measure(reader->scanner, &lines);
    g_autoptr(LabBoard) board = read_cells(reader, rows, columns);
    if (!board)
        return NULL;
    if (lines.count > 1 && lines.width > 1 && !lines.odd_line.text &&
        lines.width != (gsize)columns) {
        reader->extras |= LAB_EXTRA_LINES;
        add_notice(reader,
                   _("The size says %d rows of %d, but the cells stand in %u lines of %s. The size "
                     "was followed."),
                   rows, columns, lines.count, lab_format_whole((gint64)lines.width).text);
    }
    return skip_extra_numbers(reader) ? g_steal_pointer(&board) : NULL;
}

static LabBoard *read_without_size(Reader *reader, const LabLines *lines)
{
    if (lines->odd_line.text) {
        fail_at(reader, &lines->odd_line,
                _("with no size at the top, all rows must be equally long, but this one has %s "
                  "cells and the first has %s."),
                lab_format_whole((gint64)lines->odd_width).text,
                lab_format_whole((gint64)lines->width).text);
        return NULL;
    }
    if (lines->count > LAB_BOARD_MOST || lines->width > LAB_BOARD_MOST) {
        fail_at(reader, &reader->field,
                _("the board is %u by %s, but the limit is %s rows and as many columns."),
                lines->count, lab_format_whole((gint64)lines->width).text,
                lab_format_whole(LAB_BOARD_MOST).text);
        return NULL;
    }

    /* With no size to check against, a slip in the first row would lose that row unseen. */
    const LabField *title = &reader->scanner.title;
    if (title->text && lab_title_looks_like_row(&reader->scanner, lines->width)) {
        fail_at(reader, title,
                _("this looks like a row, but holds more than 0s and 1s. Correct it or, if it is "
                  "a title, begin it with #."));
        return NULL;
    }
    return read_cells(reader, (int)lines->count, (int)lines->width);
}

/* The line may have been meant as a row ("0.0,1.0"), so point at what made it a title. */
static void fail_only_titles(Reader *reader)
{
    LabScanner line = lab_scanner_of_title(&reader->scanner);
    while (lab_scanner_next(&line, &reader->field) && lab_field_is_digits(&reader->field))
        continue;
    fail_field(reader, _("a board is written in plain digits. The file has text but no board."));
}

static LabBoard *read_board(Reader *reader)
{
    LabField start[3] = {{0}};
    LabScanner ahead = reader->scanner;
    for (guint i = 0; i < G_N_ELEMENTS(start); i++)
        lab_scanner_next(&ahead, &start[i]);
    reader->field = start[0];
    if (!start[0].text) {
        if (reader->scanner.title.text)
            fail_only_titles(reader);
        else
            fail_at(reader, &start[0], _("the file is empty."));
        return NULL;
    }

    LabLines lines;
    const gboolean only_cells = lab_lines_measure(reader->scanner, &lines);
    if (!lab_lines_lack_size(&lines, only_cells, start) || (only_cells && lines.count == 1))
        return read_with_size(reader);
    if (only_cells)
        return read_without_size(reader, &lines);

    while (lab_scanner_next(&reader->scanner, &reader->field) && lab_field_is_cells(&reader->field))
        continue;
    fail_field(reader, _("a cell is 0 or 1."));
    return NULL;
}

static LabExtras find_extras(Reader *reader)
{
    LabScanner *scanner = &reader->scanner;
    lab_scanner_next(scanner, &reader->field); /* a comment may follow the last cell */
    return reader->extras | (scanner->title.text ? LAB_EXTRA_TITLE : 0) |
           (scanner->passed_comment ? LAB_EXTRA_COMMENTS : 0) |
           (scanner->passed_separator ? LAB_EXTRA_SPREADSHEET : 0);
}

LabBoard *lab_board_parse(GBytes *bytes, const char *name, char **notice, LabExtras *extras,
                          GError **error)
{
    if (!bytes)
        return NULL;

    gsize length = 0;
    const char *text = g_bytes_get_data(bytes, &length);
    g_autoptr(GString) notices = g_string_new(NULL);
    Reader reader = {.name = name, .notice = notices, .error = error};
    *notice = NULL;

    if (lab_begins_as_utf16(text, length)) {
        fail_at(
            &reader, &reader.field,
            _("the file is saved as UTF-16 (“Unicode”). Save it again as UTF-8 or plain text."));
        return NULL;
    }
    if (memchr(text, '\0', length)) {
        fail_at(&reader, &reader.field,
                _("this is not a text file, or it is saved as UTF-16. Save the board as plain text "
                  "or CSV."));
        return NULL;
    }

    lab_scanner_init(&reader.scanner, text, length);
    LabBoard *board = read_board(&reader);
    if (board && notices->len > 0)
        *notice = g_strdup(notices->str);
    if (board && extras)
        *extras = find_extras(&reader);
    return board;
}
