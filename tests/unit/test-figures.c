/* Every figure draws something, with no cairo error, at any size and in any state. */
#include "support.h"

#include "board/picture.h"
#include "draw/histogram.h"
#include "draw/stage.h"
#include "experiments/list.h"

/* LeakSanitizer calls this. Fontconfig links its data by offsets, which look like leaks. */
const char *__lsan_default_suppressions(void);
const char *__lsan_default_suppressions(void)
{
    return "leak:libfontconfig.so";
}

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
    lab_canvas_colour(&canvas, look.palette->paper, 1);
    cairo_paint(cr);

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
    lab_session_set_crowd(session, scene->crowd(model));
    lab_stage_set_session(stage, session);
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

static void assert_parts_are_described(const LabFigure *figure)
{
    const int parts[] = {0, figure->n_parts - 1};
    g_assert_cmpint(figure->n_parts, >, 0);
    for (guint i = 0; i < G_N_ELEMENTS(parts); i++) {
        g_autofree char *words = figure->describe_part(figure, parts[i]);
        g_assert_nonnull(words);
        g_assert_cmpstr(words, !=, "");
    }
}

/* Also without the law, as in the window while that is being worked out. */
static void test_histogram(LabModel *model)
{
    static const guint64 lengths[] = {0, 1, 5000};
    g_autoptr(LabLaw) law = model->experiment->exact(model);
    g_autoptr(LabHistogram) histogram = lab_histogram_new();
    LabFigure *figure = lab_histogram_figure(histogram);
    for (guint i = 0; i < 2 * G_N_ELEMENTS(lengths); i++) {
        g_autoptr(LabTally) tally = lab_test_count(model, 1, lengths[i / 2]);
        g_autoptr(LabReport) report = lab_report_new(model, i % 2 ? law : NULL, tally, 1);
        lab_histogram_set_report(histogram, report);
        assert_draws_on_all_sheets(figure);
        assert_draws(figure, &sheets[0]);
        assert_parts_are_described(figure);
    }
}

typedef struct {
    LabFigure figure;
    const LabScene *scene;
    const LabReport *report;
    const void *game;
} Extra;

/* Where there is nothing to explain the picture may be blank, so the game is drawn over it. */
static void draw_extras(LabFigure *figure, LabCanvas *canvas)
{
    const Extra *extra = (Extra *)figure;
    if (extra->scene->draw_why)
        extra->scene->draw_why(extra->report, NULL, canvas);
    if (extra->game)
        extra->scene->game->draw(extra->game, canvas);
}

static void test_why_and_game(LabModel *model)
{
    const LabScene *scene = lab_find_scene(model->experiment->id);
    g_autoptr(LabTally) tally = lab_test_count(model, 1, 10);
    g_autoptr(LabReport) report = lab_report_new(model, NULL, tally, 1);
    void *game = scene->game ? scene->game->begin(model, 1) : NULL;
    Extra extra = {{.draw = draw_extras}, scene, report, game};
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
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    lab_test_add_for_all_settings("/figures/stage", test_stage);
    lab_test_add_for_all_settings("/figures/histogram", test_histogram);
    lab_test_add_for_all_settings("/figures/why-and-game", test_why_and_game);
    g_test_add_func("/figures/board", test_board);
    return g_test_run();
}
