#include "core/observed-reader.h"

#include "core/error.h"
#include "core/i18n.h"

static char *describe_possible(const LabModel *model)
{
    const LabText first = lab_model_label(model, 0),
                  last = lab_model_label(model, model->n_outcomes - 1);
    return g_strdup_printf(model->n_outcomes == 2 ? _("The results are “%s” and “%s”.")
                                                  : _("The results go from “%s” to “%s”."),
                           first.text, last.text);
}

gboolean lab_rows_refuse_result(const LabRowReader *reader, guint line, LabCell cell, int outcome)
{
    g_autofree char *excerpt = lab_cell_excerpt(cell);
    g_autofree char *possible = describe_possible(reader->model);
    if (cell.length == 0)
        return lab_fail_on_line(reader->error, line,
                                _("there is a count with no result to go with it."));
    if (!g_utf8_validate_len(cell.text, cell.length, NULL))
        return lab_fail_on_line(reader->error, line,
                                _("“%s” is not UTF-8. Save the file as UTF-8."), excerpt);
    return lab_fail_on_line(reader->error, line, _("“%s” cannot occur with these settings. %s"),
                            excerpt, outcome < 0 ? possible : _("Its chance is 0."));
}

gboolean lab_rows_refuse_none(const LabRowReader *reader)
{
    g_autofree char *possible = describe_possible(reader->model);
    g_set_error(
        reader->error, LAB_ERROR, LAB_ERROR_FILE,
        _("no results were found. Give one result a line, or rows of a result and its count. %s"),
        possible);
    return FALSE;
}

gboolean lab_rows_can_occur(const LabRowReader *reader, int outcome)
{
    return outcome >= 0 && reader->law->chances[outcome].mantissa > 0;
}

gboolean lab_rows_check_size(const LabRowReader *reader, guint n_groups)
{
    g_autoptr(GError) cause = NULL;
    return lab_groups_check_size(n_groups, reader->trials, &cause) ||
           lab_fail_on_line(reader->error, reader->row.line, "%s", cause->message);
}

static LabTally *add_group(LabRowReader *reader, LabCell name)
{
    if (!lab_rows_check_size(reader, reader->groups->len + 1))
        return NULL;
    LabTally *tally = lab_tally_new(reader->model->n_outcomes);
    lab_cell_spell(name, reader->spelling);
    g_ptr_array_add(reader->groups, lab_group_new(reader->spelling->str, tally));
    return tally;
}

/* In a row for each group, two may have the same name or none. */
LabTally *lab_rows_group(LabRowReader *reader)
{
    const LabCell name = lab_row_cell(&reader->row, reader->layout->group);
    const LabTitle title = lab_words_read(reader->words, name).title;
    if (reader->layout->form == LAB_FORM_ACROSS)
        return add_group(reader, title == LAB_TITLE_NONE ? name : (LabCell){0});

    lab_cell_spell(name, reader->spelling);
    LabTally *tally = g_hash_table_lookup(reader->named, reader->spelling->str);
    if (!tally && (tally = add_group(reader, name)))
        g_hash_table_insert(reader->named, g_strdup(reader->spelling->str), tally);
    return tally;
}

gboolean lab_rows_add_column_groups(LabRowReader *reader)
{
    const LabLayout *layout = reader->layout;
    if (layout->is_pooled)
        return add_group(reader, (LabCell){0}) != NULL;
    for (guint i = 0; i < layout->n_columns; i++) {
        const LabColumnPlan *plan = &layout->columns[i];
        if (plan->use != LAB_USE_DATA || lab_layout_groups_are_rows(layout))
            continue;
        reader->columns[i].tally =
            add_group(reader, plan->title.title ? (LabCell){0} : lab_row_cell(&layout->header, i));
        if (!reader->columns[i].tally)
            return FALSE;
    }
    return TRUE;
}
