/* Fitting, zooming and scrolling a board. */
#include "support.h"

#include "board/viewport.h"

static const LabBox area = {30, 20, 600, 400};

static LabViewport view_of(int rows, int columns)
{
    LabViewport view = {.rows = rows, .columns = columns};
    lab_viewport_place(&view, area);
    return view;
}

/* Scrolling is by whole pixels, hence the half. */
static gboolean shows(const LabViewport *view, int row, int column)
{
    return lab_viewport_x(view, column) >= view->area.x - 0.5 &&
           lab_viewport_y(view, row) >= view->area.y - 0.5 &&
           lab_viewport_x(view, column + 1) <= view->area.x + view->area.width + 0.5 &&
           lab_viewport_y(view, row + 1) <= view->area.y + view->area.height + 0.5;
}

static gboolean shows_all(const LabViewport *view)
{
    return shows(view, 0, 0) && shows(view, view->rows - 1, view->columns - 1);
}

static void test_small_board_is_fitted_and_centred(void)
{
    const LabViewport view = view_of(5, 6);
    g_assert_cmpfloat(view.cell, ==, 80);
    g_assert_cmpfloat(lab_viewport_x(&view, 3), ==, 330);
    g_assert_cmpfloat(lab_viewport_y(&view, 0), ==, 20);
    g_assert_cmpfloat(lab_viewport_column(&view, 370), ==, 3.5);
    g_assert_cmpfloat(lab_viewport_row(&view, 140), ==, 1.5);
    g_assert_cmpfloat(view_of(1, 1).cell, <=, area.height / 2);
}

static void test_large_board_starts_zoomed_in(void)
{
    const LabViewport view = view_of(2000, 2000);
    g_assert_cmpfloat(view.cell, >=, 9);
    g_assert_true(shows(&view, 0, 0));
    g_assert_false(shows_all(&view));
}

static void test_scrolling_stops_at_the_edges(void)
{
    LabViewport view = view_of(300, 200);
    lab_viewport_scroll_to(&view, 1e9, 1e9);
    g_assert_cmpfloat(lab_viewport_x(&view, 200), ==, area.x + area.width);
    g_assert_cmpfloat(lab_viewport_y(&view, 300), ==, area.y + area.height);
    lab_viewport_scroll_to(&view, -50, -50);
    g_assert_cmpfloat(lab_viewport_x(&view, 0), ==, area.x);
    g_assert_cmpfloat(lab_viewport_y(&view, 0), ==, area.y);
}

static void test_zoom_keeps_its_point(void)
{
    static const double factors[] = {1.5, 2, 0.8, 0.25, 0.5, 3};
    LabViewport view = view_of(2000, 2000);
    lab_viewport_reveal(&view, 1000, 1000);
    for (guint i = 0; i < G_N_ELEMENTS(factors); i++) {
        const LabViewport before = view;
        lab_viewport_zoom(&view, factors[i], 200, 300);
        lab_assert_near(view.cell, before.cell * factors[i], 0.5);
        lab_assert_near(lab_viewport_x(&view, lab_viewport_column(&before, 200)), 200, 0.51);
        lab_assert_near(lab_viewport_y(&view, lab_viewport_row(&before, 300)), 300, 0.51);
    }
}

static void test_zoom_has_two_ends(void)
{
    LabViewport view = view_of(2000, 500);
    const double first = view.cell;
    lab_viewport_zoom(&view, 1e6, 100, 100);
    g_assert_cmpfloat(view.cell, >, first);
    g_assert_cmpfloat(view.cell, <, area.height);

    lab_viewport_zoom(&view, 1e-6, 100, 100);
    lab_assert_near(view.cell, 0.2, 1e-12);
    g_assert_true(shows_all(&view));
    lab_viewport_place(&view, (LabBox){0, 0, 300, 100});
    g_assert_true(shows_all(&view));
}

static void test_reveal(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    LabViewport view = view_of(700, 90);
    for (guint i = 0; i < 500; i++) {
        const int row = g_rand_int_range(random, 0, 700), column = g_rand_int_range(random, 0, 90);
        lab_viewport_zoom(&view, exp(g_rand_double_range(random, -1, 1)), 100, 100);
        lab_viewport_reveal(&view, row, column);
        g_assert_true(shows(&view, row, column));

        const LabViewport before = view;
        lab_viewport_reveal(&view, row, column);
        g_assert_cmpfloat(view.scroll_x, ==, before.scroll_x);
        g_assert_cmpfloat(view.scroll_y, ==, before.scroll_y);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/viewport/small-board", test_small_board_is_fitted_and_centred);
    g_test_add_func("/viewport/large-board", test_large_board_starts_zoomed_in);
    g_test_add_func("/viewport/scrolling-stops-at-the-edges", test_scrolling_stops_at_the_edges);
    g_test_add_func("/viewport/zoom-keeps-its-point", test_zoom_keeps_its_point);
    g_test_add_func("/viewport/zoom-has-two-ends", test_zoom_has_two_ends);
    g_test_add_func("/viewport/reveal", test_reveal);
    return g_test_run();
}
