#include "board/editor.h"
#include "board/random.h"
#include "support.h"

#define assert_board(editor, expected)                                                             \
    G_STMT_START                                                                                   \
    {                                                                                              \
        g_autofree char *spelt = lab_test_spell_board(lab_editor_board(editor));                   \
        g_assert_cmpstr(spelt, ==, expected);                                                      \
    }                                                                                              \
    G_STMT_END

static void click(LabEditor *editor, int row, int column)
{
    const LabPlace cell = {row, column};
    lab_editor_draw(editor, cell, cell, !lab_board_is_peg(lab_editor_board(editor), row, column));
    lab_editor_end_stroke(editor);
}

static int count_pegs(const LabBoard *board, int first_row, int last_row)
{
    int pegs = 0;
    for (int i = first_row * board->columns; i < (last_row + 1) * board->columns; i++)
        pegs += board->cells[i];
    return pegs;
}

static void test_a_drag_is_one_step(void)
{
    g_autoptr(LabEditor) editor = lab_editor_new(lab_test_board("0000/0100/0000"));
    g_assert_true(lab_editor_draw(editor, (LabPlace){1, -5}, (LabPlace){1, 2}, TRUE));
    g_assert_true(lab_editor_draw(editor, (LabPlace){1, 2}, (LabPlace){3, 4}, TRUE));
    lab_editor_end_stroke(editor);
    assert_board(editor, "0000/1110/0001");
    g_assert_false(lab_editor_draw(editor, (LabPlace){0, 0}, (LabPlace){0, 3}, FALSE));

    lab_editor_undo(editor);
    assert_board(editor, "0000/0100/0000");
    g_assert_false(lab_editor_can_undo(editor));
    lab_editor_redo(editor);
    assert_board(editor, "0000/1110/0001");
    g_assert_false(lab_editor_can_redo(editor));
}

static void test_a_line_has_no_holes(void)
{
    for (int end = 0; end < 40; end++) {
        g_autoptr(LabEditor) editor = lab_editor_new(lab_board_new(40, 40));
        lab_editor_draw(editor, (LabPlace){39, end}, (LabPlace){0, 7}, TRUE);
        const LabBoard *board = lab_editor_board(editor);
        int column = 7;
        for (int row = 0; row < 40; row++) {
            g_assert_cmpint(count_pegs(board, row, row), ==, 1);
            column +=
                lab_board_is_peg(board, row, column + 1) - lab_board_is_peg(board, row, column - 1);
            g_assert_true(lab_board_is_peg(board, row, column));
        }
        g_assert_cmpint(column, ==, end);
    }
}

static void test_modified(void)
{
    g_autoptr(LabEditor) editor = lab_editor_new(lab_test_board("00/00"));
    click(editor, 0, 1);
    g_assert_true(lab_editor_is_modified(editor));
    lab_editor_undo(editor);
    g_assert_false(lab_editor_is_modified(editor));
    lab_editor_redo(editor);
    lab_editor_set_saved(editor, lab_test_board("01/00"));
    g_assert_false(lab_editor_is_modified(editor));
    lab_editor_undo(editor);
    g_assert_true(lab_editor_is_modified(editor));
    click(editor, 1, 1);
    g_assert_true(lab_editor_is_modified(editor));
    g_assert_false(lab_editor_can_redo(editor));
    lab_editor_replace(editor, lab_test_board("0100"));
    g_assert_true(lab_editor_is_modified(editor));
}

static void test_resize(void)
{
    g_autoptr(LabEditor) editor = lab_editor_new(lab_test_board("101/011/111"));
    g_assert_cmpint(lab_editor_resize(editor, 2, 3), ==, 3);
    g_assert_cmpint(lab_editor_resize(editor, 2, 2), ==, 5);
    assert_board(editor, "10/01");
    g_assert_cmpint(lab_editor_resize(editor, 4, 4), ==, 0);
    assert_board(editor, "1010/0110/1110/0000");
    lab_editor_undo(editor);
    assert_board(editor, "101/011/111");
    g_assert_false(lab_editor_can_undo(editor));

    lab_editor_resize(editor, 1, 1);
    lab_editor_resize(editor, 3, 3);
    assert_board(editor, "101/011/111");
    g_assert_false(lab_editor_can_undo(editor));
}

static void test_any_history_can_be_walked(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(5);
    g_autoptr(GPtrArray) states = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(LabEditor) editor = lab_editor_new(lab_board_new(3, 3));
    guint at = 0;
    g_ptr_array_add(states, g_strdup("000/000/000"));
    for (int i = 0; i < 5000; i++) {
        const LabBoard *board = lab_editor_board(editor);
        const int choice = g_rand_int_range(random, 0, 7);
        if (choice < 2) {
            lab_editor_undo(editor);
            at -= at > 0;
        } else if (choice < 4) {
            lab_editor_redo(editor);
            at += at + 1 < states->len;
        } else if (choice == 4) {
            lab_editor_replace(editor, lab_test_random_board(random, 9, 9));
        } else {
            click(editor, g_rand_int_range(random, 0, board->rows),
                  g_rand_int_range(random, 0, board->columns));
        }
        g_autofree char *now = lab_test_spell_board(lab_editor_board(editor));
        if (choice >= 4 && !g_str_equal(now, states->pdata[at])) {
            g_ptr_array_set_size(states, (int)++at);
            g_ptr_array_add(states, g_strdup(now));
        }
        g_assert_cmpstr(now, ==, states->pdata[at]);
    }
}

static int undo_all(LabEditor *editor)
{
    int steps = 0;
    for (; lab_editor_can_undo(editor); steps++)
        lab_editor_undo(editor);
    return steps;
}

/* A whole board takes 500,000 bytes, so 64 MiB hold 134 of them. */
static void test_history_is_small_and_bounded(void)
{
    g_autoptr(LabEditor) editor = lab_editor_new(lab_board_new(2000, 2000));
    for (int i = 0; i < 1000; i++)
        click(editor, i, i);
    g_assert_cmpint(undo_all(editor), ==, 1000);

    for (int i = 0; i < 140; i++) {
        LabBoard *board = lab_board_new(2000, 2000);
        board->cells[i] = 1;
        lab_editor_replace(editor, board);
    }
    g_assert_cmpint(undo_all(editor), ==, 134);
    g_assert_true(lab_board_is_peg(lab_editor_board(editor), 0, 5));
}

static void test_random_board(void)
{
    for (guint percent = 0; percent <= 100; percent += 25) {
        g_autoptr(LabBoard) board = lab_board_new_random(202, 500, percent, percent);
        const double chance = percent / 100.0;
        lab_assert_near(count_pegs(board, 1, 200), 100000 * chance,
                        4 * sqrt(100000 * chance * (1 - chance)));
        g_assert_cmpint(count_pegs(board, 0, 0) + count_pegs(board, 201, 201), ==, 0);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/editor/a-drag-is-one-step", test_a_drag_is_one_step);
    g_test_add_func("/editor/a-line-has-no-holes", test_a_line_has_no_holes);
    g_test_add_func("/editor/modified", test_modified);
    g_test_add_func("/editor/resize", test_resize);
    g_test_add_func("/editor/any-history-can-be-walked", test_any_history_can_be_walked);
    g_test_add_func("/editor/history-is-small-and-bounded", test_history_is_small_and_bounded);
    g_test_add_func("/editor/random-board", test_random_board);
    return g_test_run();
}
