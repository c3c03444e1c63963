/* The sample space of dice: which cells an event lights, in words and in the picture. */
#include "support.h"

#include "core/report.h"
#include "experiments/list.h"

/* LeakSanitizer calls this. Fontconfig links its data by offsets, which look like leaks. */
const char *__lsan_default_suppressions(void);
const char *__lsan_default_suppressions(void)
{
    return "leak:libfontconfig.so";
}

static LabReport *report_on(const char *notation)
{
    g_autofree char *settings = g_strconcat("notation=", notation, NULL);
    g_autoptr(LabModel) model = lab_test_model("dice", settings);
    g_autoptr(LabTally) tally = lab_tally_new(model->n_outcomes);
    return lab_report_new(model, NULL, tally, 1);
}

static void choose_totals(LabReport *report, gint64 lowest, gint64 highest)
{
    report->event = (LabEvent){.chosen = TRUE};
    for (guint i = 0; i < report->model->n_outcomes; i++) {
        report->event.first += report->model->values[i] < lowest;
        report->event.end += report->model->values[i] <= highest;
    }
}

/* The part of the cells' area that is lit. Text takes the colour of its cell. */
static double lit_share(const LabReport *report, int width, int height)
{
    const LabPalette palette = {
        .accent = 0xFE0100, .card = 0x0001FE, .grid = 0x0001FE, .ink = 0x0001FE, .paper = 0xFE0100};
    const LabLook look = {&palette, g_intern_static_string("Sans"), 14, 1, FALSE};
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, width, height);
    cairo_t *cr = cairo_create(surface);
    g_auto(LabCanvas) canvas;
    lab_canvas_init(&canvas, cr, width, height, &look);
    lab_find_scene("dice")->draw_why(report, NULL, &canvas);
    g_assert_cmpint(cairo_status(cr), ==, CAIRO_STATUS_SUCCESS);

    cairo_surface_flush(surface);
    const guint32 *pixels = (const guint32 *)cairo_image_surface_get_data(surface);
    double lit = 0, unlit = 0;
    for (int i = 0; i < width * height; i++) {
        lit += (pixels[i] & 0xFFFFFF) == palette.accent;
        unlit += (pixels[i] & 0xFFFFFF) == palette.card;
    }
    cairo_destroy(cr);
    cairo_surface_destroy(surface);
    return lit / fmax(1, lit + unlit);
}

static void test_events(void)
{
    static const struct {
        const char *notation;
        gint64 lowest, highest;
        const char *cells, *fraction;
        double chance;
    } cases[] = {
        {"d6", 6, 6, "1 of the 6 equally likely cells is lit", "1/6", 1 / 6.0},
        {"d100", 1, 35, "35 of the 100 equally", "35/100", 0.35},
        {"2d6", 7, 7, "6 of the 36 equally likely cells are lit", "6/36", 6 / 36.0},
        {"2d6", 13, 20, "0 of the 36", "0/36", 0},
        {"d6-d6", 1, 5, "15 of the 36", "15/36", 15 / 36.0},
        {"2d20kh1", 11, 20, "300 of the 400", "300/400", 0.75},
        {"2d{10,20,40}+1", 51, 61, "4 of the 9", "4/9", 4 / 9.0},
        {"3d6", 10, 10, "27 of the 216", "27/216", 27 / 216.0},
        {"d{1,2,3,4,5,6:3}", 6, 6, "1 of the 6 cells", "3/8", 3 / 8.0},
        {"2d{1,2,3,4,5,6:3}", 11, 12, "3 of the 36 cells", "15/64", 15 / 64.0},
        {"3d{0,1:3}", 3, 3, "1 of the 8 cells", "27/64", 27 / 64.0},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(LabReport) report = report_on(cases[i].notation);
        choose_totals(report, cases[i].lowest, cases[i].highest);
        g_autofree char *words = lab_find_scene("dice")->explain(report);
        lab_assert_contains(words, cases[i].cells);
        lab_assert_contains(words, cases[i].fraction);
        /* The gaps between cells take more from the small ones. */
        lab_assert_near(lit_share(report, 900, 800), cases[i].chance, 0.1 * cases[i].chance);
        for (int side = 1; side < 60; side += 3)
            lit_share(report, side, 60 - side);
    }
}

static void test_without_an_event(void)
{
    static const struct {
        const char *notation, *words;
        gboolean drawn;
    } cases[] = {
        {"2d6", "The 36 cells are the equally likely ways", TRUE},
        {"2d100", "Click a bar", TRUE},
        {"d{1,2:2}", "sized by their chances", TRUE},
        {"2d101", "10,201 ways", FALSE},
        {"2d6+d9", "324 ways", FALSE},
        {"4d6kh3", "1,296 ways", FALSE},
        {"20d10", "21 digits", FALSE},
        {"1000d6", "779 digits", FALSE},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(LabReport) report = report_on(cases[i].notation);
        g_autofree char *words = lab_find_scene("dice")->explain(report);
        lab_assert_contains(words, cases[i].words);
        g_assert_cmpint(lab_find_scene("dice")->can_draw_why(report->model), ==, cases[i].drawn);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/why/events", test_events);
    g_test_add_func("/why/without-an-event", test_without_an_event);
    return g_test_run();
}
