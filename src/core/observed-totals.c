/* The totals that a sheet states, which are checked and not counted. */
#include "core/observed-reader.h"

#include "core/i18n.h"

#include <string.h>

gboolean lab_rows_refuse_total(const LabRowReader *reader, LabClaim claim, gint64 sum)
{
    return lab_fail_on_line(
        reader->error, claim.line, _("the total in column %u is %s, but the counts add up to %s."),
        claim.column + 1, lab_format_whole(claim.stated).text, lab_format_whole(sum).text);
}

/* "Total: 30" in one cell, below a list */
static void read_total_in_title(LabRowReader *reader)
{
    const LabCell cell = reader->row.cells[reader->row.first];
    guint start = 0;
    while (start < cell.length && !g_ascii_isdigit(cell.text[start]))
        start++;
    const LabWord word =
        lab_words_read(reader->words, (LabCell){cell.text + start, cell.length - start, FALSE});
    const LabClaim claim = {reader->row.line, MIN(reader->row.first, reader->layout->n_columns - 1),
                            word.whole};
    if (word.is_whole && reader->layout->is_pooled)
        g_array_append_val(reader->claims, claim);
}

static gint64 sum_of_column(const LabRowReader *reader, guint column)
{
    return reader->layout->columns[column].use == LAB_USE_TOTAL ? (gint64)reader->trials
                                                                : reader->columns[column].sum;
}

void lab_rows_read_total(LabRowReader *reader)
{
    const LabLayout *layout = reader->layout;
    read_total_in_title(reader);
    for (guint i = 0; i < MIN(reader->row.length, layout->n_columns); i++) {
        const LabWord word = lab_words_read(reader->words, reader->row.cells[i]);
        const LabClaim claim = {reader->row.line, i, word.whole};
        const gint64 sum = sum_of_column(reader, i), recent = sum - reader->columns[i].sum_at_total;
        reader->columns[i].sum_at_total = sum;
        if (layout->columns[i].use == LAB_USE_NONE || !word.is_whole)
            continue;
        if (claim.stated != recent && claim.stated != sum)
            g_array_append_val(reader->claims, claim);
        else if (claim.stated == sum && sum > 0 && lab_layout_groups_are_rows(layout))
            reader->totalled = reader->trials;
    }
}

/* A row with no title that holds the sums so far. */
gboolean lab_rows_is_bare_total(const LabRowReader *reader)
{
    const LabLayout *layout = reader->layout;
    gint64 stated = 0;
    if (reader->trials == 0 || layout->key == LAB_NO_COLUMN ||
        lab_row_cell(&reader->row, layout->key).length > 0)
        return FALSE;
    for (guint i = 0; i < reader->row.length; i++) {
        if (layout->columns[i].use != LAB_USE_DATA)
            continue;
        if (lab_words_read(reader->words, reader->row.cells[i]).whole != reader->columns[i].sum)
            return FALSE;
        stated += reader->columns[i].sum;
    }
    return stated == (gint64)reader->trials;
}

/* Below a list, a total may count the results or add them. */
static gboolean check_claims(const LabRowReader *reader)
{
    const LabLayout *layout = reader->layout;
    gint64 all_values = 0;
    for (guint i = 0; i < layout->n_columns; i++)
        all_values += reader->columns[i].sum_of_values;
    for (guint i = 0; i < reader->claims->len; i++) {
        const LabClaim claim = g_array_index(reader->claims, LabClaim, i);
        const LabColumnSums *column = &reader->columns[claim.column];
        const gint64 stated = claim.stated, trials = (gint64)reader->trials;
        const gint64 sum = sum_of_column(reader, claim.column);
        if (stated != sum &&
            (layout->form != LAB_FORM_LIST ||
             (stated != column->sum_of_values && stated != trials && stated != all_values)))
            return lab_rows_refuse_total(reader, claim, layout->is_pooled ? trials : sum);
    }
    return TRUE;
}

/* "Group 3" is a group whatever it holds. */
static gboolean is_numbered(const char *name)
{
    return strpbrk(name, "0123456789") != NULL;
}

static gboolean is_sum_of_the_rest(const LabTally *tally, const LabTally *pooled)
{
    for (guint i = 0; i < tally->n_outcomes; i++)
        if (2 * tally->counts[i] != pooled->counts[i])
            return FALSE;
    return TRUE;
}

/* A total under a title that we do not know would be counted twice. */
static gboolean check_for_hidden_total(const LabRowReader *reader)
{
    const LabGroups *groups = reader->groups;
    g_autoptr(LabTally) pooled = lab_groups_pool(groups, reader->model->n_outcomes);
    guint filled = 0;
    for (guint i = 0; i < groups->len; i++)
        filled += lab_groups_at(groups, i)->tally->trials > 0;

    for (guint i = 0; filled > 2 && i < groups->len; i++) {
        const LabGroup *group = lab_groups_at(groups, i);
        if (is_numbered(group->name) || !is_sum_of_the_rest(group->tally, pooled))
            continue;
        g_autofree char *title = lab_groups_title(groups, i);
        return lab_fail_on_line(reader->error, MAX(reader->layout->header.line, 1),
                                _("“%s” is the sum of the other groups. Title it “Total” or, if it "
                                  "is a group, put a number in its title."),
                                title);
    }
    return TRUE;
}

gboolean lab_rows_check_totals(const LabRowReader *reader)
{
    const gboolean may_hide_one =
        reader->layout->form != LAB_FORM_LIST && reader->totalled < reader->trials;
    return check_claims(reader) && (!may_hide_one || check_for_hidden_total(reader));
}
