/* An export is sharp, captioned and on white, and leaves the figure on screen as it was. */
#include "support.h"

#include "board/picture.h"
#include "core/csv.h"
#include "core/replace.h"
#include "core/trial-list.h"
#include "draw/export.h"
#include "draw/histogram.h"
#include "draw/layer.h"
#include "draw/stage.h"
#include "draw/trend.h"
#include "draw/why.h"
#include "experiments/list.h"

#include <glib/gstdio.h>
#include <string.h>

enum {
    SEED = 4242,
    TRIALS = 37,
    SCREEN_WIDTH = 333,
    SCREEN_HEIGHT = 222,
};

static GBytes *pixels_of(cairo_t *cr)
{
    cairo_surface_t *image = cairo_get_target(cr);
    g_assert_cmpint(cairo_status(cr), ==, CAIRO_STATUS_SUCCESS);
    cairo_surface_flush(image);
    GBytes *pixels = g_bytes_new(cairo_image_surface_get_data(image),
                                 (gsize)cairo_image_surface_get_stride(image) *
                                     (gsize)cairo_image_surface_get_height(image));
    cairo_destroy(cr);
    return pixels;
}

static GBytes *show_on_screen(LabFigure *figure)
{
    const LabLook look = {.palette = lab_palette(TRUE, FALSE),
                          .font_family = g_intern_static_string("Sans"),
                          .em = 12,
                          .scale = 1};
    g_auto(LabCanvas) canvas = {0};
    lab_canvas_init(&canvas, lab_image_begin(CAIRO_FORMAT_RGB24, SCREEN_WIDTH, SCREEN_HEIGHT, 1),
                    SCREEN_WIDTH, SCREEN_HEIGHT, &look);
    figure->draw(figure, &canvas);
    return pixels_of(canvas.cr);
}

static GBytes *show_on_paper(LabFigure *figure)
{
    g_autoptr(LabPlate) plate = lab_plate_new(figure);
    cairo_t *cr = lab_image_begin(CAIRO_FORMAT_ARGB32, plate->width / 2, plate->height / 2, 1);
    lab_plate_paint(plate, cr, (LabBox){0, 0, plate->width / 2, plate->height / 2});
    return pixels_of(cr);
}

static char *svg_of(LabFigure *figure)
{
    g_autoptr(GBytes) svg = lab_figure_export(figure, LAB_EXPORT_SVG, NULL);
    char *text = g_strndup(g_bytes_get_data(svg, NULL), g_bytes_get_size(svg));
    g_autoptr(GMarkupParseContext) parser =
        g_markup_parse_context_new(&(GMarkupParser){0}, 0, NULL, NULL);
    g_assert_true(g_markup_parse_context_parse(parser, text, -1, NULL));
    g_assert_true(g_markup_parse_context_end_parse(parser, NULL));
    return text;
}

static int part_in_middle(const LabFigure *figure)
{
    return figure->part_at ? figure->part_at(figure, 0.6 * SCREEN_WIDTH, 50) : LAB_NO_PART;
}

static void assert_exports(LabFigure *figure, const char *facts)
{
    g_autoptr(GBytes) before = show_on_screen(figure);
    const int parts = figure->n_parts, pointed_at = part_in_middle(figure);
    g_autoptr(GBytes) plain = show_on_paper(figure);
    g_assert_cmphex(*(const guint32 *)g_bytes_get_data(plain, NULL), ==, 0xFFFFFFFF);

    figure->lit_part = pointed_at;
    g_autoptr(GBytes) hovered = show_on_paper(figure);
    g_assert_true(g_bytes_equal(plain, hovered));
    g_assert_cmpint(figure->lit_part, ==, pointed_at);
    g_assert_cmpint(figure->n_parts, ==, parts);
    g_assert_cmpint(part_in_middle(figure), ==, pointed_at);

    figure->lit_part = LAB_NO_PART;
    g_autoptr(GBytes) after = show_on_screen(figure);
    g_assert_true(g_bytes_equal(before, after));

    g_autofree char *svg = svg_of(figure);
    lab_assert_contains(svg, facts);
    g_assert_null(strstr(svg, "<image"));
    g_assert_null(strstr(svg, "Click"));
}

static void test_figures(LabModel *model)
{
    const char *facts = ": 37 · Seed: 4242";
    const LabScene *scene = lab_find_scene(model->experiment->id);
    g_autoptr(LabTally) tally = lab_test_count(model, SEED, TRIALS);
    g_autoptr(LabLaw) law = model->experiment->exact(model);
    g_autoptr(LabReport) report = lab_report_new(model, law, tally, SEED);
    g_autoptr(LabSession) session = lab_session_new(model, SEED, scene->kept);
    g_autoptr(LabStage) stage = lab_stage_new(scene);
    g_autoptr(LabHistogram) histogram = lab_histogram_new();
    g_autoptr(LabTrend) trend = lab_trend_new();
    g_auto(LabWhy) why = {0};

    lab_session_skip_to(session, tally);
    lab_stage_set_session(stage, session);
    lab_plate_free(lab_plate_new(lab_stage_figure(stage)));
    g_assert_true(lab_stage_is_behind(stage));
    assert_exports(lab_stage_figure(stage), facts);

    lab_histogram_set_report(histogram, report);
    assert_exports(lab_histogram_figure(histogram), facts);
    lab_trend_set_report(trend, report);
    assert_exports(lab_trend_figure(trend), facts);
    lab_why_init(&why, scene);
    lab_why_set_report(&why, report, lab_session_records(session));
    if (lab_why_has_picture(scene, model))
        assert_exports(&why.figure, facts);
}

static void test_board(void)
{
    g_autoptr(LabBoard) board = lab_test_board("0000/0100/0000");
    g_autoptr(LabDrop) drop = lab_drop_new(board, 2, (LabDropRules){.rounds = 2}, NULL);
    g_autoptr(LabBoardPicture) picture = lab_board_picture_new();

    lab_board_picture_set_board(picture, board);
    lab_board_picture_set_name(picture, "mine.txt", TRUE);
    picture->drop = drop;
    g_autoptr(GBytes) whole = show_on_paper(&picture->figure);
    picture->view.zoom = 120;
    picture->view.scroll_x = 90;
    assert_exports(&picture->figure, "Rows: 3 · Columns: 4 · Start column: 2 · Rounds: 2");
    g_autoptr(GBytes) zoomed = show_on_paper(&picture->figure);
    g_assert_true(g_bytes_equal(whole, zoomed));

    g_autoptr(LabCaption) caption = picture->figure.caption(&picture->figure);
    g_assert_cmpstr(caption->subject, ==, "mine.txt, edited");
    g_assert_cmpstr(caption->name, ==, "board-mine");
}

static GBytes *give_piece_and_cancel(gpointer cancellable)
{
    g_cancellable_cancel(cancellable);
    return g_bytes_new_static("new", 3);
}

static void test_cancelled_save(void)
{
    g_autofree char *folder = g_dir_make_tmp(NULL, NULL);
    g_autoptr(GFile) file = g_file_new_build_filename(folder, "trials.csv", NULL);
    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    g_autoptr(GError) error = NULL;
    g_autofree char *left = NULL;

    g_file_set_contents(g_file_peek_path(file), "old", -1, NULL);
    g_assert_false(
        lab_file_replace_in_pieces(file, give_piece_and_cancel, cancellable, cancellable, &error));
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
    g_file_get_contents(g_file_peek_path(file), &left, NULL, NULL);
    g_assert_cmpstr(left, ==, "old");
    g_file_delete(file, NULL, NULL);
    g_assert_cmpint(g_rmdir(folder), ==, 0);
}

static void test_without_law(void)
{
    g_autoptr(LabModel) model = lab_test_model("coins", "");
    g_autoptr(LabTally) tally = lab_test_tally((const guint64[]){1, 3}, 2);
    g_autoptr(LabReport) report = lab_report_new(model, NULL, tally, SEED);
    g_autoptr(LabRecords) records = lab_records_new(model->record_size);
    g_autoptr(LabHistogram) histogram = lab_histogram_new();
    g_autoptr(GString) csv = g_string_new(NULL);
    g_auto(LabWhy) why = {0};

    g_assert_null(lab_plate_new(lab_histogram_figure(histogram)));
    lab_histogram_set_report(histogram, report);
    g_autoptr(LabPlate) plate = lab_plate_new(lab_histogram_figure(histogram));
    g_assert_null(plate->caption->note);
    g_assert_cmpstr(plate->caption->name, ==, "coins-counts-4242");

    lab_why_init(&why, lab_find_scene("coins"));
    lab_why_set_report(&why, report, records);
    g_assert_null(lab_plate_new(&why.figure));

    lab_csv_append_report(csv, report);
    g_assert_cmpstr(csv->str, ==,
                    "value,label,count,frequency,probability,fraction\n"
                    "0,tails,1,0.25,,\n1,heads,3,0.75,,\n");
}

static void draw_nothing(LabFigure *figure G_GNUC_UNUSED, LabCanvas *canvas G_GNUC_UNUSED)
{
}

static LabCaption *write_awkward_caption(const LabFigure *figure G_GNUC_UNUSED)
{
    return lab_caption_new("<b>& 红\x01]]>", "../<b>& 红/Été.txt");
}

static void test_text_stays_text(void)
{
    LabFigure figure = {.draw = draw_nothing, .caption = write_awkward_caption};
    g_autoptr(LabCaption) caption = write_awkward_caption(&figure);
    g_autofree char *svg = svg_of(&figure);
    lab_assert_contains(svg, "<title>&lt;b&gt;&amp; 红 ]]&gt;</title>");
    g_assert_cmpstr(caption->name, ==, "b-红-été-txt");
}

static void test_formats(void)
{
    LabExportFormat format = LAB_EXPORT_SVG;
    g_assert_true(lab_export_format_of("a.svg/b.c.PNG", &format));
    g_assert_false(lab_export_format_of("a.pdf/b", &format));
    g_assert_false(lab_export_format_of("pdf", &format));
    g_assert_cmpint(format, ==, LAB_EXPORT_PNG);
}

static void test_limits_of_trials(void)
{
    g_autoptr(LabModel) coin = lab_test_model("coins", "");
    g_autoptr(LabModel) heap = lab_test_model("coins", "coins=10000");
    g_autoptr(GError) too_many = NULL, too_long = NULL;

    g_assert_true(lab_trial_list_check(coin, SEED, 0, NULL));
    g_assert_true(lab_trial_list_check(coin, SEED, 10000000, NULL));
    g_assert_false(lab_trial_list_check(coin, SEED, 10000001, &too_many));
    lab_assert_contains(too_many->message, "at most 10,000,000 trials");
    g_assert_true(lab_trial_list_check(heap, SEED, 10000, NULL));
    g_assert_false(lab_trial_list_check(heap, SEED, 200000, &too_long));
    lab_assert_contains(too_long->message, "at most 1,000 MB");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    lab_test_add_for_defaults("/export/figures", test_figures);
    g_test_add_func("/export/board", test_board);
    g_test_add_func("/export/cancelled-save", test_cancelled_save);
    g_test_add_func("/export/without-law", test_without_law);
    g_test_add_func("/export/text-stays-text", test_text_stays_text);
    g_test_add_func("/export/formats", test_formats);
    g_test_add_func("/export/limits-of-trials", test_limits_of_trials);
    return g_test_run();
}
