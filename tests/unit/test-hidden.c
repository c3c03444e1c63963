/* Nothing of a report whose theory is hidden depends on the law, or holds its numbers. */
#include "support.h"

#include "core/csv.h"
#include "core/prediction.h"
#include "core/summary.h"
#include "core/table.h"
#include "core/verdict.h"
#include "draw/groups-chart.h"
#include "draw/histogram.h"
#include "draw/samples-chart.h"
#include "draw/stage.h"
#include "draw/trend.h"
#include "draw/why.h"
#include "experiments/list.h"

enum {
    WIDTH = 400,
    HEIGHT = 260
};

static void add_line(GString *seen, char *text)
{
    g_string_append_printf(seen, "%s\n", text ? text : "");
    g_free(text);
}

static void add_summary(GString *seen, const LabReport *report)
{
    g_autoptr(LabSummary) summary = lab_summary_new(report);
    g_string_append_printf(seen, "%s\n%s\n", summary->headline, summary->detail);
    for (guint i = 0; i < summary->n_facts; i++)
        g_string_append_printf(seen, "%s %s\n", summary->facts[i].name,
                               summary->facts[i].value.text);
}

static void add_words(GString *seen, const LabReport *report)
{
    add_summary(seen, report);
    add_line(seen, lab_verdict(report));
    add_line(seen, lab_verdict_figures(report));
    add_line(seen, lab_report_describe_event(report, (LabEvent){TRUE, 0, 1}, " "));
    add_line(seen, lab_table_for_spreadsheet(report));
    add_line(seen, g_strdup(lab_table_statistic(report, report->mean.expected).text));
    add_line(seen, g_strdup(lab_table_statistic(report, report->deviation.expected).text));
    for (LabColumn column = 0; column < LAB_COLUMNS; column++)
        add_line(seen, g_strdup(lab_table_cell(report, 0, column).text));
}

/* Its pixels, the words for its first and last part, and the note on its export. */
static void add_figure(GString *seen, LabFigure *figure)
{
    const LabLook look = {lab_palette(FALSE, FALSE), g_intern_static_string("Sans"), 14, 1, FALSE};
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, WIDTH, HEIGHT);
    cairo_t *cr = cairo_create(surface);
    g_auto(LabCanvas) canvas;
    lab_canvas_init(&canvas, cr, WIDTH, HEIGHT, &look);
    figure->draw(figure, &canvas);
    g_assert_cmpint(cairo_status(cr), ==, CAIRO_STATUS_SUCCESS);
    cairo_surface_flush(surface);
    add_line(seen,
             g_compute_checksum_for_data(G_CHECKSUM_MD5, cairo_image_surface_get_data(surface),
                                         (gsize)4 * WIDTH * HEIGHT));
    cairo_destroy(cr);
    cairo_surface_destroy(surface);

    if (figure->n_parts > 0) {
        add_line(seen, figure->describe_part(figure, 0));
        add_line(seen, figure->describe_part(figure, figure->n_parts - 1));
    }
    g_autoptr(LabCaption) caption = figure->caption(figure);
    add_line(seen, caption ? g_strdup(caption->note) : NULL);
}

static void add_charts(GString *seen, LabReport *report)
{
    g_autoptr(LabHistogram) histogram = lab_histogram_new();
    g_autoptr(LabTrend) trend = lab_trend_new();
    g_autoptr(LabRecords) latest = lab_test_records(report->model, 1, 0, 3);
    LabWhy why;
    lab_histogram_set_report(histogram, report);
    add_figure(seen, lab_histogram_figure(histogram));
    lab_histogram_set_view(histogram, LAB_AT_MOST, LAB_SCALE_COUNTS);
    add_figure(seen, lab_histogram_figure(histogram));
    lab_trend_set_report(trend, report);
    add_figure(seen, lab_trend_figure(trend));
    lab_why_init(&why, lab_find_scene(report->model->experiment->id));
    lab_why_set_report(&why, report, latest);
    add_figure(seen, &why.figure);
    lab_why_clear(&why);
}

static char *all_that_shows(LabReport *report)
{
    GString *seen = g_string_new(NULL);
    add_words(seen, report);
    add_charts(seen, report);
    if (g_regex_match_simple(
            "\\b(exact|expected|chance|worked|working|fair|band|nan|inf)\\b|95% of|…$", seen->str,
            G_REGEX_CASELESS | G_REGEX_MULTILINE, 0) &&
        !report->model->names_are_typed)
        g_error("this speaks of the theory:\n%s", seen->str);
    lab_csv_append_report(seen, report);
    return g_string_free(seen, FALSE);
}

/* The samples are taken while the theory is on show. */
static char *samples_shown(LabModel *model, LabLaw *law)
{
    g_autoptr(LabTally) empty = lab_tally_new(model->n_outcomes);
    g_autoptr(LabReport) report = lab_report_new(model, law, empty, 1);
    g_autoptr(LabSamplesChart) chart = lab_samples_chart_new();
    GString *seen = g_string_new(NULL);
    lab_samples_chart_add(chart, lab_test_samples(report, 20, 5, 1));
    lab_report_hide_theory(report);
    g_assert_cmpuint(lab_samples_chart_judge(chart, report)->misses, ==, 0);
    add_figure(seen, lab_samples_chart_figure(chart));
    return g_string_free(seen, FALSE);
}

static char *real_throws_shown(LabModel *model, LabLaw *law)
{
    g_autoptr(LabGroups) groups = lab_groups_new();
    for (guint32 seed = 0; seed < 3; seed++)
        g_ptr_array_add(groups, lab_group_new(NULL, lab_test_count(model, seed, 20)));
    g_autoptr(LabReport) report = lab_report_new_real(model, law, groups);
    g_autoptr(LabGroupsChart) chart = lab_groups_chart_new();
    GString *seen = g_string_new(NULL);
    lab_report_hide_theory(report);
    lab_groups_chart_set_report(chart, report);
    add_words(seen, report);
    add_figure(seen, lab_groups_chart_figure(chart));
    g_assert_false(
        g_regex_match_simple("\\b(exact|chance|band|nan|inf)\\b", seen->str, G_REGEX_CASELESS, 0) &&
        !model->names_are_typed);
    return g_string_free(seen, FALSE);
}

static LabReport *hidden_report(LabModel *model, LabLaw *law, const LabTally *tally)
{
    LabReport *report = lab_report_new(model, law, tally, 1);
    lab_report_hide_theory(report);
    g_assert_null(report->law);
    g_assert_null(report->judged);
    g_assert_true(isnan(report->mean.expected) && isnan(report->deviation.expected) &&
                  isnan(report->estimate.expected) && !report->fit.exists);
    return report;
}

static void test_any_law_looks_alike(LabModel *model)
{
    static const guint64 lengths[] = {0, 1, 300};
    g_autoptr(LabLaw) law = model->experiment->exact(model);
    g_autoptr(LabLaw) decoy = lab_law_new_binomial(model->n_outcomes - 1, (LabRatio){1, 7});
    for (guint i = 0; i < G_N_ELEMENTS(lengths); i++) {
        g_autoptr(LabTally) tally = lab_test_count(model, 1, lengths[i]);
        g_autoptr(LabReport) report = hidden_report(model, law, tally);
        g_autoptr(LabReport) other = hidden_report(model, decoy, tally);
        report->event = other->event = (LabEvent){i == 1, 0, 1};
        g_autofree char *seen = all_that_shows(report), *other_seen = all_that_shows(other);
        g_assert_cmpstr(seen, ==, other_seen);
    }
    g_autofree char *samples = samples_shown(model, law),
                    *other_samples = samples_shown(model, decoy);
    g_assert_cmpstr(samples, ==, other_samples);
    g_autofree char *real = real_throws_shown(model, law),
                    *other_real = real_throws_shown(model, decoy);
    g_assert_cmpstr(real, ==, other_real);
}

/* A summary can work its theory out from the settings, with no law. Before the first trial, any
 * figure but 0 would be that. */
static void test_summary_has_no_figures(LabModel *model)
{
    g_autoptr(LabTally) empty = lab_tally_new(model->n_outcomes);
    g_autoptr(LabReport) report = hidden_report(model, NULL, empty);
    g_autoptr(LabSummary) summary = lab_summary_new(report);
    g_assert_null(strpbrk(summary->headline, "123456789π"));
    g_assert_cmpstr(summary->detail, ==, "The theory is hidden.");
    for (guint i = 0; i < summary->n_facts; i++)
        g_assert_null(strpbrk(summary->facts[i].value.text, "123456789"));
}

/* Settings with the same outcomes and other chances. */
static const char *const twins[][3] = {
    {"birthday", "people=23", "people=40"},
    {"coins", "heads=1/2", "heads=0.9"},
    {"coins", "coins=500", "coins=500;heads=0.01"},
    {"dice", "notation=d6", "notation=d{1,2,3,4,5,6:9}"},
    {"dice", "notation=3d6", "notation=4d6kh3"},
    {"draws", "bag=red:3,blue:2", "bag=red:1,blue:8"},
    {"galton", "right=1/2", "right=1/5"},
    {"monty-hall", "doors=3", "doors=10"},
    {"pin", "guesses=300", "guesses=7"},
};

static void test_twins_look_alike(void)
{
    for (guint i = 0; i < 2 * G_N_ELEMENTS(twins); i++) {
        const char *const *twin = twins[i / 2];
        g_autoptr(LabModel) one = lab_test_model(twin[0], twin[1]);
        g_autoptr(LabModel) other = lab_test_model(twin[0], twin[2]);
        g_autoptr(LabTally) tally = lab_test_count(one, 1, i % 2 ? 2000 : 0);
        g_autoptr(LabReport) report = hidden_report(one, NULL, tally);
        g_autoptr(LabReport) other_report = hidden_report(other, NULL, tally);
        g_autofree char *seen = all_that_shows(report), *other_seen = all_that_shows(other_report);
        g_assert_cmpstr(seen, ==, other_seen);
    }
}

/* Settings that a mystery must not tell apart. */
static const char *const secret_twins[][3] = {
    {"coins", "heads=1/2", "heads=0.9"},
    {"coins", "coins=3", "coins=3;heads=1"},
    {"dice", "notation=d6", "notation=d{1,2,3,4,5,6:9}"},
    {"dice", "notation=2d6", "notation=2d{1,2,3,4,5,6,6,6}"},
    {"draws", "bag=red:3,blue:2", "bag=red:1,blue:800"},
    {"draws", "bag=red:3,blue:2;replace=true", "bag=red:1,blue:8"},
    {"draws", "bag=ace:4,other:48", "bag=ace:4,other:1"},
    {"draws", "bag=red:1,blue:9;draw=4;target=red", "bag=red:8,blue:2;draw=4;target=red"},
};

static void add_caption(GString *seen, const LabFigure *figure)
{
    g_autoptr(LabCaption) caption = figure->caption(figure);
    g_string_append_printf(seen, "%s\n%s\n%s\n%s\n", caption->title, caption->subject,
                           caption->facts->str, caption->name);
}

static char *mystery_shown(LabModel *model, const LabTally *tally)
{
    const LabScene *scene = lab_find_scene(model->experiment->id);
    g_autoptr(LabLaw) law = model->experiment->exact(model);
    g_autoptr(LabLaw) fair = model->experiment->exact_if_fair(model);
    g_autoptr(LabReport) report = lab_report_new(model, law, tally, 1);
    g_autoptr(LabSession) session = lab_session_new(model, 1, scene->kept);
    g_autoptr(LabStage) stage = lab_stage_new(scene);
    GString *seen = g_string_new(NULL);

    add_line(seen, all_that_shows(report));
    add_line(seen, lab_prediction_question(&(LabPrediction){.question = LAB_ASK_CHANCE,
                                                            .event = lab_usual_event(model)},
                                           model));
    lab_stage_set_session(stage, session);
    add_figure(seen, lab_stage_figure(stage));
    add_caption(seen, lab_stage_figure(stage));
    lab_report_judge_against_fair(report, fair);
    g_assert_true(report->fit.exists);
    add_words(seen, report);
    add_charts(seen, report);
    return g_string_free(seen, FALSE);
}

static void test_mysteries_look_alike(void)
{
    for (guint i = 0; i < G_N_ELEMENTS(secret_twins); i++) {
        g_autoptr(LabModel) one = lab_test_secret_model(secret_twins[i][0], secret_twins[i][1]);
        g_autoptr(LabModel) other = lab_test_secret_model(secret_twins[i][0], secret_twins[i][2]);
        g_autoptr(LabTally) tally = lab_test_count(one, 1, 500);
        g_assert_cmpuint(one->n_outcomes, ==, other->n_outcomes);
        g_autofree char *seen = mystery_shown(one, tally),
                        *other_seen = mystery_shown(other, tally);
        g_assert_cmpstr(seen, ==, other_seen);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    lab_test_add_for_all_settings("/hidden/any-law", test_any_law_looks_alike);
    lab_test_add_for_all_settings("/hidden/summary", test_summary_has_no_figures);
    g_test_add_func("/hidden/twins", test_twins_look_alike);
    g_test_add_func("/hidden/mysteries", test_mysteries_look_alike);
    return g_test_run();
}
