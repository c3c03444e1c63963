#include "core/observed-rows.h"

#include "core/error.h"
#include "core/i18n.h"

#include <string.h>

/* A total that is not that of the rows just above it, and so must be that of all. */
typedef struct {
    guint line, column;
    gint64 stated;
} Claim;

typedef struct {
    LabTally *tally; /* of its own group, if it has one */
    gint64 sum, sum_at_total;
    gint64 sum_of_values; /* in a list */
} Column;

typedef struct {
    const LabModel *model;
    const LabLaw *law;
    LabWords *words;
    const LabLayout *layout;
    LabRow row;
    LabGroups *groups;
    GHashTable *named; /* the tallies of groups that rows name */
    Column *columns;
    guint *line_of_outcome;
    GArray *claims, *results;
    GString *spelling;
    guint64 trials;
    GError **error;
} Reader;

static char *quote(LabCell cell)
{
    return lab_excerpt(cell.text, cell.length);
}

static char *describe_possible(const LabModel *model)
{
    const LabText first = lab_model_label(model, 0),
                  last = lab_model_label(model, model->n_outcomes - 1);
    return g_strdup_printf(model->n_outcomes == 2 ? _("The results are “%s” and “%s”.")
                                                  : _("The results go from “%s” to “%s”."),
                           first.text, last.text);
}

static gboolean refuse_result(const Reader *reader, guint line, LabCell cell, int outcome)
{
    g_autofree char *excerpt = quote(cell);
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

static gboolean can_occur(const Reader *reader, int outcome)
{
    return outcome >= 0 && reader->law->chances[outcome].mantissa > 0;
}

static gboolean check_size(const Reader *reader, guint n_groups)
{
    g_autoptr(GError) cause = NULL;
    return lab_groups_check_size(n_groups, reader->trials, &cause) ||
           lab_fail_on_line(reader->error, reader->row.line, "%s", cause->message);
}

static LabTally *add_group(Reader *reader, LabCell name)
{
    if (!check_size(reader, reader->groups->len + 1))
        return NULL;
    LabTally *tally = lab_tally_new(reader->model->n_outcomes);
    lab_cell_spell(name, reader->spelling);
    g_ptr_array_add(reader->groups, lab_group_new(reader->spelling->str, tally));
    return tally;
}

/* In a row for each group, two may have the same name or none. */
static LabTally *group_of_row(Reader *reader)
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

static gboolean add_column_groups(Reader *reader)
{
    const LabLayout *layout = reader->layout;
    const gboolean by_rows = layout->form == LAB_FORM_ACROSS || layout->group != LAB_NO_COLUMN;
    if (layout->is_pooled)
        return add_group(reader, (LabCell){0}) != NULL;
    for (guint i = 0; i < layout->n_columns; i++) {
        const LabColumnPlan *plan = &layout->columns[i];
        if (plan->use != LAB_USE_DATA || by_rows)
            continue;
        reader->columns[i].tally =
            add_group(reader, plan->title.title ? (LabCell){0} : lab_row_cell(&layout->header, i));
        if (!reader->columns[i].tally)
            return FALSE;
    }
    return TRUE;
}

static gboolean is_dash(LabCell cell)
{
    return (cell.length == 1 && *cell.text == '-') ||
           (cell.length == 3 && memcmp(cell.text, "–", 3) == 0);
}

/* 1,149 without quotes: it has made its row too long, or left a cell such as 067. */
static gboolean is_cut_at_thousands(const Reader *reader, guint column)
{
    const LabCell cell = lab_row_cell(&reader->row, column),
                  next = lab_row_cell(&reader->row, column + 1);
    return reader->layout->body.separator == ',' && cell.length <= 3 && next.length == 3 &&
           !next.quoted && g_ascii_isdigit(next.text[0]) && g_ascii_isdigit(next.text[1]) &&
           g_ascii_isdigit(next.text[2]) && (reader->layout->is_uneven || *next.text == '0');
}

static gboolean read_count(const Reader *reader, guint column, gint64 *count)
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

    g_autofree char *excerpt = quote(cell);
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

static gboolean refuse_total(const Reader *reader, Claim claim, gint64 sum)
{
    return lab_fail_on_line(
        reader->error, claim.line, _("the total in column %u is %s, but the counts add up to %s."),
        claim.column + 1, lab_format_whole(claim.stated).text, lab_format_whole(sum).text);
}

/* "Total: 30" in one cell, below a list */
static void read_total_in_title(Reader *reader)
{
    const LabCell cell = reader->row.cells[reader->row.first];
    guint start = 0;
    while (start < cell.length && !g_ascii_isdigit(cell.text[start]))
        start++;
    const LabWord word =
        lab_words_read(reader->words, (LabCell){cell.text + start, cell.length - start, FALSE});
    const Claim claim = {reader->row.line, MIN(reader->row.first, reader->layout->n_columns - 1),
                         word.whole};
    if (word.is_whole && reader->layout->is_pooled)
        g_array_append_val(reader->claims, claim);
}

static gboolean read_total_row(Reader *reader)
{
    read_total_in_title(reader);
    for (guint i = 0; i < MIN(reader->row.length, reader->layout->n_columns); i++) {
        Column *column = &reader->columns[i];
        const LabWord word = lab_words_read(reader->words, reader->row.cells[i]);
        const Claim claim = {reader->row.line, i, word.whole};
        if (reader->layout->columns[i].use != LAB_USE_NONE && word.is_whole &&
            claim.stated != column->sum - column->sum_at_total && claim.stated != column->sum)
            g_array_append_val(reader->claims, claim);
        column->sum_at_total = column->sum;
    }
    return TRUE;
}

/* Below a list, a total may count the results or add them. */
static gboolean check_claims(const Reader *reader)
{
    const LabLayout *layout = reader->layout;
    gint64 all_values = 0;
    for (guint i = 0; i < layout->n_columns; i++)
        all_values += reader->columns[i].sum_of_values;
    for (guint i = 0; i < reader->claims->len; i++) {
        const Claim claim = g_array_index(reader->claims, Claim, i);
        const Column *column = &reader->columns[claim.column];
        const gint64 stated = claim.stated, trials = (gint64)reader->trials;
        if (stated != column->sum &&
            (layout->form != LAB_FORM_LIST ||
             (stated != column->sum_of_values && stated != trials && stated != all_values)))
            return refuse_total(reader, claim, layout->is_pooled ? trials : column->sum);
    }
    return TRUE;
}

static gboolean has_number(const Reader *reader)
{
    for (guint i = 0; i < MIN(reader->row.length, reader->layout->n_columns); i++)
        if (reader->layout->columns[i].use != LAB_USE_NONE &&
            lab_words_read(reader->words, reader->row.cells[i]).is_numeric)
            return TRUE;
    return FALSE;
}

/* A row with no title that holds the sums so far. */
static gboolean is_bare_total(const Reader *reader)
{
    if (reader->trials == 0 || lab_row_cell(&reader->row, reader->layout->key).length > 0 ||
        reader->layout->key == LAB_NO_COLUMN)
        return FALSE;
    for (guint i = 0; i < reader->layout->n_columns; i++)
        if (reader->layout->columns[i].use == LAB_USE_DATA &&
            lab_words_read(reader->words, lab_row_cell(&reader->row, i)).whole !=
                reader->columns[i].sum)
            return FALSE;
    return TRUE;
}

static gboolean check_first_mention(Reader *reader, LabCell key, int outcome)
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
    g_autofree char *excerpt = quote(key);
    return lab_fail_on_line(
        reader->error, reader->row.line,
        _("“%s” already has its counts on line %u. To add both, title the column “count”."),
        excerpt, earlier);
}

static gboolean check_row_totals(Reader *reader, gint64 sum)
{
    for (guint i = 0; i < reader->layout->n_columns; i++) {
        const LabUse use = reader->layout->columns[i].use;
        const LabCell cell = lab_row_cell(&reader->row, i);
        gint64 count = 0;
        if (use == LAB_USE_NONE)
            continue;
        if (!read_count(reader, i, &count))
            return FALSE;
        if (use == LAB_USE_TOTAL && cell.length > 0 && count != sum)
            return refuse_total(reader, (Claim){reader->row.line, i, count}, sum);
        reader->columns[i].sum += use == LAB_USE_TOTAL ? sum : count;
    }
    return TRUE;
}

static gboolean read_counts(Reader *reader)
{
    const LabLayout *layout = reader->layout;
    const gboolean across = layout->form == LAB_FORM_ACROSS;
    const LabCell key = lab_row_cell(&reader->row, layout->key);
    const int row_outcome = lab_words_read(reader->words, key).outcome;
    LabTally *row_group = NULL;
    gint64 sum = 0;

    /* A note below the table, or a group that has no counts yet */
    if (((across || row_outcome < 0) && !has_number(reader)) || is_bare_total(reader))
        return TRUE;
    if (!across && !check_first_mention(reader, key, row_outcome))
        return FALSE;
    if ((across || layout->group != LAB_NO_COLUMN) && !(row_group = group_of_row(reader)))
        return FALSE;

    for (guint i = 0; i < layout->n_columns; i++) {
        const int outcome = across ? layout->columns[i].title.outcome : row_outcome;
        LabTally *tally = row_group ? row_group : reader->columns[i].tally;
        gint64 count = 0;
        if (layout->columns[i].use == LAB_USE_DATA && !read_count(reader, i, &count))
            return FALSE;
        if (count == 0)
            continue;
        if (!can_occur(reader, outcome))
            return refuse_result(reader,
                                 across && i < layout->header.length ? layout->header.line
                                                                     : reader->row.line,
                                 across ? lab_row_cell(&layout->header, i) : key, outcome);
        tally->counts[outcome] += (guint64)count;
        tally->trials += (guint64)count;
        sum += count;
    }
    reader->trials += (guint64)sum;
    return check_size(reader, 0) && check_row_totals(reader, sum);
}

/* The program's own list gives a label's place in the bag, and then the label. */
static gboolean read_cell_results(Reader *reader, guint column, LabCell *bad)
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

static gboolean read_results(Reader *reader)
{
    const LabLayout *layout = reader->layout;
    LabTally *shared = layout->is_pooled ? lab_groups_at(reader->groups, 0)->tally : NULL;
    if (layout->group != LAB_NO_COLUMN && !(shared = group_of_row(reader)))
        return FALSE;

    for (guint i = reader->row.first; i < reader->row.length; i++) {
        const guint place = MIN(i, layout->n_columns - 1);
        Column *column = &reader->columns[place];
        LabTally *tally = shared ? shared : column->tally;
        LabCell bad;
        if (!layout->is_pooled && layout->columns[place].use != LAB_USE_DATA)
            continue;
        if (!read_cell_results(reader, i, &bad))
            return refuse_result(reader, reader->row.line, bad, LAB_NO_OUTCOME);
        for (guint r = 0; r < reader->results->len; r++) {
            const int outcome = g_array_index(reader->results, int, r);
            if (!can_occur(reader, outcome))
                return refuse_result(reader, reader->row.line, reader->row.cells[i], outcome);
            tally->counts[outcome]++;
            column->sum_of_values += reader->model->values[outcome];
        }
        tally->trials += reader->results->len;
        column->sum += reader->results->len;
        reader->trials += reader->results->len;
    }
    return TRUE;
}

static gboolean read_row(Reader *reader)
{
    const LabLayout *layout = reader->layout;
    const LabRow *row = &reader->row;
    if (row->width > LAB_SHEET_MOST_CELLS)
        return lab_fail_on_line(reader->error, row->line,
                                _("the line is too long. The limit is %s cells."),
                                lab_format_whole(LAB_SHEET_MOST_CELLS).text);
    if (lab_layout_skips(layout, row))
        return TRUE;

    const LabTitle title = lab_words_read(reader->words, row->cells[row->first]).title;
    if (title == LAB_TITLE_TOTAL ||
        (layout->key != row->first &&
         lab_words_read(reader->words, lab_row_cell(row, layout->key)).title == LAB_TITLE_TOTAL))
        return read_total_row(reader);
    if (title == LAB_TITLE_DERIVED)
        return TRUE;
    if (row->length > layout->n_columns && !layout->is_pooled)
        return lab_fail_on_line(reader->error, row->line,
                                _("the row has more cells than those above it."));
    return layout->form == LAB_FORM_LIST ? read_results(reader) : read_counts(reader);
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
static gboolean check_for_hidden_total(const Reader *reader)
{
    const LabGroups *groups = reader->groups;
    g_autoptr(LabTally) pooled = lab_groups_pool(groups, reader->model->n_outcomes);
    guint filled = 0;
    for (guint i = 0; i < groups->len; i++)
        filled += lab_groups_at(groups, i)->tally->trials > 0;

    for (guint i = 0; filled > 2 && reader->layout->form != LAB_FORM_LIST && i < groups->len; i++) {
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

static gboolean read_body(Reader *reader)
{
    LabSheet sheet = reader->layout->body;
    reader->row.line = sheet.line;
    if (!add_column_groups(reader))
        return FALSE;
    while (lab_sheet_next(&sheet, &reader->row))
        if (!read_row(reader))
            return FALSE;
    if (reader->trials > 0)
        return check_claims(reader) && check_for_hidden_total(reader);

    g_autofree char *possible = describe_possible(reader->model);
    g_set_error(
        reader->error, LAB_ERROR, LAB_ERROR_FILE,
        _("no results were found. Give one result a line, or rows of a result and its count. %s"),
        possible);
    return FALSE;
}

LabGroups *lab_read_rows(const LabLayout *layout, const LabModel *model, const LabLaw *law,
                         LabWords *words, GError **error)
{
    g_autoptr(LabGroups) groups = lab_groups_new();
    g_autoptr(GHashTable) named = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autofree Column *columns = g_new0(Column, layout->n_columns);
    g_autofree guint *line_of_outcome = g_new0(guint, model->n_outcomes);
    g_autoptr(GArray) claims = g_array_new(FALSE, FALSE, sizeof(Claim));
    g_autoptr(GArray) results = g_array_new(FALSE, FALSE, sizeof(int));
    g_autoptr(GString) spelling = g_string_new(NULL);
    Reader reader = {.model = model,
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
