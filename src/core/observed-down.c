#include "core/observed-down.h"

#include "core/i18n.h"
#include "core/observed-doubts.h"

static guint count_uses(const LabLayout *layout, LabUse use)
{
    guint count = 0;
    for (guint i = 0; i < layout->n_columns; i++)
        count += layout->columns[i].use == use;
    return count;
}

static gboolean has_numbers_under(const LabLayout *layout, guint column, LabTitle title)
{
    return column != layout->key && layout->columns[column].title.title == title &&
           layout->columns[column].has_number;
}

/* Uses the first column with such a title, and those with the very same words, which are other
 * groups'. "Tally" beside "Count" is the same counts over again. */
static gboolean use_counts_titled(LabFinder *finder, LabTitle title)
{
    LabLayout *layout = finder->layout;
    guint first = 0;
    while (first < layout->n_columns && !has_numbers_under(layout, first, title))
        first++;
    if (first == layout->n_columns)
        return FALSE;

    const LabCell words = layout->header.cells[first];
    for (guint i = first; i < layout->header.length; i++)
        if (has_numbers_under(layout, i, title) && layout->header.cells[i].length == words.length &&
            g_ascii_strncasecmp(layout->header.cells[i].text, words.text, words.length) == 0)
            layout->columns[i].use = LAB_USE_DATA;
    lab_finder_doubt_counts(finder, first);
    return TRUE;
}

/* A total with nothing to add up is the count. */
static void use_totals(LabLayout *layout)
{
    const LabUse use = count_uses(layout, LAB_USE_DATA) > 0 ? LAB_USE_TOTAL : LAB_USE_DATA;
    for (guint i = 0; i < layout->n_columns; i++)
        if (has_numbers_under(layout, i, LAB_TITLE_TOTAL))
            layout->columns[i].use = use;
}

static void notice_column(LabLayout *layout, guint column)
{
    if (layout->notice)
        return;
    g_autofree char *excerpt = lab_cell_excerpt(lab_row_cell(&layout->header, column));
    layout->notice = g_strdup_printf(_("Column %u (“%s”) was left out."), column + 1, excerpt);
}

gboolean lab_layout_may_hold_counts(const LabLayout *layout, guint column)
{
    const LabTitle title = layout->columns[column].title.title;
    return layout->columns[column].has_number && lab_row_cell(&layout->header, column).length > 0 &&
           (title == LAB_TITLE_NONE || title == LAB_TITLE_TOTAL);
}

gboolean lab_finder_plan_down(LabFinder *finder)
{
    LabLayout *layout = finder->layout;
    layout->form = LAB_FORM_DOWN;
    layout->may_repeat = use_counts_titled(finder, LAB_TITLE_COUNT) ||
                         use_counts_titled(finder, LAB_TITLE_FREQUENCY);
    for (guint i = 0; i < layout->n_columns; i++) {
        LabColumnPlan *column = &layout->columns[i];
        if (column->title.title != LAB_TITLE_NONE || i == layout->key ||
            (i < layout->key && !lab_layout_may_hold_counts(layout, i)))
            continue;
        const gboolean is_waiting =
            !column->has_text && lab_row_cell(&layout->header, i).length > 0;
        if ((column->has_number || is_waiting) && !layout->may_repeat)
            column->use = LAB_USE_DATA;
        else if (column->has_number || column->has_text)
            notice_column(layout, i);
    }
    if (!layout->may_repeat && layout->group < layout->key)
        lab_finder_doubt_numbers_of_groups(finder);
    use_totals(layout);
    if (layout->group > layout->key && layout->group != LAB_NO_COLUMN &&
        count_uses(layout, LAB_USE_DATA) == 0) {
        layout->columns[layout->group].use = LAB_USE_DATA;
        layout->group = LAB_NO_COLUMN;
    }
    if (count_uses(layout, LAB_USE_DATA) > 1)
        layout->group = LAB_NO_COLUMN;
    /* Whatever stands where the counts should be is then named as no count. */
    if (count_uses(layout, LAB_USE_DATA) == 0 && layout->key + 1 < layout->n_columns)
        layout->columns[layout->key + 1].use = LAB_USE_DATA;
    return TRUE;
}
