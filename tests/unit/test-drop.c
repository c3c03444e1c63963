/* The three rules, held against the program that a pupil would write from them. */
#include "support.h"

#include "board/trace.h"
#include "core/error.h"

enum {
    MOST = 12
};

typedef struct {
    int grid[MOST][MOST];
    int rows, columns;
    int row, column, round;
    gboolean solid;
    GString *path;
} Pupil;

static void note(GString *path, int round, int rule, int row, int column)
{
    g_string_append_printf(path, "round %d rule %d to %d,%d; ", round, rule, row, column);
}

static gboolean play_round(Pupil *p)
{
    const gsize noted = p->path->len;
    p->round++;
    if (p->grid[p->row + 1][p->column] == 0)
        note(p->path, p->round, 1, ++p->row, p->column);

    const int *line = p->grid[p->row];
    if (p->column > 0 && p->column < p->columns - 1) {
        const int left = line[p->column - 1], right = line[p->column + 1];
        if (left && !(p->solid && right))
            note(p->path, p->round, 2, p->row, ++p->column);
        else if (right && !(p->solid && left))
            note(p->path, p->round, 3, p->row, --p->column);
    }
    return p->path->len > noted;
}

static const char *play_naively(const LabBoard *board, int column, LabDropRules rules,
                                GString *path)
{
    Pupil p = {.rows = board->rows,
               .columns = board->columns,
               .column = column,
               .solid = rules.solid_pegs,
               .path = path};
    gboolean began_here[MOST][MOST] = {{FALSE}};
    for (int i = 0; i < board->rows * board->columns; i++)
        p.grid[i / board->columns][i % board->columns] = board->cells[i];

    note(path, 0, 0, 0, column);
    while (p.row < p.rows - 1) {
        if (began_here[p.row][p.column])
            return "trapped";
        if (p.round == rules.rounds)
            return "stopped";
        began_here[p.row][p.column] = TRUE;
        if (!play_round(&p))
            return "resting";
    }
    return "landed";
}

static LabEnding assert_same_drop(const LabBoard *board, int column, LabDropRules rules)
{
    g_autoptr(LabDrop) drop = lab_drop_new(board, column, rules, NULL);
    g_autofree char *spelt = lab_test_spell_board(board);
    g_autoptr(GString) found = g_string_new(spelt);
    g_autoptr(GString) expected = g_string_new(spelt);
    for (guint i = 0; i < drop->moves->len; i++) {
        const LabMove *move = lab_drop_move(drop, i);
        note(found, move->round, (int)move->rule, move->row, move->column);
        if (rules.solid_pegs)
            g_assert_false(lab_board_is_peg(board, move->row, move->column));
    }
    g_string_append(found, lab_ending_id(drop->ending));
    g_string_append(expected, play_naively(board, column, rules, expected));
    g_assert_cmpstr(found->str, ==, expected->str);
    /* No two rounds begin in the same cell. */
    g_assert_cmpint(drop->rounds, <=, MIN(rules.rounds, board->rows * board->columns));
    return drop->ending;
}

static void test_every_random_board_ends(gconstpointer solid)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    guint endings[LAB_ENDING_STOPPED + 1] = {0};
    for (guint i = 0; i < 10000; i++) {
        g_autoptr(LabBoard) board = lab_test_random_board(random, MOST, MOST);
        const LabDropRules rules = {i % 4 ? LAB_ALL_ROUNDS : g_rand_int_range(random, 0, 6),
                                    GPOINTER_TO_INT(solid)};
        for (int column = 0; column < board->columns; column++)
            if (!board->cells[column])
                endings[assert_same_drop(board, column, rules)]++;
    }
    for (guint i = 0; i < G_N_ELEMENTS(endings); i++)
        g_assert_cmpuint(endings[i], >, 100);
}

static void test_no_start(void)
{
    static const struct {
        int column;
        const char *cause;
    } cases[] = {{-1, "columns 0 to 2"}, {3, "columns 0 to 2"}, {1, "peg at the top"}};
    g_autoptr(LabBoard) board = lab_test_board("010/000");
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;
        g_assert_null(lab_drop_new(board, cases[i].column, (LabDropRules){2, FALSE}, &error));
        g_assert_error(error, LAB_ERROR, LAB_ERROR_VALUE);
        lab_assert_contains(error->message, cases[i].cause);
    }
}

static void test_each_move_names_its_rule(void)
{
    g_autoptr(LabBoard) board = lab_test_board("0000/1001/0110/0000");
    g_autoptr(LabDrop) drop = lab_drop_new(board, 1, (LabDropRules){LAB_ALL_ROUNDS, FALSE}, NULL);
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint part = 0; lab_trace_append(text, board, drop, FALSE, part);)
        part++;
    g_assert_cmpstr(text->str, ==,
                    "Before round 1. Start in column 1.\n"
                    "Round 1, rule 1: open below. Down to row 1.\n"
                    "Round 1, rule 2: a peg on the left. Right to column 2.\n"
                    "Round 2, rule 3: a peg on the right. Left to column 1.\n"
                    "Round 3, rule 2: a peg on the left. Right to column 2.\n"
                    "\n"
                    "The ball is trapped in row 1: it would bounce for ever.\n");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_data_func("/drop/every-random-board-ends/classic", GINT_TO_POINTER(FALSE),
                         test_every_random_board_ends);
    g_test_add_data_func("/drop/every-random-board-ends/solid-pegs", GINT_TO_POINTER(TRUE),
                         test_every_random_board_ends);
    g_test_add_func("/drop/no-start", test_no_start);
    g_test_add_func("/drop/each-move-names-its-rule", test_each_move_names_its_rule);
    return g_test_run();
}
