#include "support.h"

#include "board/reader.h"
#include "board/setting.h"
#include "core/runner.h"
#include "experiments/list.h"

typedef struct {
    const char *id;
    const char *settings;
} Choice;

/* Each takes another path through its experiment, or stands at one of its limits. */
static const Choice further[] = {
    {"galton", "rows=1"},
    {"galton", "rows=2;right=0"},
    {"galton", "rows=200;right=0.3"},
    {"galton", "file=random-1x1"},
    {"galton", "file=random-3x500;column=499"},
    {"galton", "file=000/101/010/000"},
    {"galton", "file=00000/00100/00000/01010/00000;right=1"},
    {"galton", "file=random-40x30;right=2/7"},
    {"galton", "file=lattice-250x150"},
    {"galton", "file=random-2000x2000"},
    {"galton", "file=lattice-2000x2000"},
    {"needles", "length=2"},
    {"needles", "length=5;spacing=6"},
    {"needles", "length=5"},
    {"needles", "length=200"},
    {"needles", "length=0.000002"},
    {"coins", "heads=0.3"},
    {"coins", "heads=0"},
    {"coins", "heads=1"},
    {"coins", "heads=1e-6"},
    {"coins", "coins=2"},
    {"coins", "coins=4;heads=1/8"},
    {"coins", "coins=15;heads=1"},
    {"coins", "coins=500"},
    {"coins", "coins=501;heads=1/3"},
    {"coins", "coins=10000"},
    {"dice", "notation=d1"},
    {"dice", "notation=d2"},
    {"dice", "notation=d20"},
    {"dice", "notation=d1000"},
    {"dice", "notation=3d6"},
    {"dice", "notation=20d1000"},
    {"dice", "notation=d{-1000000,1000000}"},
    {"coins", "coins=10000;heads=1e-18"},
    {"dice", "notation=1000d6"},
    {"dice", "notation=4d6kh3"},
    {"dice", "notation=2d20kl1"},
    {"dice", "notation=5d8kl4"},
    {"dice", "notation=7d10kh3"},
    {"dice", "notation=100d6kh50"},
    {"dice", "notation=9d{1,4:2,6}kl4"},
    {"dice", "notation=3d1kh2"},
    {"dice", "notation=2d6+d8-1"},
    {"dice", "notation=3-d6"},
    {"dice", "notation=d20-3d6kh2-8d3kh4"},
    {"dice", "notation=4dF"},
    {"dice", "notation=d{1,2,3,4,5,6:3}"},
    {"dice", "notation=2d{-10,0,50}-d{5,15}"},
    {"dice", "notation=3d{1,2,3,5,8,13,21,34,55:9000}"},
    {"dice", "notation=100d2-d1000+5"},
    {"draws", "bag=only"},
    {"draws", "bag=only:7;draw=9;target=only;replace=true"},
    {"draws", "bag=<b>&:2,=1+1,grün:3,红:4;replace=true"},
    {"draws", "bag=a,b:2,c,d:9,e,f,g,h:3,i,j,k,l,m,n:4,o,p,q,r,s,t,u,v"},
    {"draws", "bag=a:300000,b:1,c:699999"},
    {"draws", "bag=a:9,b:5e4,c,d,e,f:7e4,g,h,i:33,j,k,l,m:8e5,n:40,o,p,q,r,s,t,u,v:9000"},
    {"draws", "target=blue"},
    {"draws", "draw=2;target=red"},
    {"draws", "draw=4;target=red"},
    {"draws", "draw=5;target=blue"},
    {"draws", "bag=a:2,b:3,c:4;draw=3;target=b;replace=true"},
    {"draws", "bag=ace:4,other:48;draw=5;target=ace"},
    {"draws", "bag=hearts:13,spades:13,clubs:26;draw=52;target=spades"},
    {"draws", "bag=a:1000,b:2000,c:1097;draw=3;target=b"},
    {"draws", "bag=a:300000,b:300000,c:400000;draw=1000;target=b"},
    {"draws", "bag=a:70000,b:30000;draw=100;target=b;replace=true"},
    {"pin", "pattern=1234"},
    {"pin", "pattern=?;guesses=3"},
    {"pin", "guesses=1000"},
    {"pin", "pattern=?1???;guesses=2500"},
    {"pin", "pattern=1234????????????;guesses=333333333333"},
    {"birthday", "people=1"},
    {"birthday", "people=2;days=1"},
    {"birthday", "people=4;days=7"},
    {"birthday", "people=64;days=2048"},
    {"birthday", "people=65;days=2049"},
    {"birthday", "people=40;days=5000"},
    {"birthday", "people=70;days=1999"},
    {"birthday", "people=366"},
    {"birthday", "people=1000;days=1000000"},
    {"monty-hall", "stay=true"},
    {"monty-hall", "doors=10"},
    {"monty-hall", "doors=11;stay=true"},
    {"monty-hall", "doors=1000"},
    {"collector", "kinds=1"},
    {"collector", "kinds=2"},
    {"collector", "kinds=32"},
    {"collector", "kinds=33"},
    {"collector", "kinds=1000"},
    {"streaks", "flips=1"},
    {"streaks", "flips=2"},
    {"streaks", "flips=9"},
    {"streaks", "flips=257"},
    {"streaks", "flips=1000"},
};

static guint find_setting(const LabSettings *settings, const char *key)
{
    for (guint i = 0; i < settings->length; i++)
        if (g_str_equal(settings->table[i].key, key))
            return i;
    g_error("there is no setting %s", key);
}

/* "random-5x6", "lattice-5x6", or its rows. */
static LabBoard *named_board(const char *name)
{
    if (g_ascii_isdigit(*name))
        return lab_test_board(name);

    char *end = NULL;
    const int rows = (int)g_ascii_strtoll(strchr(name, '-') + 1, &end, 10);
    LabBoard *board = lab_board_new(rows, (int)g_ascii_strtoll(end + 1, NULL, 10));
    g_autoptr(GRand) random = g_rand_new_with_seed(3);

    for (int cell = board->columns; cell < (rows - 1) * board->columns; cell++) {
        const int row = cell / board->columns, column = cell % board->columns;
        board->cells[cell] = *name == 'l' ? row % 2 && (column + row / 2) % 2 == 0
                                          : g_rand_double(random) < (rows > 100 ? 0.06 : 0.2);
    }
    return board;
}

LabModel *lab_test_try_model(const char *id, const char *settings, GError **error)
{
    const LabExperiment *experiment = lab_find_scene(id)->experiment;
    g_autoptr(LabSettings) values = lab_settings_new(experiment->settings);
    g_auto(GStrv) pairs = g_strsplit(settings, ";", 0);
    for (guint i = 0; pairs[i]; i++) {
        g_auto(GStrv) pair = g_strsplit(pairs[i], "=", 2);
        const guint index = find_setting(values, pair[0]);
        g_autoptr(LabBoard) board =
            values->table[index].type == &lab_type_board ? named_board(pair[1]) : NULL;

        if (board)
            lab_settings_put(values, index, lab_board_value(board, "board"));
        else if (!lab_settings_set(values, index, pair[1], error))
            return NULL;
    }
    return lab_model_new(experiment, values, error);
}

LabModel *lab_test_model(const char *id, const char *settings)
{
    g_autoptr(GError) error = NULL;
    LabModel *model = lab_test_try_model(id, settings, &error);
    g_assert_no_error(error);
    return model;
}

LabModel *lab_test_secret_model(const char *id, const char *settings)
{
    g_autoptr(LabModel) open = lab_test_model(id, settings);
    return lab_model_new_secret(open->experiment, open->settings, NULL);
}

typedef struct {
    Choice choice;
    LabModelTest test;
} Case;

static void run_case(gconstpointer data)
{
    const Case *test_case = data;
    g_autoptr(LabModel) model = lab_test_model(test_case->choice.id, test_case->choice.settings);
    test_case->test(model);
}

static void add_case(const char *path, Choice choice, LabModelTest test)
{
    const Case test_case = {choice, test};
    g_autofree char *name = g_strdup(*choice.settings ? choice.settings : "default");
    g_autofree char *whole_path =
        g_strdup_printf("%s/%s/%s", path, choice.id, g_strdelimit(name, "/", ':'));
    g_test_add_data_func_full(whole_path, g_memdup2(&test_case, sizeof test_case), run_case,
                              g_free);
}

void lab_test_add_for_defaults(const char *path, LabModelTest test)
{
    for (guint i = 0; lab_scenes[i]; i++)
        add_case(path, (Choice){lab_scenes[i]->experiment->id, ""}, test);
}

void lab_test_add_for_all_settings(const char *path, LabModelTest test)
{
    lab_test_add_for_defaults(path, test);
    for (guint i = 0; i < G_N_ELEMENTS(further); i++)
        add_case(path, further[i], test);
}

LabTally *lab_test_count(const LabModel *model, guint32 seed, guint64 trials)
{
    LabTally *tally = lab_tally_new(model->n_outcomes);
    LabCursor cursor;
    lab_cursor_seek(&cursor, model, seed, 0);
    lab_cursor_run(&cursor, model, trials, tally, NULL);
    return tally;
}

LabRecords *lab_test_records(const LabModel *model, guint32 seed, guint64 first, guint count)
{
    LabRecords *records = lab_records_new(model->record_size);
    LabCursor cursor;
    lab_cursor_seek(&cursor, model, seed, first);
    lab_cursor_run(&cursor, model, count, NULL, records);
    return records;
}

LabTally *lab_test_run(LabModel *model, guint32 seed, const LabTally *so_far, guint64 count,
                       guint threads)
{
    g_autoptr(LabTally) empty = lab_tally_new(model->n_outcomes);
    LabRunner *runner =
        lab_runner_start(model, seed, so_far ? so_far : empty, count, threads, NULL);
    while (!lab_runner_wait(runner, G_USEC_PER_SEC))
        continue;
    return lab_runner_finish(runner);
}

LabSamples *lab_test_samples(const LabReport *report, guint count, guint64 size, guint threads)
{
    LabSampler *sampler = lab_sampler_start(report, report->seed, count, size, threads);
    while (lab_sampler_progress(sampler) < 1)
        g_usleep(100);
    return lab_sampler_finish(sampler);
}

LabTally *lab_test_tally(const guint64 *counts, guint n_outcomes)
{
    LabTally *tally = lab_tally_new(n_outcomes);
    for (guint i = 0; i < n_outcomes; i++) {
        tally->counts[i] = counts[i];
        tally->trials += counts[i];
    }
    return tally;
}

LabReport *lab_test_report(const char *id, const char *settings, const guint64 *counts)
{
    g_autoptr(LabModel) model = lab_test_model(id, settings);
    g_autoptr(LabLaw) law = model->experiment->exact(model);
    g_autoptr(LabTally) tally =
        counts ? lab_test_tally(counts, model->n_outcomes) : lab_tally_new(model->n_outcomes);
    return lab_report_new(model, law, tally, 0);
}

LabBoard *lab_test_board(const char *rows)
{
    g_auto(GStrv) lines = g_strsplit(rows, "/", 0);
    LabBoard *board = lab_board_new((int)g_strv_length(lines), (int)strlen(lines[0]));
    for (int i = 0; i < board->rows * board->columns; i++)
        board->cells[i] = lines[i / board->columns][i % board->columns] == '1';
    return board;
}

char *lab_test_spell_board(const LabBoard *board)
{
    GString *text = g_string_new(NULL);
    for (int i = 0; i < board->rows * board->columns; i++) {
        if (i > 0 && i % board->columns == 0)
            g_string_append_c(text, '/');
        g_string_append_c(text, (char)('0' + board->cells[i]));
    }
    return g_string_free(text, FALSE);
}

LabBoard *lab_test_parse_board(const char *text, gsize length, char **notice, GError **error)
{
    g_autoptr(GBytes) bytes = g_bytes_new_static(text, length);
    return lab_board_parse(bytes, "b.txt", notice, NULL, error);
}

LabBoard *lab_test_random_board(GRand *random, int most_rows, int most_columns)
{
    const int rows = g_rand_int_range(random, 1, most_rows + 1);
    LabBoard *board = lab_board_new(rows, g_rand_int_range(random, 1, most_columns + 1));
    const double density = g_rand_double_range(random, 0, 0.7);
    for (int i = 0; i < board->rows * board->columns; i++)
        board->cells[i] = g_rand_double(random) < density;
    return board;
}

void lab_test_assert_adds_up(const LabTally *tally)
{
    guint64 sum = 0;

    for (guint i = 0; i < tally->n_outcomes; i++)
        g_assert_true(g_uint64_checked_add(&sum, sum, tally->counts[i]));
    g_assert_cmpuint(sum, ==, tally->trials);
}
