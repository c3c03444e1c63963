/* Every figure draws something, with no cairo error, at any size and in any state. */
#include "support.h"

#include "board/picture.h"
#include "core/summary.h"
#include "core/table.h"
#include "core/verdict.h"
#include "draw/histogram.h"
#include "draw/layer.h"
#include "draw/samples-chart.h"
#include "draw/stage.h"
#include "draw/trend.h"
#include "experiments/list.h"

typedef struct {
    int width, height;
    gboolean dark;
    gboolean has_room; /* for anything to be seen */
} Sheet;

static const Sheet sheets[] = {
    {640, 400, FALSE, TRUE}, {120, 90, TRUE, TRUE},  {1, 1, FALSE, FALSE},
    {300, 8, FALSE, FALSE},  {8, 300, FALSE, FALSE},
};

/* The bottom is left out, so that a caption or an axis alone does not pass for a picture. */
static gboolean is_blank(cairo_surface_t *surface, const Sheet *sheet)
{
    cairo_surface_flush(surface);
    const guint32 *pixels = (const guint32 *)cairo_image_surface_get_data(surface);
    for (int i = 0; i < sheet->width * (sheet->height * 2 / 3); i++)
        if ((pixels[i] ^ pixels[0]) & 0xFFFFFF)
            return FALSE;
    return TRUE;
}

static void assert_draws(LabFigure *figure, const Sheet *sheet)
{
    const LabLook look = {.palette = lab_palette(sheet->dark, FALSE),
                          .font_family = g_intern_static_string("Sans"),
                          .em = 14,
                          .scale = 1};
    cairo_surface_t *surface =
        cairo_image_surface_create(CAIRO_FORMAT_RGB24, sheet->width, sheet->height);
    cairo_t *cr = cairo_create(surface);
    g_auto(LabCanvas) canvas;
    lab_canvas_init(&canvas, cr, sheet->width, sheet->height, &look);
    lab_canvas_wipe(&canvas);

    figure->draw(figure, &canvas);
    if (cairo_status(cr) != CAIRO_STATUS_SUCCESS)
        g_error("%d x %d: %s", sheet->width, sheet->height,
                cairo_status_to_string(cairo_status(cr)));
    if (sheet->has_room && is_blank(surface, sheet))
        g_error("%d x %d: blank", sheet->width, sheet->height);
    cairo_destroy(cr);
    cairo_surface_destroy(surface);
}

static void assert_draws_on_all_sheets(LabFigure *figure)
{
    for (guint i = 0; i < G_N_ELEMENTS(sheets); i++)
        assert_draws(figure, &sheets[i]);
}

static void test_stage(LabModel *model)
{
    const LabScene *scene = lab_find_scene(model->experiment->id);
    g_autoptr(LabSession) session = lab_session_new(model, 1, scene->kept);
    g_autoptr(LabStage) stage = lab_stage_new(scene);
    g_autoptr(LabLaw) law = model->experiment->exact(model);
    lab_session_set_crowd(session, scene->crowd(model));
    lab_stage_set_session(stage, session);
    lab_stage_set_law(stage, law);
    g_test_message("at rest");
    assert_draws_on_all_sheets(lab_stage_figure(stage));

    g_test_message("in flight");
    lab_session_step(session, 0);
    lab_session_stop(session);
    lab_session_animate(session, 5, 10, 0);
    for (guint frame = 0; frame < 3; frame++) {
        lab_session_advance(session, frame * 0.09);
        lab_stage_set_time(stage, frame * 0.09);
        assert_draws_on_all_sheets(lab_stage_figure(stage));
    }

    g_test_message("after more trials than are kept");
    lab_session_run(session, scene->kept + 7);
    while (lab_session_is_busy(session))
        lab_session_advance(session, 1);
    assert_draws_on_all_sheets(lab_stage_figure(stage));
}

static void assert_has_only_numbers(const char *text)
{
    if (g_regex_match_simple("\\b(nan|inf)\\b|^$", text, G_REGEX_CASELESS, 0))
        g_error("\"%s\" is not fit to show", text);
}

static void assert_parts_are_described(const LabFigure *figure)
{
    const int parts[] = {0, figure->n_parts - 1};
    g_assert_cmpint(figure->n_parts, >, 0);
    for (guint i = 0; i < G_N_ELEMENTS(parts); i++) {
        g_autofree char *words = figure->describe_part(figure, parts[i]);
        assert_has_only_numbers(words);
    }
}

/* Each outcome as often as it is due, and what rounding leaves over to the likeliest. */
static LabTally *make_up_tally(const LabLaw *law, guint64 trials)
{
    LabTally *tally = lab_tally_new(law->n_outcomes);
    guint likeliest = 0;
    for (guint i = 0; i < law->n_outcomes; i++) {
        tally->counts[i] = (guint64)(0.999999999 * law->chances[i].probability * (double)trials);
        tally->trials += tally->counts[i];
        likeliest =
            law->chances[i].probability > law->chances[likeliest].probability ? i : likeliest;
    }
    tally->counts[likeliest] += trials - tally->trials;
    tally->trials = trials;
    return tally;
}

static void assert_words_are_fit(const LabReport *report)
{
    g_autoptr(LabSummary) summary = lab_summary_new(report);
    g_autofree char *verdict = lab_verdict(report);
    g_autofree char *figures = lab_verdict_figures(report);
    g_autofree char *event = lab_report_describe_event(report, report->event, " ");
    g_autofree char *table = lab_table_for_spreadsheet(report);
    g_autofree char *all = g_strjoin(" ", summary->headline, summary->detail, verdict, event,
                                     strstr(table, "\tObserved"), figures, NULL);
    assert_has_only_numbers(all);
    for (LabColumn column = 0; column < LAB_COLUMNS; column++)
        assert_has_only_numbers(lab_table_cell(report, 0, column).text);
}

static void test_room_for_the_tallest_label(void)
{
    const LabLook look = {.palette = lab_palette(FALSE, FALSE), .font_family = "Sans", .em = 14};
    g_autoptr(LabReport) report = lab_test_report("coins", "", (const guint64[]){100, 900});
    for (int height = 160; height <= 640; height *= 2) {
        cairo_t *cr = lab_image_begin(CAIRO_FORMAT_RGB24, 400, height, 1);
        g_auto(LabCanvas) canvas;
        lab_canvas_init(&canvas, cr, 400, height, &look);
        g_auto(LabBarLayout) layout =
            lab_bar_layout_new(report, LAB_EXACTLY, LAB_SCALE_COUNTS, &canvas);
        g_assert_cmpfloat(lab_plot_y(&layout.plot, 900) - layout.plot.box.y, >=, 1.3 * look.em);
        cairo_destroy(cr);
    }
}

/* Variant 0 lacks the law, as in the window while that is being worked out; 2 has an event and 3 is
 * judged against fair. */
static void test_charts(LabModel *model)
{
    static const guint64 lengths[] = {0, 1, 5000, LAB_MOST_TRIALS};
    g_autoptr(LabLaw) law = model->experiment->exact(model);
    g_autoptr(LabLaw) fair =
        model->is_unfair ? model->experiment->exact_if_fair(model) : lab_law_ref(law);
    g_autoptr(LabHistogram) histogram = lab_histogram_new();
    g_autoptr(LabTrend) trend = lab_trend_new();
    g_autoptr(LabHistory) history = lab_history_new();
    for (guint64 trials = 1; trials < LAB_MOST_TRIALS; trials *= 10)
        g_ptr_array_add(history, make_up_tally(law, trials));

    for (guint i = 0; i < 4 * G_N_ELEMENTS(lengths); i++) {
        const guint variant = i % 4;
        g_autoptr(LabTally) tally = make_up_tally(law, lengths[i / 4]);
        g_autoptr(LabReport) report = lab_report_new(model, variant > 0 ? law : NULL, tally, 1);
        report->history = g_ptr_array_ref(history);
        report->event = (LabEvent){variant == 2, model->n_outcomes / 2, model->n_outcomes};
        if (variant == 3)
            lab_report_judge_against_fair(report, fair);
        assert_words_are_fit(report);

        lab_histogram_set_report(histogram, report);
        lab_histogram_set_view(histogram, (LabReach)(i % 3), (LabScale)(variant % 3));
        lab_trend_set_report(trend, report);
        lab_trend_set_zoomed(trend, variant == 2);
        for (guint chart = 0; chart < 1U + (variant > 0); chart++) {
            LabFigure *figure =
                chart == 0 ? lab_histogram_figure(histogram) : lab_trend_figure(trend);
            assert_draws(figure, &sheets[1 + i % (G_N_ELEMENTS(sheets) - 1)]);
            figure->lit_part = 0;
            assert_draws(figure, &sheets[0]);
            if (figure->n_parts > 0)
                assert_parts_are_described(figure);
        }
    }
}

static void test_samples_chart(LabModel *model)
{
    static const guint shapes[][2] = {{1, 1}, {120, 1}, {30, 500}, {3, 2}};
    g_autoptr(LabLaw) law = model->experiment->exact(model);
    g_autoptr(LabTally) empty = lab_tally_new(model->n_outcomes);
    g_autoptr(LabReport) report = lab_report_new(model, law, empty, 1);
    g_autoptr(LabSamplesChart) chart = lab_samples_chart_new();
    for (guint i = 0; i < G_N_ELEMENTS(shapes); i++) {
        LabSamples *samples = lab_test_samples(report, shapes[i][0], shapes[i][1], 1);
        g_autofree char *words = lab_samples_describe(samples);
        assert_has_only_numbers(words);
        lab_samples_chart_add(chart, samples);
        lab_samples_chart_figure(chart)->lit_part = 0;
        assert_draws_on_all_sheets(lab_samples_chart_figure(chart));
        assert_parts_are_described(lab_samples_chart_figure(chart));
    }
}

typedef struct {
    LabFigure figure;
    const LabScene *scene;
    const LabReport *report;
    LabRecords *latest;
    const void *game;
} Extra;

/* Where there is nothing to explain the picture may be blank, so the game is drawn over it. */
static void draw_extras(LabFigure *figure, LabCanvas *canvas)
{
    const Extra *extra = (Extra *)figure;
    if (extra->scene->draw_why)
        extra->scene->draw_why(extra->report, extra->latest, canvas);
    if (extra->game)
        extra->scene->game->draw(extra->game, &(LabGameMoment){LAB_NO_PART, 1}, canvas);
}

static void test_why_and_game(LabModel *model)
{
    const LabScene *scene = lab_find_scene(model->experiment->id);
    g_autoptr(LabTally) tally = lab_test_count(model, 1, 10);
    g_autoptr(LabReport) report = lab_report_new(model, NULL, tally, 1);
    void *game = scene->game ? scene->game->begin(model, 1) : NULL;
    g_autoptr(LabRecords) latest = lab_test_records(model, 1, 0, 12);
    Extra extra = {{.draw = draw_extras}, scene, report, latest, game};
    report->event = (LabEvent){TRUE, model->n_outcomes / 2, model->n_outcomes};
    g_assert_true(!scene->draw_why == !scene->explain);
    if ((scene->draw_why && (!scene->can_draw_why || scene->can_draw_why(model))) || game)
        assert_draws_on_all_sheets(&extra.figure);
    if (game)
        scene->game->end(game);
}

static void test_board(void)
{
    static const int sizes[][2] = {{1, 1}, {5, 6}, {1, 2000}, {2000, 1}, {2000, 2000}};
    for (guint i = 0; i < G_N_ELEMENTS(sizes); i++) {
        g_autoptr(LabBoard) board = lab_board_new(sizes[i][0], sizes[i][1]);
        for (int cell = board->columns + 1; cell < board->rows * board->columns; cell += 7)
            board->cells[cell] = 1;
        g_autoptr(LabDrop) drop =
            lab_drop_new(board, 0, (LabDropRules){LAB_ALL_ROUNDS, FALSE}, NULL);
        g_autoptr(LabBoardPicture) picture = lab_board_picture_new();
        lab_board_picture_set_board(picture, board);
        assert_draws_on_all_sheets(&picture->figure);

        picture->drop = drop;
        picture->moment = lab_drop_last(drop) * 0.45;
        assert_draws_on_all_sheets(&picture->figure);
        assert_parts_are_described(&picture->figure);

        g_autoptr(LabAllDrops) paths = lab_all_drops_new(board, drop->rules);
        const LabMark mark = {.from = {0, 0},
                              .expected = {board->rows - 1, 0},
                              .found = {0, board->columns - 1},
                              .cell = LAB_NOWHERE};
        lab_board_picture_set_paths(picture, paths);
        lab_board_picture_set_editing(picture, TRUE);
        picture->shows_cursor = TRUE;
        picture->mark = &mark;
        assert_draws_on_all_sheets(&picture->figure);
        lab_viewport_zoom(&picture->view, 0, 0, 0);
        assert_draws_on_all_sheets(&picture->figure);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    lab_test_add_for_all_settings("/figures/stage", test_stage);
    lab_test_add_for_all_settings("/figures/charts", test_charts);
    lab_test_add_for_all_settings("/figures/samples", test_samples_chart);
    lab_test_add_for_all_settings("/figures/why-and-game", test_why_and_game);
    g_test_add_func("/figures/room-for-labels", test_room_for_the_tallest_label);
    g_test_add_func("/figures/board", test_board);
    return g_test_run();
}
