#include "core/observed-header.h"

#include <string.h>

enum {
    SAMPLED_ROWS = 100,   /* for titles */
    SAMPLED_LINES = 1000, /* for the separator */
    SAMPLED_CELLS = 40,   /* of a row */
    SAMPLED_BYTES = 1 << 18,
};

static gboolean names_a_column(LabTitle title)
{
    return title != LAB_TITLE_NONE && title != LAB_TITLE_TOTAL && title != LAB_TITLE_DERIVED;
}

/* Whether a separator has cut the row into something that makes sense. */
static gboolean is_well_cut(const LabRow *row, char separator, LabWords *words)
{
    if (separator == '\n') {
        const LabCell cell = row->cells[0];
        /* "H T T" is results, but "heads 1" is a count. */
        return lab_words_read(words, cell).outcome >= 0 ||
               (!g_ascii_isdigit(cell.text[0]) && !g_ascii_isdigit(cell.text[cell.length - 1]) &&
                !memchr(cell.text, ',', cell.length) && !memchr(cell.text, '\t', cell.length) &&
                lab_words_are_results(words, cell));
    }

    const guint sampled = MIN(row->length, row->first + SAMPLED_CELLS);
    guint known = 0;
    for (guint i = row->first; i < sampled; i++)
        known += lab_words_look_like_data(words, row->cells[i]) ||
                 names_a_column(lab_words_read(words, row->cells[i]).title);
    /* Titles have spaces too. */
    return row->width > 1 && known > (separator == ' ' ? 1 : 0);
}

char lab_find_separator(LabSheet sheet, LabWords *words)
{
    g_auto(LabRow) row = {0};
    char best = '\n';
    guint best_score = 0;

    sheet.end = sheet.at + MIN(sheet.end - sheet.at, SAMPLED_BYTES);
    /* The earlier wins a tie: in "1;1,149" the comma parts thousands. */
    for (const char *separator = "\n\t;,|:= "; *separator; separator++) {
        LabSheet ahead = sheet;
        guint score = 0;
        ahead.separator = *separator;
        while (lab_sheet_next(&ahead, &row) && (score == 0 || row.line < SAMPLED_LINES))
            score += is_well_cut(&row, *separator, words) ? 1 : 0;
        if (score > best_score) {
            best = *separator;
            best_score = score;
        }
    }
    return best;
}

static gboolean is_plainly_header(const LabRow *row, char separator, LabWords *words)
{
    guint titles = 0, filled = 0;
    for (guint i = row->first; i < MIN(row->length, row->first + SAMPLED_CELLS); i++) {
        titles += names_a_column(lab_words_read(words, row->cells[i]).title) ? 1 : 0;
        filled += row->cells[i].length > 0;
    }
    /* With spaces between cells, "Group 1" is a title. */
    return titles > (separator == ' ' && filled == 2 ? 1 : 0) && row->length > 1;
}

static gboolean holds_data(const LabRow *row, char separator, LabWords *words)
{
    const LabCell first = row->cells[row->first];
    const guint sampled = MIN(row->length, row->first + SAMPLED_CELLS);
    guint data = 0;
    for (guint i = row->first; i < sampled; i++)
        data += lab_words_look_like_data(words, row->cells[i]) ? 1 : 0;
    if (separator != ' ' || lab_words_look_like_data(words, first))
        return data > 0;
    return data > 0 && data + 1 == sampled && lab_words_read(words, first).title != LAB_TITLE_GROUP;
}

/* A header in known words ends the titles, even if they hold numbers, as in "Year,2024". */
static gboolean find_plain_header(LabSheet *sheet, LabWords *words, LabSheet *header)
{
    g_auto(LabRow) row = {0};
    LabSheet ahead = *sheet, before = ahead;
    gboolean found = FALSE;
    for (guint i = 0; i < SAMPLED_ROWS && lab_sheet_next(&ahead, &row); i++, before = ahead) {
        const LabWord first = lab_words_read(words, row.cells[row.first]);
        const gboolean is_count_row =
            i > 0 && holds_data(&row, sheet->separator, words) &&
            (first.title == LAB_TITLE_COUNT || first.title == LAB_TITLE_FREQUENCY);
        if (is_count_row)
            break;
        if (is_plainly_header(&row, sheet->separator, words) &&
            (first.outcome < 0 || !first.is_whole)) {
            *header = before;
            *sheet = ahead;
            found = TRUE;
        } else if (first.outcome >= 0 || (found && holds_data(&row, sheet->separator, words))) {
            break;
        }
    }
    return found;
}

void lab_find_header(LabSheet *sheet, LabWords *words, LabRow *header)
{
    g_auto(LabRow) row = {0};
    LabSheet last_title = {0};
    const gboolean is_plain = find_plain_header(sheet, words, &last_title);
    guint width = 0;

    if (is_plain) {
        LabSheet again = last_title;
        lab_sheet_next(&again, &row);
        width = row.length;
    }
    /* Below a plain header only a wider row of titles can be the true one. */
    for (LabSheet ahead = *sheet;
         lab_sheet_next(&ahead, &row) && !holds_data(&row, sheet->separator, words) &&
         (!is_plain || row.length > width);
         *sheet = ahead)
        last_title = *sheet;
    lab_sheet_next(&last_title, header);
}
