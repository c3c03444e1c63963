#include "core/observed-survey.h"

#include "core/groups.h"

gboolean lab_finder_next_row(const LabFinder *finder, LabSheet *sheet, LabRow *row, guint *seen)
{
    return (*seen)++ < 2 * finder->model->n_outcomes + LAB_MOST_GROUPS &&
           lab_sheet_next(sheet, row);
}

void lab_finder_measure(LabFinder *finder)
{
    LabLayout *layout = finder->layout;
    g_auto(LabRow) row = {0};
    guint widest = 0, seen = 0;

    finder->first = LAB_NO_COLUMN;
    for (LabSheet sheet = layout->body; lab_finder_next_row(finder, &sheet, &row, &seen);) {
        finder->first = MIN(finder->first, row.first);
        widest = MAX(widest, row.length);
    }
    /* One cell above wider rows is the title of the whole sheet. */
    if (layout->header.length <= finder->first + 1 && widest > finder->first + 1)
        layout->header.length = 0;
    /* So is a phrase that spaces have cut up. */
    if (layout->body.separator == ' ' && layout->header.length > 0 &&
        (layout->header.length != widest ||
         (widest == 2 &&
          lab_words_read(finder->words, layout->header.cells[0]).title == LAB_TITLE_GROUP &&
          lab_words_read(finder->words, layout->header.cells[1]).is_numeric)))
        layout->header.length = 0;
    if (layout->header.length > 0)
        finder->first = MIN(finder->first, layout->header.first);

    g_free(layout->columns);
    layout->n_columns = MAX(widest, layout->header.length);
    layout->columns = g_new0(LabColumnPlan, layout->n_columns);
    for (guint i = 0; i < layout->n_columns; i++)
        layout->columns[i].title = lab_words_read(finder->words, lab_row_cell(&layout->header, i));
}

static void survey_cells(LabFinder *finder, const LabRow *row)
{
    const LabLayout *layout = finder->layout;
    LabSurvey *survey = &finder->survey;
    for (guint i = 0; i < row->length; i++) {
        LabColumnPlan *column = &layout->columns[i];
        if (row->cells[i].length == 0 || column->title.title == LAB_TITLE_DERIVED)
            continue;
        const LabWord word = lab_words_read(finder->words, row->cells[i]);
        column->has_number |= word.is_numeric;
        column->has_text |= !word.is_numeric;
        column->has_unmarked |= word.is_whole && !word.lone_mark && word.whole != 0;
        if (i > layout->key) {
            const gboolean is_name =
                !word.is_numeric && lab_words_look_like_data(finder->words, row->cells[i]);
            survey->rest++;
            survey->rest_results += word.outcome >= 0 || is_name;
            survey->rest_names += is_name ? 1 : 0;
        }
    }
}

void lab_finder_survey(LabFinder *finder)
{
    LabLayout *layout = finder->layout;
    LabSurvey *survey = &finder->survey;
    g_autofree guint8 *met = g_malloc0(finder->model->n_outcomes);
    g_auto(LabRow) row = {0};
    LabWord last = {0};
    guint seen = 0, width = layout->header.length > 0 ? layout->header.width : 0;

    *survey = (LabSurvey){.keys_rise = TRUE, .keys_fall = TRUE, .keys_count_up = TRUE};
    for (LabSheet sheet = layout->body; lab_finder_next_row(finder, &sheet, &row, &seen);) {
        const LabCell cell = lab_row_cell(&row, layout->key);
        const LabWord key = lab_words_read(finder->words, cell);
        if (lab_layout_skips(layout, &row) || key.title == LAB_TITLE_TOTAL ||
            key.title == LAB_TITLE_DERIVED)
            continue;
        if (cell.length > 0 && row.length == layout->key + 1 &&
            !lab_words_look_like_data(finder->words, cell))
            continue;
        width = width > 0 ? width : row.width;
        layout->is_uneven |=
            layout->header.length > 0 ? row.length > layout->header.length : row.width != width;
        survey_cells(finder, &row);
        if (cell.length == 0)
            continue;

        survey->keys_count_up &= key.is_whole && key.whole == survey->rows + 1;
        survey->keys_rise &= survey->rows == 0 || key.whole > last.whole;
        survey->keys_fall &= survey->rows == 0 || key.whole < last.whole;
        survey->rows++;
        survey->result_keys += lab_words_are_results(finder->words, cell) ? 1 : 0;
        last = key;
        if (key.outcome >= 0) {
            survey->known_keys++;
            survey->named_keys += !key.is_numeric;
            survey->distinct_keys += !met[key.outcome];
            met[key.outcome] = TRUE;
        }
    }
}

/* The outcomes that a row names, if but for its corner it holds only those, numbers, totals and a
 * few slips. A slip must not turn the counts below into single results. */
guint lab_finder_count_outcome_titles(const LabFinder *finder, const LabRow *row,
                                      gboolean *are_names)
{
    g_autofree guint8 *met = g_malloc0(finder->model->n_outcomes);
    guint found = 0, slips = 0;
    gboolean has_corner = TRUE;
    *are_names = FALSE;
    for (guint i = row->first; i < row->length; i++) {
        const LabWord word = lab_words_read(finder->words, row->cells[i]);
        if (word.outcome >= 0 && met[word.outcome])
            return 0;
        if (word.outcome >= 0) {
            met[word.outcome] = TRUE;
            found++;
            has_corner &= i > row->first;
            *are_names |= !word.is_numeric;
        } else if (found > 0 && !word.is_whole && !word.title && row->cells[i].length > 0) {
            slips++;
        }
    }
    return slips < found + (has_corner ? 1 : 0) ? found : 0;
}

/* Outcomes as titles look like data. They are titles if they stand beside an empty or a written
 * corner, are names above numbers, or are all the outcomes in order. */
void lab_finder_find_outcome_titles(LabFinder *finder)
{
    LabLayout *layout = finder->layout;
    g_auto(LabRow) row = {0};
    g_auto(LabRow) below = {0};
    LabSheet rest = layout->body;
    gboolean are_names = FALSE;

    if (!lab_sheet_next(&rest, &row) ||
        lab_finder_count_outcome_titles(finder, &layout->header, &are_names) > 1)
        return;
    LabSheet ahead = rest;
    const guint found = lab_finder_count_outcome_titles(finder, &row, &are_names);
    if (found == 0 || !lab_sheet_next(&ahead, &below))
        return;

    gboolean in_order = TRUE;
    for (guint i = row.first + 1; i + 1 < row.length; i++) {
        const LabWord left = lab_words_read(finder->words, row.cells[i]);
        const LabWord right = lab_words_read(finder->words, row.cells[i + 1]);
        in_order &= !left.is_whole || !right.is_whole || left.whole < right.whole;
    }
    const LabWord corner = lab_words_read(finder->words, row.cells[row.first]);
    const LabWord second = lab_words_read(finder->words, lab_row_cell(&row, row.first + 1));
    const gboolean is_whole_set = found == finder->model->n_outcomes;
    const gboolean has_header = layout->header.length >= row.length;
    const gboolean has_corner =
        below.first < row.first || (corner.outcome < 0 && !corner.is_numeric);
    const gboolean are_titles =
        are_names
            ? !second.is_numeric &&
                  lab_words_read(finder->words, lab_row_cell(&below, row.first + 1)).is_numeric
            : found > 1 && in_order && !has_header &&
                  (has_corner || (is_whole_set && found > 2 && corner.outcome == 0));
    if (are_titles)
        lab_sheet_next(&layout->body, &layout->header);
}
