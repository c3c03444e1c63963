/* The Galton board's law against plain enumeration, and its balls against the rule. */
#include "support.h"

#include "experiments/galton/flow.h"

enum {
    MOST = 9,
    STUCK = MOST
};

typedef struct {
    const LabBoard *board;
    mpq_t right, left;
    mpq_t ends[MOST + 1];
    double passes[MOST][MOST]; /* of the balls that end in `wanted` */
    int wanted;
} Enumeration;

static gboolean is_free(const LabBoard *board, int row, int column)
{
    return column >= 0 && column < board->columns && !board->cells[row * board->columns + column];
}

/* Follows every path by itself, and returns the chance that is bound for the wanted end. */
static double follow(Enumeration *all, int row, int column, const mpq_t chance)
{
    const LabBoard *board = all->board;
    double bound = 0;

    if (row + 1 < board->rows && is_free(board, row + 1, column)) {
        bound = follow(all, row + 1, column, chance);
        all->passes[row][column] += bound;
        return bound;
    }

    gboolean open[2];
    for (int side = 0; side < 2; side++)
        open[side] = row + 1 < board->rows && is_free(board, row, column + 2 * side - 1) &&
                     is_free(board, row + 1, column + 2 * side - 1);
    if (!open[0] && !open[1]) {
        const int end = row + 1 < board->rows ? STUCK : column;
        mpq_add(all->ends[end], all->ends[end], chance);
        bound = end == all->wanted ? mpq_get_d(chance) : 0;
    }
    for (int side = 0; side < 2; side++) {
        g_auto(LabRational) part;
        mpq_init(&part);
        mpq_set(&part, chance);
        if (open[!side])
            mpq_mul(&part, &part, side ? all->right : all->left);
        if (open[side])
            bound += follow(all, row + 1, column + 2 * side - 1, &part);
    }
    all->passes[row][column] += bound;
    return bound;
}

static int end_of(const LabModel *model, guint outcome)
{
    return model->values[outcome] < 0 ? STUCK : (int)model->values[outcome];
}

static void check_flow(int row, const double *chances, gpointer data)
{
    const Enumeration *all = data;

    for (int column = 0; column < all->board->columns; column++)
        lab_assert_near(chances[column],
                        all->passes[row][column] / mpq_get_d(all->ends[all->wanted]), 1e-12);
}

/* The record's turns, replayed, must end where the fast loop said. */
static void assert_records_replay(const LabModel *model, guint count)
{
    const LabGalton *galton = lab_galton(model);
    g_autoptr(LabRecords) records = lab_test_records(model, 5, 0, count);

    for (guint i = 0; i < records->len; i++) {
        const LabRecord *record = lab_records_at(records, i);
        LabBall ball = lab_galton_ball(galton, record);

        while (lab_ball_fall(&ball) && lab_ball_roll(&ball) != 0)
            continue;
        g_assert_cmpint(
            ball.row < galton->board->rows - 1 ? -1 : ball.column / (galton->triangle ? 2 : 1), ==,
            model->values[record->outcome]);
    }
}

static void assert_law_is_enumerated(const LabModel *model, const LabLaw *law)
{
    const LabGalton *galton = lab_galton(model);
    const guint wanted = model->n_outcomes - 1;
    Enumeration all = {.board = galton->board, .wanted = end_of(model, wanted)};
    mpq_t sum;

    mpq_inits(all.right, all.left, sum, NULL);
    for (int i = 0; i <= MOST; i++)
        mpq_init(all.ends[i]);
    mpq_set_ui(all.right, galton->right.numerator, galton->right.denominator);
    mpq_set_ui(sum, 1, 1);
    mpq_sub(all.left, sum, all.right);
    follow(&all, 0, galton->start, sum);

    for (guint i = 0; i < model->n_outcomes; i++) {
        mpq_ptr end = all.ends[end_of(model, i)];
        char fraction[64];

        gmp_snprintf(fraction, sizeof fraction, "%Zd/%Zd", mpq_numref(end), mpq_denref(end));
        g_assert_cmpstr(law->chances[i].fraction, ==, fraction);
        g_assert_true(mpq_sgn(end) > 0 || model->has_gaps);
        mpq_sub(sum, sum, end);
    }
    g_assert_cmpint(mpq_sgn(sum), ==, 0);
    if (mpq_sgn(all.ends[all.wanted]) > 0)
        lab_galton_flow(galton, (LabEvent){TRUE, wanted, wanted + 1}, galton->board->rows,
                        check_flow, &all);
    for (int i = 0; i <= MOST; i++)
        mpq_clear(all.ends[i]);
    mpq_clears(all.right, all.left, sum, NULL);
}

static void test_random_boards(void)
{
    static const char *const chances[] = {"1/2", "1/3", "9/10", "1", "0"};
    g_autoptr(GRand) random = g_rand_new_with_seed(11);
    double chi_square = 0, degrees = 0;
    guint sticky = 0;

    for (guint i = 0; i < 12000; i++) {
        g_autoptr(LabBoard) board = lab_test_random_board(random, MOST, MOST);
        g_autofree char *rows = lab_test_spell_board(board);
        const int column = g_rand_int_range(random, 0, board->columns);
        g_autofree char *settings = g_strdup_printf("file=%s;column=%d;right=%s", rows, column,
                                                    chances[i % G_N_ELEMENTS(chances)]);
        g_autoptr(LabModel) model = lab_test_try_model("galton", settings, NULL);

        g_assert_cmpint(model == NULL, ==, board->cells[column]);
        if (!model)
            continue;

        g_autoptr(LabLaw) law = model->experiment->exact(model);
        g_autoptr(LabTally) tally = lab_test_count(model, i, 5000);
        const LabFit fit = lab_fit(tally, law);

        assert_law_is_enumerated(model, law);
        assert_records_replay(model, 20);
        for (guint outcome = 0; outcome < model->n_outcomes; outcome++)
            g_assert_true(law->chances[outcome].mantissa > 0 || tally->counts[outcome] == 0);
        if (fit.exists && lab_galton(model)->right.denominator > 1) {
            chi_square += fit.chi_square;
            degrees += fit.degrees;
        }
        sticky += model->n_apart;
    }
    g_assert_cmpuint(sticky, >, 100);
    g_assert_cmpfloat(degrees, >, 200);
    lab_assert_near(chi_square, degrees, 4 * sqrt(2 * degrees));
}

/* Pushed down like any other board, the triangle gives the same law to the last digit. */
static void test_triangle_is_binomial(void)
{
    static const char *const settings[] = {"rows=1", "rows=2;right=1/3", "rows=12",
                                           "rows=77;right=0.123", "rows=200"};

    for (guint i = 0; i < G_N_ELEMENTS(settings); i++) {
        g_autoptr(LabModel) model = lab_test_model("galton", settings[i]);
        g_autoptr(LabLaw) law = model->experiment->exact(model);
        g_autoptr(LabLaw) pushed = lab_galton_push_down(lab_galton(model));

        g_assert_cmpuint(pushed->n_outcomes, ==, law->n_outcomes);
        for (guint bin = 0; bin < law->n_outcomes; bin++) {
            g_assert_cmpfloat(pushed->chances[bin].probability, ==, law->chances[bin].probability);
            g_assert_cmpstr(pushed->chances[bin].fraction, ==, law->chances[bin].fraction);
        }
        assert_records_replay(model, 500);
    }
}

/* Its 999 rows of pegs are too many for exact weights, and no ball can reach a wall. */
static void test_largest_board(void)
{
    g_autoptr(LabModel) model =
        lab_test_model("galton", "file=lattice-2000x2000;right=0.123456789");
    g_autoptr(LabLaw) law = model->experiment->exact(model);
    g_autoptr(LabLaw) binomial = lab_law_new_binomial(999, (LabRatio){123456789, 1000000000});

    g_assert_cmpuint(law->n_outcomes, ==, 1000);
    for (guint i = 0; i < law->n_outcomes; i++) {
        g_assert_cmpint(law->chances[i].exponent, ==, binomial->chances[i].exponent);
        lab_assert_near(law->chances[i].mantissa, binomial->chances[i].mantissa, 1e-13);
    }
    assert_records_replay(model, 50);
}

/* Left leads into a cup, and right to columns 3 and 5. */
static void test_stuck_balls_stay_out_of_the_mean(void)
{
    g_autoptr(LabReport) report =
        lab_test_report("galton", "file=0000000/0001000/0101000/0010000/0000100/0000000;column=3",
                        (const guint64[]){50, 10, 30});
    const LabGauge gauge = lab_gauge_new(report->model, report->law, (LabEvent){0});

    g_assert_cmpuint(report->model->n_outcomes, ==, 3);
    g_assert_cmpint(report->model->values[0], ==, -1);
    lab_assert_near(report->mean.observed, 4.5, 1e-12);
    lab_assert_near(report->mean.expected, 4, 1e-12);
    lab_assert_near(report->deviation.expected, 1, 1e-12);
    lab_assert_near(report->deviation.observed, sqrt(30.0 / 39), 1e-12);
    /* Clopper-Pearson for 30 of 40 is 0.58804 to 0.87309. */
    lab_assert_near(report->mean.low, 3 + 2 * 0.58804, 1e-4);
    lab_assert_near(report->mean.high, 3 + 2 * 0.87309, 1e-4);
    lab_assert_near(lab_gauge_read(&gauge, lab_gauge_sum(&gauge, report->tally), 90).observed,
                    50.0 / 90, 1e-12);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/galton/random-boards", test_random_boards);
    g_test_add_func("/galton/triangle-is-binomial", test_triangle_is_binomial);
    g_test_add_func("/galton/largest-board", test_largest_board);
    g_test_add_func("/galton/stuck-out-of-mean", test_stuck_balls_stay_out_of_the_mean);
    return g_test_run();
}
