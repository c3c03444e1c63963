#include "experiments/galton/galton.h"

#include "board/drop.h"
#include "board/setting.h"
#include "core/error.h"
#include "core/i18n.h"
#include "core/summary.h"
#include "experiments/listing.h"

#include <math.h>

enum {
    MOST_ROWS = 200,
    STUCK = -1
};

static gboolean is_triangle(const LabSettings *settings)
{
    return !lab_value_board(&settings->values[LAB_GALTON_FILE]);
}

static gboolean is_drawn(const LabSettings *settings)
{
    return !is_triangle(settings);
}

static const LabSetting settings[] = {
    [LAB_GALTON_FILE] =
        {
            .key = "file",
            .label = N_("Board"),
            .help = N_("A board of pegs to take the place of the triangle"),
            .type = &lab_type_board,
            .initial = "",
            .if_blank = N_("Triangle"),
            .positional = TRUE,
        },
    [LAB_GALTON_ROWS] =
        {
            .key = "rows",
            .label = N_("Rows of pegs"),
            .help = N_("How many rows the triangle has, where no board is given"),
            .type = &lab_type_whole,
            .initial = "12",
            .applies = is_triangle,
            .lowest = 1,
            .highest = MOST_ROWS,
        },
    [LAB_GALTON_COLUMN] =
        {
            .key = "column",
            .label = N_("Start column"),
            .help = N_("Where the balls start on a given board; by default in the middle"),
            .type = &lab_type_whole,
            .initial = "",
            .if_blank = N_("middle, or click one"),
            .applies = is_drawn,
            .highest = LAB_BOARD_MOST - 1,
        },
    [LAB_GALTON_RIGHT] =
        {
            .key = "right",
            .label = N_("Chance of going right"),
            .help =
                N_("The chance that a ball rolls off a peg to the right, such as 1/3, 0.25 or 25%"),
            .type = &lab_type_probability,
            .initial = "1/2",
        },
    {0},
};

static const LabPreset presets[] = {
    {N_("Twelve rows"), {"", "12", "", "1/2"}},
    {N_("Pascal’s first rows"), {"", "4", "", "1/2"}},
    {N_("A tilted board"), {"", "12", "", "1/4"}},
    {N_("The bell curve"), {"", "60", "", "1/2"}},
    {0},
};

static const char *const stuck_name[] = {N_("stuck")};

/* An empty row lies above and below each row of pegs. */
static LabBoard *new_triangle(int rows)
{
    LabBoard *board = lab_board_new(2 * rows + 1, 2 * rows + 1);

    for (int row = 0; row < rows; row++)
        for (int column = rows - row; column <= rows + row; column += 2)
            board->cells[(2 * row + 1) * board->columns + column] = 1;
    return board;
}

static char *describe_with_chance(const LabModel *model, const char *board)
{
    return lab_galton(model)->right.denominator == 2
               ? g_strdup(board)
               /* Translators: the first %s describes the board. */
               : g_strdup_printf(_("%s, with a %s chance of going right"), board,
                                 model->settings->values[LAB_GALTON_RIGHT].text);
}

static void prepare_triangle(LabGalton *galton, int rows)
{
    LabModel *model = &galton->model;
    g_autofree char *board = g_strdup_printf(
        ngettext("A triangle of %d row", "A triangle of %d rows", (gulong)rows), rows);

    galton->board = galton->triangle = new_triangle(rows);
    galton->start = rows;
    galton->flips = lab_flips_plan(model, (guint)rows, galton->right);
    lab_course_explore(&galton->course, galton->board, galton->start);
    lab_model_set_outcomes(model, 0, rows);
    lab_model_ask_about(model, rows / 2, rows / 2);
    model->outcome_title = _("Bin");
    model->estimate_title = _("Mean bin");
    model->description = describe_with_chance(model, board);
}

/* The open column nearest to the middle, or the middle itself if none is open. */
static int middle_column(const LabBoard *board)
{
    for (int i = 0; i < board->columns; i++) {
        const int column = board->columns / 2 + (i % 2 ? -(i + 1) / 2 : i / 2);
        if (!lab_board_is_peg(board, 0, column))
            return column;
    }
    return board->columns / 2;
}

static void list_outcomes(LabModel *model, const LabCourse *course)
{
    model->n_outcomes = lab_course_outcomes(course);
    model->n_apart = model->n_named = (guint)course->can_stick;
    model->names = stuck_name;
    model->values = g_new(gint64, model->n_outcomes);
    for (guint i = 0; i < model->n_outcomes; i++)
        model->values[i] = i < model->n_apart ? STUCK : lab_course_column(course, i);
}

static gboolean prepare_board(LabGalton *galton, GError **error)
{
    LabModel *model = &galton->model;
    const LabValue *file = &model->settings->values[LAB_GALTON_FILE],
                   *column = &model->settings->values[LAB_GALTON_COLUMN];

    galton->board = lab_value_board(file);
    galton->start = lab_value_is_blank(column) ? middle_column(galton->board) : (int)column->whole;
    if (!lab_drop_check_start(galton->board, galton->start, error))
        return FALSE;

    /* So that a report says which column the middle was. */
    lab_settings_set(model->settings, LAB_GALTON_COLUMN, lab_text("%d", galton->start).text, NULL);
    lab_course_explore(&galton->course, galton->board, galton->start);
    galton->forks = lab_forks_plan(model, &galton->course, galton->start, galton->right);
    list_outcomes(model, &galton->course);

    /* Translators: %s is the name of a board. */
    g_autofree char *board = g_strdup_printf(_("%s, from column %d"), file->text, galton->start);
    model->description = describe_with_chance(model, board);
    model->has_gaps = galton->course.has_gaps || galton->right.denominator == 1;
    model->outcome_title = _("Landing column");
    model->estimate_title = galton->course.can_stick ? _("Share stuck") : _("Mean column");
    return TRUE;
}

static gboolean prepare(LabModel *model, GError **error)
{
    LabGalton *galton = (LabGalton *)model;

    galton->right = model->settings->values[LAB_GALTON_RIGHT].ratio;
    galton->letters[0] = lab_text("%s", C_("a ball goes left", "L"));
    galton->letters[1] = lab_text("%s", C_("a ball goes right", "R"));
    if (is_drawn(model->settings))
        return prepare_board(galton, error);
    prepare_triangle(galton, (int)model->settings->values[LAB_GALTON_ROWS].whole);
    return TRUE;
}

static void clear(LabModel *model)
{
    LabGalton *galton = (LabGalton *)model;

    lab_course_clear(&galton->course);
    g_free(galton->triangle);
    g_free(galton->forks.next);
}

static LabLaw *exact(const LabModel *model)
{
    const LabGalton *galton = lab_galton(model);
    return galton->triangle ? lab_law_new_binomial(galton->flips.coins, galton->right)
                            : lab_galton_push_down(galton);
}

static guint play(const LabModel *model, LabStream *stream, const LabSlice *slice)
{
    const LabGalton *galton = lab_galton(model);
    return galton->triangle ? lab_flips_play(&galton->flips, stream, slice)
                            : lab_forks_play(&galton->forks, stream, slice);
}

/* A letter for each peg that the ball rolled off. In the triangle every one is a fork. */
static void append_turns(const LabGalton *galton, const LabRecord *record, const LabText letters[2],
                         GString *text)
{
    LabBall ball = lab_galton_ball(galton, record);

    if (galton->triangle) {
        lab_append_flips(text, ball.record, galton->flips.coins, letters);
        return;
    }
    for (int side; lab_ball_fall(&ball) && (side = lab_ball_roll(&ball)) != 0;)
        for (const char *byte = letters[side > 0].text; *byte; byte++)
            g_string_append_c(text, *byte);
}

static void append_detail(const LabModel *model, const LabRecord *record, GString *cells)
{
    static const LabText letters[] = {{"L"}, {"R"}};

    append_turns(lab_galton(model), record, letters, cells);
}

static void describe(const LabModel *model, const LabRecord *record, GString *text)
{
    const LabGalton *galton = lab_galton(model);

    if (record->outcome < model->n_apart)
        g_string_append(text, lab_quick_gettext(stuck_name[0]));
    else
        lab_quick_printf(text, lab_quick_gettext(galton->triangle ? N_("bin %d") : N_("column %d")),
                         (int)model->values[record->outcome]);

    const gsize before = text->len;
    g_string_append(text, " (");
    append_turns(galton, record, galton->letters, text);
    if (text->len == before + 2)
        g_string_truncate(text, before);
    else
        g_string_append_c(text, ')');
}

static char *state_theory(const LabReport *report)
{
    const LabText mean =
        lab_format_short(report->mean.expected, MAX(lab_statistic_decimals(&report->mean), 4));

    if (!report->law)
        return g_strdup(_("The exact law is being worked out."));
    if (report->model->n_apart == 0)
        return g_strdup_printf(_("The exact mean is %s."), mean.text);

    const LabText stuck = lab_chance_describe(&report->law->chances[0]);
    return isnan(report->mean.expected)
               ? g_strdup_printf(_("The chance of getting stuck is %s."), stuck.text)
               : g_strdup_printf(
                     _("The chance of getting stuck is %s. The exact mean of the rest is %s."),
                     stuck.text, mean.text);
}

static guint64 highest_pile(const LabTally *tally)
{
    guint64 highest = 0;

    for (guint i = 0; i < tally->n_outcomes; i++)
        highest = MAX(highest, tally->counts[i]);
    return highest;
}

static void summarise(const LabReport *report, LabSummary *summary)
{
    const guint64 trials = report->tally->trials;
    const LabText mean =
        lab_format_fixed(report->mean.observed, lab_statistic_decimals(&report->mean));

    if (report->model->n_apart > 0) {
        lab_summary_add_fact(summary, _("Landed"), lab_format_whole((gint64)report->in_mean));
        lab_summary_add_fact(summary, _("Stuck"),
                             lab_format_whole((gint64)(trials - report->in_mean)));
    } else {
        lab_summary_add_fact(summary, _("Highest pile"),
                             lab_format_whole((gint64)highest_pile(report->tally)));
    }
    if (report->in_mean == 0)
        summary->headline = g_strdup(trials == 0 ? _("No balls yet") : _("No ball has landed"));
    else
        summary->headline =
            g_strdup_printf(lab_galton(report->model)->triangle ? _("The mean bin is %s")
                                                                : _("The mean column is %s"),
                            mean.text);
    summary->detail = state_theory(report);
}

const LabExperiment lab_galton_experiment = {
    .id = "galton",
    .title = N_("Galton"),
    .question = N_("At each peg a ball goes left or right by chance. Where do the balls pile up?"),
    .trials_title = N_("Balls"),
    .trial_title = N_("Ball"),
    .default_trials = 10000,
    .settings = settings,
    .presets = presets,
    .model_size = sizeof(LabGalton),
    .prepare = prepare,
    .clear = clear,
    .exact = exact,
    .play = play,
    .describe = describe,
    .detail_columns = "turns",
    .append_detail = append_detail,
    .summarise = summarise,
};
