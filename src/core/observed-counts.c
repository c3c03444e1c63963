/* A row of counts: of one outcome in each group, or of each outcome in one group. */
#include "core/observed-reader.h"

#include "core/i18n.h"

#include <string.h>

static gboolean is_dash(LabCell cell)
{
    return (cell.length == 1 && *cell.text == '-') ||
           (cell.length == 3 && memcmp(cell.text, "–", 3) == 0);
}

/* 1,149 without quotes: it has made its row too long, or left a cell such as 067. */
static gboolean is_cut_at_thousands(const LabRowReader *reader, guint column)
{
    const LabCell cell = lab_row_cell(&reader->row, column),
                  next = lab_row_cell(&reader->row, column + 1);
    return reader->layout->body.separator == ',' && cell.length <= 3 && next.length == 3 &&
           !next.quoted && g_ascii_isdigit(next.text[0]) && g_ascii_isdigit(next.text[1]) &&
           g_ascii_isdigit(next.text[2]) && (reader->layout->is_uneven || *next.text == '0');
}

static gboolean read_count(const LabRowReader *reader, guint column, gint64 *count)
{
    const LabLayout *layout = reader->layout;
    const LabCell cell = lab_row_cell(&reader->row, column);
    const LabWord word = lab_words_read(reader->words, cell);
    /* Where cells are parted by semicolons, the decimal mark is the comma. */
    const gboolean may_be_decimal = word.lone_mark == (layout->body.separator == ';' ? ',' : '.') &&
                                    !layout->columns[column].has_unmarked;
    const gboolean may_be_cut = is_cut_at_thousands(reader, column);

    *count = word.is_whole ? word.whole : 0;
    if (cell.length == 0 || is_dash(cell) ||
        (word.is_whole && word.whole >= 0 && word.whole <= LAB_MOST_TRIALS && !may_be_decimal &&
         !may_be_cut))
        return TRUE;

    g_autofree char *excerpt = lab_cell_excerpt(cell);
    if (word.is_whole && may_be_decimal)
        return lab_fail_on_line(
            reader->error, reader->row.line,
            _("“%s” can be read in two ways. Write it without a thousands separator or decimals."),
            excerpt);
    if (word.is_whole && may_be_cut)
        return lab_fail_on_line(
            reader->error, reader->row.line,
            _("the comma after “%s” could part two counts or the thousands of one. Write counts "
              "without thousands separators, and give each group a title."),
            excerpt);
    return lab_fail_on_line(
        reader->error, reader->row.line,
        _("“%s” in column %u is not a count, which is a whole number from 0 to %s."), excerpt,
        column + 1, lab_format_whole(LAB_MOST_TRIALS).text);
}

static gboolean has_number(const LabRowReader *reader)
{
    for (guint i = 0; i < reader->row.length; i++)
        if (reader->layout->columns[i].use != LAB_USE_NONE &&
            lab_words_read(reader->words, reader->row.cells[i]).is_numeric)
            return TRUE;
    return FALSE;
}

static gboolean check_first_mention(LabRowReader *reader, LabCell key, int outcome)
{
    const gboolean is_tail =
        reader->model->is_open_ended && outcome == (int)reader->model->n_outcomes - 1;
    if (outcome < 0 || is_tail || reader->layout->may_repeat ||
        reader->layout->group != LAB_NO_COLUMN)
        return TRUE;
    const guint earlier = reader->line_of_outcome[outcome];
    reader->line_of_outcome[outcome] = reader->row.line;
    if (earlier == 0)
        return TRUE;
    g_autofree char *excerpt = lab_cell_excerpt(key);
    return lab_fail_on_line(
        reader->error, reader->row.line,
        _("“%s” already has its counts on line %u. To add both, title the column “count”."),
        excerpt, earlier);
}

static gboolean check_row_totals(LabRowReader *reader, gint64 sum)
{
    const LabLayout *layout = reader->layout;
    gboolean is_confirmed = FALSE;
    for (guint i = 0; i < reader->row.length; i++) {
        gint64 stated = 0;
        if (layout->columns[i].use != LAB_USE_TOTAL || reader->row.cells[i].length == 0)
            continue;
        if (!read_count(reader, i, &stated))
            return FALSE;
        if (stated != sum)
            return lab_rows_refuse_total(reader, (LabClaim){reader->row.line, i, stated}, sum);
        is_confirmed = TRUE;
    }
    if (is_confirmed && !lab_layout_groups_are_rows(layout))
        reader->totalled += (guint64)sum;
    return TRUE;
}

gboolean lab_rows_read_counts(LabRowReader *reader)
{
    const LabLayout *layout = reader->layout;
    const gboolean across = layout->form == LAB_FORM_ACROSS;
    const LabCell key = lab_row_cell(&reader->row, layout->key);
    const int row_outcome = lab_words_read(reader->words, key).outcome;
    LabTally *row_group = NULL;
    gint64 sum = 0;

    /* A note below the table, or a group that has no counts yet */
    if (((across || row_outcome < 0) && !has_number(reader)) || lab_rows_is_bare_total(reader))
        return TRUE;
    if (!across && !check_first_mention(reader, key, row_outcome))
        return FALSE;
    if (lab_layout_groups_are_rows(layout) && !(row_group = lab_rows_group(reader)))
        return FALSE;

    for (guint i = 0; i < reader->row.length; i++) {
        const int outcome = across ? layout->columns[i].title.outcome : row_outcome;
        LabTally *tally = row_group ? row_group : reader->columns[i].tally;
        gint64 count = 0;
        if (layout->columns[i].use == LAB_USE_DATA && !read_count(reader, i, &count))
            return FALSE;
        if (count == 0)
            continue;
        if (!lab_rows_can_occur(reader, outcome))
            return lab_rows_refuse_result(reader,
                                          across && i < layout->header.length ? layout->header.line
                                                                              : reader->row.line,
                                          across ? lab_row_cell(&layout->header, i) : key, outcome);
        tally->counts[outcome] += (guint64)count;
        tally->trials += (guint64)count;
        reader->columns[i].sum += count;
        sum += count;
    }
    reader->trials += (guint64)sum;
    return lab_rows_check_size(reader, 0) && check_row_totals(reader, sum);
}
