#include "board/scanner.h"

#include "core/input.h"

#include <string.h>

typedef enum {
    WORD,
    SPACE,
    TAB,
    COMMA,
    NEWLINE,
    COMMENT
} Kind;

/* These stand in a cell. Taken for a comment, one would hide the rest of its row. */
static gboolean is_spreadsheet_error(const char *at, const char *end)
{
    static const char *const errors[] = {"#DIV/0!", "#N/A", "#NAME?", "#NUM!", "#REF!", "#VALUE!"};
    for (guint i = 0; i < G_N_ELEMENTS(errors); i++) {
        const gsize length = strlen(errors[i]);
        if ((gsize)(end - at) >= length && memcmp(at, errors[i], length) == 0)
            return TRUE;
    }
    return FALSE;
}

/* The kind of the character at `at`, and in `*size` its bytes. Quotes only wrap cells, and no cell
 * can hold a separator, so they count as spaces. */
static inline Kind classify(const char *at, const char *end, gsize *size)
{
    static const guint8 ascii[128] = {
        [' '] = SPACE,    ['"'] = SPACE,    ['\''] = SPACE,  ['\f'] = SPACE,
        ['\v'] = SPACE,   ['\t'] = TAB,     [','] = COMMA,   [';'] = COMMA,
        ['\n'] = NEWLINE, ['\r'] = NEWLINE, ['#'] = COMMENT,
    };
    const guchar byte = (guchar)*at;
    *size = byte == '\r' && at + 1 < end && at[1] == '\n' ? 2 : 1;
    if (byte == '#' && is_spreadsheet_error(at, end))
        return WORD;
    if (byte < 128)
        return ascii[byte];
    /* A board pasted from a web page can have millions of these. */
    if (byte == 0xC2 && at + 1 < end && (guchar)at[1] == 0xA0) {
        *size = 2;
        return SPACE;
    }

    const gunichar character = g_utf8_get_char_validated(at, end - at);
    if (!g_unichar_validate(character))
        return byte == 0xA0 ? SPACE : WORD; /* the non-breaking space of Windows' encodings */
    *size = (gsize)(g_utf8_next_char(at) - at);
    if (character == 0x85 || character == 0x2028 || character == 0x2029)
        return NEWLINE;
    return character == 0xFEFF || g_unichar_isspace(character) ? SPACE : WORD;
}

static void skip_to_line_end(LabScanner *scanner)
{
    gsize size = 0;
    const char *at = scanner->at;
    for (; at < scanner->end; at += size) {
        size = 1;
        if (!g_ascii_isprint(*at) && classify(at, scanner->end, &size) == NEWLINE)
            break;
    }
    scanner->at = at;
}

gboolean lab_scanner_next(LabScanner *scanner, LabField *field)
{
    guint commas = 0, tabs = 0;
    gsize size = 0;
    for (Kind kind; scanner->at < scanner->end &&
                    (kind = classify(scanner->at, scanner->end, &size)) != WORD;) {
        scanner->at += size;
        commas += kind == COMMA;
        tabs += kind == TAB;
        scanner->passed_comment |= kind == COMMENT;
        if (kind == COMMENT)
            skip_to_line_end(scanner);
        if (kind == NEWLINE) {
            scanner->line++;
            scanner->line_start = scanner->at;
            commas = tabs = 0;
        }
    }
    if (scanner->at == scanner->end)
        return FALSE;

    field->text = scanner->at;
    while (scanner->at < scanner->end && classify(scanner->at, scanner->end, &size) == WORD)
        scanner->at += size;
    field->length = (gsize)(scanner->at - field->text);
    field->line_start = scanner->line_start;
    field->line = scanner->line;
    field->first_in_line = scanner->line != scanner->last_field_line;
    scanner->last_field_line = scanner->line;
    scanner->passed_separator |= !field->first_in_line && commas + tabs > 0;

    /* Tabs before a row are only indentation, unless tabs also part its cells. */
    if (field->first_in_line)
        field->after_empty_cell =
            commas > 0 || (tabs > 0 && scanner->at < scanner->end && *scanner->at == '\t');
    else
        field->after_empty_cell = (commas > 0 ? commas : tabs) > 1;
    return TRUE;
}

gboolean lab_field_is_digits(const LabField *field)
{
    for (gsize i = 0; i < field->length; i++)
        if (!g_ascii_isdigit(field->text[i]))
            return FALSE;
    return TRUE;
}

gboolean lab_field_is_cells(const LabField *field)
{
    for (gsize i = 0; i < field->length; i++)
        if (field->text[i] != '0' && field->text[i] != '1')
            return FALSE;
    return TRUE;
}

gsize lab_field_count(const LabField *field, const char *characters)
{
    gsize count = 0;
    for (gsize i = 0; i < field->length; i++)
        count += strchr(characters, field->text[i]) != NULL;
    return count;
}

/* Skips the next line that holds anything, if any of it is not digits. */
static gboolean skip_title(LabScanner *scanner)
{
    LabScanner ahead = *scanner;
    LabField first, field;
    if (!lab_scanner_next(&ahead, &first))
        return FALSE;
    for (field = first; lab_field_is_digits(&field);)
        if (!lab_scanner_next(&ahead, &field) || field.first_in_line)
            return FALSE;

    skip_to_line_end(&ahead);
    *scanner = ahead;
    scanner->title = first;
    scanner->title.length = (gsize)(ahead.at - first.text);
    return TRUE;
}

void lab_scanner_init(LabScanner *scanner, const char *text, gsize length)
{
    const gsize mark = lab_byte_order_mark_size(text, length);
    *scanner =
        (LabScanner){.at = text + mark, .end = text + length, .line_start = text + mark, .line = 1};
    while (skip_title(scanner))
        continue;
}

LabScanner lab_scanner_of_title(const LabScanner *scanner)
{
    const LabField *title = &scanner->title;
    return (LabScanner){.at = title->text,
                        .end = title->text + title->length,
                        .line_start = title->line_start,
                        .line = title->line};
}

glong lab_field_column(const LabField *field)
{
    glong column = 1;
    gsize size = 0;
    for (const char *at = field->line_start; at < field->text; at += size, column++)
        classify(at, field->text, &size);
    return column;
}
