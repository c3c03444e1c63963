#include "core/observed-doubts.h"

#include "core/i18n.h"

#include <math.h>

enum {
    TELLING_ROWS = 3 /* in fewer, a group's counts could fit a pattern by chance */
};

/* How a column can follow from the counts. */
typedef enum {
    COPY = 1,
    SHARE = 2,
    RUNNING_SUM = 4,
    TIMES_VALUE = 8,
    TIMES_SQUARE = 16,
} Relation;

typedef struct {
    guint wholes, texts;
    gboolean has_count;    /* above 0 */
    gboolean has_no_count; /* a number that cannot be one */
    Relation ruled_out;
} Neighbour;

typedef struct {
    const LabFinder *finder;
    guint counts; /* the column */
    LabSheet sheet;
    LabRow row;
    guint seen;
    int outcome;
    double count;
} Walk;

static void clear_walk(Walk *walk)
{
    lab_row_clear(&walk->row);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Walk, clear_walk)

static Walk start_walk(const LabFinder *finder, guint counts)
{
    return (Walk){.finder = finder, .counts = counts, .sheet = finder->layout->body};
}

static LabWord word_at(const Walk *walk, guint column)
{
    return lab_words_read(walk->finder->words, lab_row_cell(&walk->row, column));
}

/* To the next row that has an outcome. */
static gboolean step(Walk *walk)
{
    while (lab_finder_next_row(walk->finder, &walk->sheet, &walk->row, &walk->seen)) {
        walk->outcome = word_at(walk, walk->finder->layout->key).outcome;
        walk->count = (double)word_at(walk, walk->counts).whole;
        if (walk->outcome >= 0)
            return TRUE;
    }
    return FALSE;
}

static char *title_of(const LabLayout *layout, guint column)
{
    return lab_cell_excerpt(lab_row_cell(&layout->header, column));
}

/* Beside single results: how many there were so far in all, of one outcome, or of the row's own. */
static gboolean counts_the_rows(const LabFinder *finder, guint counts)
{
    g_autofree guint *met = g_new0(guint, finder->model->n_outcomes);
    g_auto(Walk) walk = start_walk(finder, counts);
    gboolean creeps = TRUE, follows_own = TRUE;
    double last = 0;

    while ((creeps || follows_own) && step(&walk)) {
        creeps &= walk.count == last || walk.count == last + 1;
        follows_own &= walk.count == ++met[walk.outcome];
        last = walk.count;
    }
    return (creeps && last > 1) || follows_own;
}

static void compare(Neighbour *neighbour, LabWord word, const Walk *walk, double so_far, double all)
{
    const double cell = (double)word.whole, count = walk->count;
    const double value = (double)walk->finder->model->values[walk->outcome];

    neighbour->texts += !word.is_numeric;
    neighbour->has_no_count |= word.is_numeric && (!word.is_whole || cell < 0);
    if (!word.is_whole)
        return;
    neighbour->wholes++;
    neighbour->has_count |= cell > 0;
    neighbour->ruled_out |=
        (cell != count ? COPY : 0) |
        (fabs(cell * all - 100 * count) >= all && cell * all != count ? SHARE : 0) |
        (cell != so_far ? RUNNING_SUM : 0) | (cell != count * value ? TIMES_VALUE : 0) |
        (cell != count * value * value ? TIMES_SQUARE : 0);
}

/* Says whether the columns with unknown titles add up to the counts. */
static gboolean compare_columns(const LabFinder *finder, guint counts, Neighbour *neighbours)
{
    const LabLayout *layout = finder->layout;
    g_auto(Walk) ahead = start_walk(finder, counts);
    g_auto(Walk) walk = start_walk(finder, counts);
    double so_far = 0, all = 0;
    gboolean add_up = TRUE;

    while (step(&ahead))
        all += ahead.count;
    while (step(&walk)) {
        double parts = 0;
        so_far += walk.count;
        for (guint i = 0; i < walk.row.length; i++) {
            const LabWord word = word_at(&walk, i);
            if (walk.row.cells[i].length > 0)
                compare(&neighbours[i], word, &walk, so_far, all);
            if (i > layout->key && layout->columns[i].title.title == LAB_TITLE_NONE)
                parts += (double)word.whole;
        }
        add_up &= parts == walk.count;
    }
    return add_up;
}

static gboolean keys_repeat(const LabSurvey *survey)
{
    return survey->distinct_keys < survey->known_keys;
}

static gboolean may_be_more_counts(const LabFinder *finder, guint column, Neighbour neighbour)
{
    const LabLayout *layout = finder->layout;
    const LabTitle title = layout->columns[column].title.title;
    const guint rows = finder->survey.known_keys;
    const Relation relations =
        ~neighbour.ruled_out & (COPY | SHARE | RUNNING_SUM | TIMES_VALUE | TIMES_SQUARE);

    if (layout->columns[column].use != LAB_USE_NONE || column == layout->key ||
        !neighbour.has_count || neighbour.has_no_count || neighbour.texts > neighbour.wholes)
        return FALSE;
    if (title == LAB_TITLE_COUNT || title == LAB_TITLE_FREQUENCY)
        return !(relations & (title == LAB_TITLE_COUNT ? COPY : COPY | SHARE));

    /* Numbers before the outcomes, or beside ones that repeat, label the rows: a class or a day.
     * A few with no title are a sum at the side. */
    if (title != LAB_TITLE_NONE || column < layout->key || keys_repeat(&finder->survey) ||
        (lab_row_cell(&layout->header, column).length == 0 && 2 * neighbour.wholes <= rows))
        return FALSE;
    return neighbour.wholes < TELLING_ROWS || !(relations & ~COPY);
}

void lab_finder_doubt_counts(LabFinder *finder, guint counts)
{
    LabLayout *layout = finder->layout;
    g_autofree char *title = title_of(layout, counts);

    if (layout->group == LAB_NO_COLUMN && keys_repeat(&finder->survey) &&
        counts_the_rows(finder, counts)) {
        lab_fail_on_line(&layout->doubt, layout->header.line,
                         _("“%s” could hold counts, or only count the rows so far. Title it “note” "
                           "to count each row once."),
                         title);
        return;
    }

    g_autofree Neighbour *neighbours = g_new0(Neighbour, layout->n_columns);
    const gboolean add_up = compare_columns(finder, counts, neighbours);
    guint rival = LAB_NO_COLUMN, n_parts = 0;
    for (guint i = layout->n_columns; i-- > 0;) {
        const gboolean is_part = add_up && layout->columns[i].title.title == LAB_TITLE_NONE;
        n_parts += is_part && i > layout->key && neighbours[i].has_count;
        if (may_be_more_counts(finder, i, neighbours[i]))
            rival = i;
    }
    /* The counts may be the sum of the groups beside them, but one alone is just another group. */
    if (rival == LAB_NO_COLUMN || n_parts > (rival < counts ? 0 : 1))
        return;

    g_autofree char *other = title_of(layout, rival);
    lab_fail_on_line(&layout->doubt, layout->header.line,
                     _("column %u (“%s”) could hold counts too, beside “%s”. Give both the same "
                       "title to add them, or title one “note” to leave it out."),
                     rival + 1, other, title);
}

/* An age or a class is the same in all of a group's rows, and single results repeat in them. */
static gboolean describes_the_rows(const LabFinder *finder, guint column)
{
    g_autoptr(GHashTable) numbers = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    g_autoptr(GHashTable) pairs = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GString) group = g_string_new(NULL);
    g_auto(Walk) walk = start_walk(finder, column);
    gboolean varies = FALSE;

    while (step(&walk)) {
        lab_cell_spell(lab_row_cell(&walk.row, finder->layout->group), group);
        if (!g_hash_table_add(pairs, g_strdup_printf("%d %s", walk.outcome, group->str)))
            return TRUE;
        const double *before = g_hash_table_lookup(numbers, group->str);
        varies |= before && *before != walk.count;
        g_hash_table_insert(numbers, g_strdup(group->str), g_memdup2(&walk.count, sizeof(double)));
    }
    return !varies;
}

void lab_finder_doubt_numbers_of_groups(LabFinder *finder)
{
    LabLayout *layout = finder->layout;
    guint column = 0;
    while (column < layout->n_columns &&
           (layout->columns[column].use != LAB_USE_DATA || !layout->columns[column].has_number))
        column++;
    if (column == layout->n_columns || !describes_the_rows(finder, column))
        return;

    g_autofree char *title = title_of(layout, column);
    lab_fail_on_line(&layout->doubt, layout->header.line,
                     _("column %u (“%s”) could hold counts, or only describe the rows. Title it "
                       "“count” or “note”."),
                     column + 1, title);
}

gboolean lab_refuse_name_or_title(GError **error, guint line, LabCell title)
{
    g_autofree char *excerpt = lab_cell_excerpt(title);
    return lab_fail_on_line(
        error, line,
        _("“%s” could be a group, or be worked out from the others. Put “Group” before the name of "
          "a group, or title it “note” to leave it out."),
        excerpt);
}

static gboolean could_be_a_group(const LabFinder *finder, guint column)
{
    g_auto(Walk) walk = start_walk(finder, column);
    gboolean is_filled = FALSE;

    while (lab_finder_next_row(finder, &walk.sheet, &walk.row, &walk.seen)) {
        const LabCell cell = lab_row_cell(&walk.row, column);
        if (cell.length == 0 || word_at(&walk, walk.row.first).title != LAB_TITLE_NONE ||
            lab_layout_skips(finder->layout, &walk.row))
            continue;
        if (!lab_words_fit_a_group(finder->words, cell, finder->layout->form == LAB_FORM_LIST))
            return FALSE;
        is_filled = TRUE;
    }
    return is_filled;
}

void lab_finder_doubt_titles(LabFinder *finder)
{
    LabLayout *layout = finder->layout;
    guint doubtful = LAB_NO_COLUMN;

    for (guint i = 0; !lab_layout_groups_are_rows(layout) && i < layout->n_columns; i++) {
        const LabColumnPlan *column = &layout->columns[i];
        /* A total that is checked would show a missing group, and a count column has no others. */
        if (column->use == LAB_USE_TOTAL || column->title.title == LAB_TITLE_COUNT ||
            column->title.title == LAB_TITLE_FREQUENCY)
            return;
        if (doubtful == LAB_NO_COLUMN && column->title.may_be_name && could_be_a_group(finder, i))
            doubtful = i;
    }
    if (doubtful != LAB_NO_COLUMN && !layout->doubt)
        lab_refuse_name_or_title(&layout->doubt, layout->header.line,
                                 layout->header.cells[doubtful]);
}
