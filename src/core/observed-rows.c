#include "core/observed-rows.h"

#include "core/i18n.h"
#include "core/observed-doubts.h"
#include "core/observed-reader.h"

/* The program's own list gives a label's place in the bag, and then the label. */
static gboolean read_cell_results(LabRowReader *reader, guint column, LabCell *bad)
{
    const LabCell cell = reader->row.cells[column];
    if (!reader->layout->is_own_list || lab_model_has_mean(reader->model))
        return lab_words_read_results(reader->words, cell, reader->results, bad);

    *bad = lab_row_cell(&reader->row, column + 1);
    const int outcome = lab_words_read(reader->words, *bad).outcome;
    g_array_set_size(reader->results, 0);
    g_array_append_val(reader->results, outcome);
    return outcome >= 0;
}

static gboolean read_list_row(LabRowReader *reader)
{
    const LabLayout *layout = reader->layout;
    LabTally *shared = layout->is_pooled ? lab_groups_at(reader->groups, 0)->tally : NULL;
    if (layout->group != LAB_NO_COLUMN && !(shared = lab_rows_group(reader)))
        return FALSE;

    for (guint i = reader->row.first; i < reader->row.length; i++) {
        const guint place = MIN(i, layout->n_columns - 1);
        LabColumnSums *column = &reader->columns[place];
        LabTally *tally = shared ? shared : column->tally;
        LabCell bad;
        if (!layout->is_pooled && layout->columns[place].use != LAB_USE_DATA)
            continue;
        if (!read_cell_results(reader, i, &bad))
            return lab_rows_refuse_result(reader, reader->row.line, bad, LAB_NO_OUTCOME);
        for (guint r = 0; r < reader->results->len; r++) {
            const int outcome = g_array_index(reader->results, int, r);
            if (!lab_rows_can_occur(reader, outcome))
                return lab_rows_refuse_result(reader, reader->row.line, reader->row.cells[i],
                                              outcome);
            tally->counts[outcome]++;
            column->sum_of_values += reader->model->values[outcome];
        }
        tally->trials += reader->results->len;
        column->sum += reader->results->len;
        reader->trials += reader->results->len;
    }
    return TRUE;
}

static gboolean could_be_a_group(const LabRowReader *reader)
{
    const LabLayout *layout = reader->layout;
    gboolean is_filled = FALSE;

    for (guint i = 0; i < MIN(reader->row.length, layout->n_columns); i++) {
        const LabCell cell = reader->row.cells[i];
        if (layout->columns[i].use != LAB_USE_DATA || cell.length == 0)
            continue;
        if (!lab_words_fit_a_group(reader->words, cell, layout->form == LAB_FORM_LIST))
            return FALSE;
        is_filled = TRUE;
    }
    return is_filled;
}

static gboolean read_row(LabRowReader *reader)
{
    const LabLayout *layout = reader->layout;
    const LabRow *row = &reader->row;
    if (row->width > LAB_SHEET_MOST_CELLS)
        return lab_fail_on_line(reader->error, row->line,
                                _("the line is too long. The limit is %s cells."),
                                lab_format_whole(LAB_SHEET_MOST_CELLS).text);
    if (lab_layout_skips(layout, row))
        return TRUE;

    const LabWord first = lab_words_read(reader->words, row->cells[row->first]);
    const LabTitle title = first.title;
    /* Across, a total is checked, and so cannot hide a group. */
    if (first.may_be_name && row->first == layout->group &&
        (title != LAB_TITLE_TOTAL || layout->form != LAB_FORM_ACROSS) && could_be_a_group(reader))
        return lab_refuse_name_or_title(reader->error, row->line, row->cells[row->first]);
    if (title == LAB_TITLE_TOTAL ||
        (layout->key != row->first &&
         lab_words_read(reader->words, lab_row_cell(row, layout->key)).title == LAB_TITLE_TOTAL)) {
        lab_rows_read_total(reader);
        return TRUE;
    }
    if (title == LAB_TITLE_DERIVED)
        return TRUE;
    if (row->length > layout->n_columns && !layout->is_pooled)
        return lab_fail_on_line(reader->error, row->line,
                                _("the row has more cells than those above it."));
    return layout->form == LAB_FORM_LIST ? read_list_row(reader) : lab_rows_read_counts(reader);
}

static gboolean read_body(LabRowReader *reader)
{
    LabSheet sheet = reader->layout->body;
    reader->row.line = sheet.line;
    if (!lab_rows_add_column_groups(reader))
        return FALSE;
    while (lab_sheet_next(&sheet, &reader->row))
        if (!read_row(reader))
            return FALSE;
    return reader->trials > 0 ? lab_rows_check_totals(reader) : lab_rows_refuse_none(reader);
}

LabGroups *lab_read_rows(const LabLayout *layout, const LabModel *model, const LabLaw *law,
                         LabWords *words, GError **error)
{
    g_autoptr(LabGroups) groups = lab_groups_new();
    g_autoptr(GHashTable) named = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autofree LabColumnSums *columns = g_new0(LabColumnSums, layout->n_columns);
    g_autofree guint *line_of_outcome = g_new0(guint, model->n_outcomes);
    g_autoptr(GArray) claims = g_array_new(FALSE, FALSE, sizeof(LabClaim));
    g_autoptr(GArray) results = g_array_new(FALSE, FALSE, sizeof(int));
    g_autoptr(GString) spelling = g_string_new(NULL);
    LabRowReader reader = {.model = model,
                           .law = law,
                           .words = words,
                           .layout = layout,
                           .groups = groups,
                           .named = named,
                           .columns = columns,
                           .line_of_outcome = line_of_outcome,
                           .claims = claims,
                           .results = results,
                           .spelling = spelling,
                           .error = error};

    const gboolean is_read = read_body(&reader);
    lab_row_clear(&reader.row);
    return is_read ? g_steal_pointer(&groups) : NULL;
}
