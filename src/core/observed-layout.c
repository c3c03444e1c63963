#include "core/observed-layout.h"

#include "core/error.h"
#include "core/i18n.h"
#include "core/observed-doubts.h"
#include "core/observed-down.h"
#include "core/observed-header.h"

#include <string.h>

gboolean lab_fail_on_line(GError **error, guint line, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *cause = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_set_error(error, LAB_ERROR, LAB_ERROR_FILE, _("line %u: %s"), line, cause);
    return FALSE;
}

gboolean lab_layout_skips(const LabLayout *layout, const LabRow *row)
{
    const LabCell first = row->cells[row->first];
    if (first.length > 1 && first.text[0] == '#' && first.text[1] == ' ' && !first.quoted)
        return TRUE;
    if (row->length != layout->header.length)
        return FALSE;

    gboolean has_words = FALSE;
    for (guint i = 0; i < row->length; i++) {
        const LabCell title = layout->header.cells[i];
        if (title.length != row->cells[i].length ||
            memcmp(title.text, row->cells[i].text, title.length) != 0)
            return FALSE;
        has_words |= title.length > 0 && !layout->columns[i].title.is_numeric;
    }
    return has_words;
}

static guint find_column(const LabLayout *layout, LabTitle title)
{
    for (guint i = 0; i < layout->n_columns; i++)
        if (layout->columns[i].title.title == title)
            return i;
    return LAB_NO_COLUMN;
}

static gboolean has_column(const LabLayout *layout, LabTitle title)
{
    return find_column(layout, title) != LAB_NO_COLUMN;
}

static gboolean refuse_unclear(const LabFinder *finder, GError **error)
{
    return lab_fail_on_line(
        error, finder->layout->body.line,
        _("these numbers could be counts or single results. Put the titles “value” and “count” "
          "above counts, or “value” above one result a line."));
}

static gboolean plan_across(LabFinder *finder, guint found, GError **error)
{
    LabLayout *layout = finder->layout;
    const gboolean has_corner = layout->columns[finder->first].title.outcome < 0;

    if (found == 1)
        return lab_fail_on_line(error, layout->header.line,
                                _("only one result has a column. Give each result its own."));
    if (!has_corner && !layout->columns[finder->first].has_text &&
        layout->columns[finder->first].title.is_numeric &&
        finder->survey.known_keys == finder->survey.rows &&
        finder->survey.rest_results == finder->survey.rest)
        return refuse_unclear(finder, error);

    layout->form = LAB_FORM_ACROSS;
    layout->key = layout->group = has_corner ? finder->first : LAB_NO_COLUMN;
    for (guint i = finder->first; i < layout->n_columns; i++) {
        LabColumnPlan *column = &layout->columns[i];
        if (column->title.title == LAB_TITLE_TOTAL) {
            column->use = LAB_USE_TOTAL;
            layout->key = layout->group = i == layout->key ? LAB_NO_COLUMN : layout->key;
        } else if (i != layout->key &&
                   (column->title.outcome >= 0 || column->title.is_whole ||
                    (column->has_number && column->title.title == LAB_TITLE_NONE) ||
                    i >= layout->header.length)) {
            column->use = LAB_USE_DATA;
        }
    }
    return TRUE;
}

static gboolean plan_one_column(LabLayout *layout, guint column)
{
    layout->form = LAB_FORM_LIST;
    layout->columns[column].use = LAB_USE_DATA;
    return TRUE;
}

static gboolean plan_list(LabFinder *finder, guint from)
{
    LabLayout *layout = finder->layout;
    /* "First die, second die, total" */
    const guint total = find_column(layout, LAB_TITLE_TOTAL);
    if (total != LAB_NO_COLUMN && total >= from)
        return plan_one_column(layout, total);

    layout->form = LAB_FORM_LIST;
    layout->is_pooled = layout->group == LAB_NO_COLUMN && from == finder->first &&
                        (layout->header.length <= from + 1 || layout->is_uneven);
    for (guint i = from; i < layout->n_columns; i++)
        if (layout->columns[i].title.title != LAB_TITLE_DERIVED && i != layout->group)
            layout->columns[i].use = LAB_USE_DATA;
    return TRUE;
}

/* With a column that is titled as the values. */
static gboolean plan_with_values(LabFinder *finder, GError **error)
{
    LabLayout *layout = finder->layout;
    const LabSurvey *survey = &finder->survey;
    guint with_numbers = 0, value_columns = 0, numbers_before = 0;
    gboolean is_more_titled = FALSE;
    for (guint i = 0; i < layout->n_columns; i++) {
        const LabColumnPlan *column = &layout->columns[i];
        const LabTitle title = column->title.title;
        value_columns += title == LAB_TITLE_VALUE;
        numbers_before += i < layout->key && lab_layout_may_hold_counts(layout, i);
        if (i > layout->key && (title == LAB_TITLE_NONE || title == LAB_TITLE_TOTAL)) {
            with_numbers += column->has_number ? 1 : 0;
            is_more_titled |=
                lab_row_cell(&layout->header, i).length > 0 && layout->group > layout->key;
        }
    }

    const gboolean repeats = survey->distinct_keys < survey->known_keys;
    if (has_column(layout, LAB_TITLE_COUNT) || has_column(layout, LAB_TITLE_FREQUENCY))
        return lab_finder_plan_down(finder);
    /* Numbers to the left of values that never repeat may be their counts, or only number them. */
    if (numbers_before > 0 && !repeats && with_numbers == 0)
        return numbers_before > 1 && survey->distinct_keys == finder->model->n_outcomes
                   ? lab_finder_plan_down(finder)
                   : refuse_unclear(finder, error);
    if (value_columns > 1 && with_numbers == 0)
        return plan_list(finder, layout->key);
    if (find_column(layout, LAB_TITLE_TRIAL) < layout->key && (repeats || with_numbers == 0))
        return plan_one_column(layout, layout->key);
    if (with_numbers > 0 ||
        (!repeats && (is_more_titled || (survey->rest > 0 && layout->group == layout->key + 1 &&
                                         layout->columns[layout->group].has_number))))
        return lab_finder_plan_down(finder);
    return plan_one_column(layout, layout->key);
}

/* With no title that settles it, the cells must. */
static gboolean plan_from_cells(LabFinder *finder, GError **error)
{
    LabLayout *layout = finder->layout;
    const LabSurvey *survey = &finder->survey;
    const guint first = finder->first, n_outcomes = finder->model->n_outcomes;
    const LabTitle corner = layout->columns[first].title.title;
    const gboolean all_results = survey->rest_results == survey->rest;
    const gboolean distinct = survey->distinct_keys == survey->known_keys;
    const gboolean sorted = survey->rows > 1 && (survey->keys_rise || survey->keys_fall);
    const gboolean complete =
        sorted && survey->rows == n_outcomes && survey->known_keys == n_outcomes;
    const gboolean is_pair = layout->n_columns == first + 2;

    if (has_column(layout, LAB_TITLE_COUNT) || has_column(layout, LAB_TITLE_FREQUENCY))
        return lab_finder_plan_down(finder);
    if (survey->rest == 0 || (layout->body.separator == ' ' && layout->is_uneven && all_results &&
                              corner == LAB_TITLE_NONE))
        return plan_list(finder, first);
    if (survey->rest_names > 0 && survey->rows > 1 && survey->result_keys == 0 &&
        !layout->columns[first].has_number) {
        layout->group = first;
        return plan_list(finder, first + 1);
    }
    if (corner == LAB_TITLE_GROUP)
        return layout->columns[first].has_number && survey->rest_names == 0 &&
                       (is_pair || !survey->keys_rise)
                   ? refuse_unclear(finder, error)
                   : plan_list(finder, first + 1);
    if (corner == LAB_TITLE_TRIAL && survey->keys_count_up && all_results && complete &&
        survey->rest_names == 0)
        return refuse_unclear(finder, error);
    if (survey->keys_count_up &&
        (survey->rest_names > 0 ||
         (corner == LAB_TITLE_TRIAL && (all_results || survey->rows > n_outcomes + 1)) ||
         (all_results && survey->rows > 2 * n_outcomes)))
        return plan_list(finder, first + 1);
    if (survey->rest_names > 0)
        return plan_list(finder, first);
    if (survey->named_keys > 0 || complete || corner == LAB_TITLE_TRIAL ||
        (layout->header.length > 0 && layout->header.first > first))
        return lab_finder_plan_down(finder);

    /* One slip among single results must not turn them into counts. */
    if (!all_results && (is_pair ? distinct
                                 : survey->rows > 1 && (2 * survey->rest_results < survey->rest ||
                                                        (sorted && survey->rows > 3))))
        return lab_finder_plan_down(finder);
    if (all_results && (is_pair ? distinct || layout->header.length == 0 : sorted))
        return refuse_unclear(finder, error);
    return plan_list(finder, first);
}

static gboolean is_own_list(const LabFinder *finder)
{
    const LabRow *header = &finder->layout->header;
    g_autofree char *own =
        g_strconcat("trial,value,", finder->model->experiment->detail_columns, NULL);
    g_autoptr(GString) found = g_string_new(NULL);
    for (guint i = 0; i < header->length; i++)
        g_string_append_printf(found, "%s%.*s", i > 0 ? "," : "", (int)header->cells[i].length,
                               header->cells[i].text);
    return g_str_equal(found->str, own);
}

static guint find_key(const LabFinder *finder)
{
    const LabLayout *layout = finder->layout;
    const guint value = find_column(layout, LAB_TITLE_VALUE),
                label = find_column(layout, LAB_TITLE_LABEL);
    if (label != LAB_NO_COLUMN && (value == LAB_NO_COLUMN || finder->model->names_are_typed))
        return label;
    if (value != LAB_NO_COLUMN)
        return value;
    /* "Group, roll, count" */
    return finder->first + (layout->group == finder->first &&
                            layout->n_columns > finder->first + 2 &&
                            has_column(layout, LAB_TITLE_COUNT));
}

static gboolean plan(LabFinder *finder, GError **error)
{
    LabLayout *layout = finder->layout;
    const LabSurvey *survey = &finder->survey;
    const LabWord corner = layout->columns[finder->first].title;
    const guint n_outcomes = finder->model->n_outcomes;
    gboolean are_names = FALSE;
    const guint found = lab_finder_count_outcome_titles(finder, &layout->header, &are_names);

    if (found > (are_names ? 0 : 1) && survey->rest_names == 0 && survey->named_keys == 0) {
        /* Groups may have numbers for names, on either side. */
        const gboolean keys_fit =
            survey->known_keys == survey->rows && survey->distinct_keys == n_outcomes;
        if (are_names || corner.outcome >= 0 || survey->known_keys == 0 ||
            (found == n_outcomes && !keys_fit &&
             (corner.title != LAB_TITLE_VALUE || survey->known_keys < survey->rows)) ||
            (corner.title == LAB_TITLE_GROUP && !keys_fit))
            return plan_across(finder, found, error);
        if (corner.title == LAB_TITLE_GROUP && found == n_outcomes)
            return plan_across(finder, found, error);
        if (corner.title == LAB_TITLE_VALUE ? found == n_outcomes && !keys_fit
                                            : found == n_outcomes || !keys_fit)
            return lab_fail_on_line(
                error, layout->header.line,
                _("both the rows and the columns could be the results. Give the "
                  "groups names that are not numbers."));
        layout->group = LAB_NO_COLUMN;
        return lab_finder_plan_down(finder);
    }
    if (layout->group == layout->key && survey->named_keys > 0) {
        layout->group = LAB_NO_COLUMN;
        return lab_finder_plan_down(finder);
    }
    if (has_column(layout, LAB_TITLE_VALUE) || has_column(layout, LAB_TITLE_LABEL))
        return plan_with_values(finder, error);
    return plan_from_cells(finder, error);
}

gboolean lab_layout_find(LabLayout *layout, LabSheet sheet, const LabModel *model, LabWords *words,
                         GError **error)
{
    LabFinder finder = {layout, model, words, 0, {0}};
    layout->body = sheet;
    layout->body.separator = lab_find_separator(sheet, words);
    lab_find_header(&layout->body, words, &layout->header);
    lab_finder_find_outcome_titles(&finder);
    lab_finder_measure(&finder);
    layout->key = layout->group = LAB_NO_COLUMN;
    if (finder.first == LAB_NO_COLUMN)
        return TRUE;

    layout->group = find_column(layout, LAB_TITLE_GROUP);
    layout->key = find_key(&finder);
    layout->is_own_list = is_own_list(&finder);
    if (layout->is_own_list)
        return plan_one_column(layout, layout->key);
    lab_finder_survey(&finder);
    if (!plan(&finder, error))
        return FALSE;
    lab_finder_doubt_titles(&finder);
    return TRUE;
}

void lab_layout_clear(LabLayout *layout)
{
    lab_row_clear(&layout->header);
    g_free(layout->columns);
    g_free(layout->notice);
    g_clear_error(&layout->doubt);
}
