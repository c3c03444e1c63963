#include "core/sheet.h"

#include "core/error.h"
#include "core/input.h"

#include <string.h>

static inline gboolean ends_line(char byte)
{
    return byte == '\n' || byte == '\r';
}

/* Files that were joined have a byte-order mark in the middle too. */
static const char *const wide_spaces[] = {"\u00A0", "\u202F", "\u200B", "\u3000", "\uFEFF"};

/* The bytes of the space that the text begins or ends with, or 0. */
static inline guint space_at_edge(const char *text, guint length, gboolean at_end)
{
    if (length == 0)
        return 0;
    const guchar edge = (guchar)text[at_end ? length - 1 : 0];
    if (edge < 128)
        return edge <= ' ';
    for (guint i = 0; i < G_N_ELEMENTS(wide_spaces); i++) {
        const guint size = (guint)strlen(wide_spaces[i]);
        if (size <= length &&
            memcmp(at_end ? text + length - size : text, wide_spaces[i], size) == 0)
            return size;
    }
    return 0;
}

static inline LabCell trimmed(const char *text, const char *end, gboolean quoted)
{
    guint length = (guint)(end - text);
    for (guint size; (size = space_at_edge(text, length, FALSE)) > 0; length -= size)
        text += size;
    for (guint size; (size = space_at_edge(text, length, TRUE)) > 0;)
        length -= size;
    return (LabCell){text, length, quoted};
}

static void skip_spaces(LabSheet *sheet)
{
    while (sheet->at < sheet->end && *sheet->at == ' ')
        sheet->at++;
}

static gboolean is_at_cell_end(const LabSheet *sheet)
{
    return sheet->at == sheet->end || *sheet->at == sheet->separator || ends_line(*sheet->at);
}

/* A quote that is not closed at the end of a cell is an ordinary character. */
static gboolean read_quoted(LabSheet *sheet, LabCell *cell)
{
    LabSheet ahead = *sheet;
    for (ahead.at++; ahead.at < ahead.end; ahead.at++) {
        ahead.line += *ahead.at == '\n';
        if (*ahead.at == '"' && (ahead.at + 1 == ahead.end || ahead.at[1] != '"'))
            break;
        ahead.at += *ahead.at == '"';
    }
    if (ahead.at == ahead.end)
        return FALSE;

    *cell = trimmed(sheet->at + 1, ahead.at++, TRUE);
    if (sheet->separator != ' ')
        skip_spaces(&ahead);
    if (!is_at_cell_end(&ahead))
        return FALSE;
    *sheet = ahead;
    return TRUE;
}

static LabCell read_cell(LabSheet *sheet)
{
    LabCell cell;
    skip_spaces(sheet);
    if (sheet->at < sheet->end && *sheet->at == '"' && read_quoted(sheet, &cell))
        return cell;

    const char *start = sheet->at;
    while (!is_at_cell_end(sheet))
        sheet->at++;
    return trimmed(start, sheet->at, FALSE);
}

static void add_cell(LabRow *row, LabCell cell)
{
    if (row->width++ >= LAB_SHEET_MOST_CELLS)
        return;
    if (row->width > row->room) {
        row->room = MAX(16, 2 * row->room);
        row->cells = g_renew(LabCell, row->cells, row->room);
    }
    row->cells[row->width - 1] = cell;
    if (cell.length == 0)
        return;
    if (row->length == 0)
        row->first = row->width - 1;
    row->length = row->width;
}

gboolean lab_sheet_next(LabSheet *sheet, LabRow *row)
{
    for (row->length = 0; row->length == 0 && sheet->at < sheet->end; sheet->line++) {
        char ending = 0;
        row->width = 0;
        row->line = sheet->line;
        while (!ends_line(ending)) {
            add_cell(row, read_cell(sheet));
            ending = (char)(sheet->at < sheet->end ? *sheet->at++ : '\n');
        }
        if (ending == '\r' && sheet->at < sheet->end && *sheet->at == '\n')
            sheet->at++;
    }
    return row->length > 0;
}

LabSheet lab_sheet_start(const char *text, gsize length)
{
    const gsize mark = lab_byte_order_mark_size(text, length);
    return (LabSheet){text + mark, text + length, 1, '\n'};
}

void lab_row_clear(LabRow *row)
{
    g_free(row->cells);
}

char *lab_cell_excerpt(LabCell cell)
{
    return lab_excerpt(cell.text, cell.length);
}

void lab_cell_spell(LabCell cell, GString *text)
{
    const gboolean guarded = cell.length > 1 && *cell.text == '\'' && strchr("=+-@", cell.text[1]);
    g_string_truncate(text, 0);
    for (guint i = guarded ? 1 : 0; i < cell.length; i++) {
        g_string_append_c(text, cell.text[i]);
        i += cell.quoted && cell.text[i] == '"';
    }
}

static void fold_unicode(const char *text, gboolean keep_accents, GString *folded)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    g_autofree char *lower = g_utf8_casefold(valid, -1);
    g_autofree char *parts =
        g_utf8_normalize(lower, -1, keep_accents ? G_NORMALIZE_NFKC : G_NORMALIZE_NFKD);
    g_string_truncate(folded, 0);
    for (const char *at = parts; *at; at = g_utf8_next_char(at))
        if (keep_accents || !g_unichar_ismark(g_utf8_get_char(at)))
            g_string_append_unichar(folded, g_utf8_get_char(at));
}

char *lab_fold_words(const char *text, gboolean keep_accents, GString *folded)
{
    if (g_str_is_ascii(text))
        g_string_ascii_down(g_string_assign(folded, text));
    else
        fold_unicode(text, keep_accents, folded);
    while (folded->len > 1 && strchr(":. ", folded->str[folded->len - 1]))
        g_string_truncate(folded, folded->len - 1);
    return folded->str;
}
