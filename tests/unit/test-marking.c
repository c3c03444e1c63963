/* Marking, held against small programs such as pupils write, each with one bug. */
#include "support.h"

#include "board/marking.h"
#include "board/trace.h"

enum {
    MOST = 8,
    MOST_ROUNDS = 40 /* enough to reach every ending; then the teacher presses Ctrl+C */
};

typedef enum {
    NO_BUG,
    NO_ELSE,
    WALLS_ARE_PEGS,
    WRAPS_ROUND,
    FALLS_OFF_THE_SIDE,
    RULE_3_FIRST,
    NO_RULE_3,
    MOVES_TOWARDS_PEGS,
    IGNORES_PEGS_BELOW,
    SOLID_OR_NOT,
    PRINTS_ONCE_A_ROUND,
    FORGETS_THE_START,
    QUITS_AFTER_2_ROUNDS,
    ONE_ROUND_MORE,
    COUNTS_FROM_1,
    LEAVES_A_TRAIL,
    WIPES_PEGS,
    DRAWS_PEGS_OVER_BALL,
    N_BUGS
} Bug;

typedef struct {
    Bug bug;
    int peg[MOST][MOST], screen[MOST][MOST];
    int rows, columns, row, column;
    gboolean solid;
    GString *output;

    /* What was shown, but for repeats. */
    GPtrArray *grids;
    GArray *places;
} Pupil;

static gboolean is_inside(const Pupil *p, int column)
{
    return column >= 0 && column < p->columns;
}

static void print(Pupil *p)
{
    GString *grid = g_string_new(NULL);
    for (int row = 0; row < p->rows; row++)
        for (int column = 0; column < p->columns; column++)
            g_string_append_printf(grid, "%d%c", p->screen[row][column],
                                   column + 1 < p->columns ? ' ' : '\n');
    g_string_append_printf(p->output, "%s\n", grid->str);

    const LabPlace place = {p->row, p->column};
    if (p->grids->len > 0 && g_str_equal(grid->str, p->grids->pdata[p->grids->len - 1])) {
        g_string_free(grid, TRUE);
        return;
    }
    g_ptr_array_add(p->grids, g_string_free(grid, FALSE));
    g_array_append_val(p->places, place);
}

static gboolean sees_peg(const Pupil *p, int column)
{
    return is_inside(p, column) ? p->peg[p->row][column] : p->bug == WALLS_ARE_PEGS;
}

static gboolean move_to(Pupil *p, int row, int column)
{
    if (p->bug == WRAPS_ROUND && p->columns > 2)
        column = (column + p->columns) % p->columns;
    if (is_inside(p, column) ? p->solid && row == p->row && p->peg[row][column]
                             : p->bug != FALLS_OFF_THE_SIDE)
        return FALSE;

    if (p->bug != LEAVES_A_TRAIL)
        p->screen[p->row][p->column] = p->bug != WIPES_PEGS && p->peg[p->row][p->column];
    p->row = row;
    p->column = column;
    if (is_inside(p, column) && !(p->bug == DRAWS_PEGS_OVER_BALL && p->peg[row][column]))
        p->screen[row][column] = 2;
    if (p->bug != PRINTS_ONCE_A_ROUND)
        print(p);
    return TRUE;
}

static gboolean bounce(Pupil *p, int away)
{
    return !(p->bug == NO_RULE_3 && away < 0) && sees_peg(p, p->column - away) &&
           move_to(p, p->row, p->column + (p->bug == MOVES_TOWARDS_PEGS ? -away : away));
}

static Pupil *run(Bug bug, const LabBoard *board, int column, LabDropRules rules)
{
    Pupil *p = g_new(Pupil, 1);
    *p = (Pupil){.bug = bug,
                 .rows = board->rows,
                 .columns = board->columns,
                 .column = column - (bug == COUNTS_FROM_1 && column > 0),
                 .solid = rules.solid_pegs != (bug == SOLID_OR_NOT),
                 .output = g_string_new("Which column?\n"),
                 .grids = g_ptr_array_new_with_free_func(g_free),
                 .places = g_array_new(FALSE, FALSE, sizeof(LabPlace))};
    for (int i = 0; i < p->rows * p->columns; i++)
        p->peg[i / p->columns][i % p->columns] = board->cells[i];
    memcpy(p->screen, p->peg, sizeof p->peg);
    p->screen[0][p->column] = 2;
    if (bug != FORGETS_THE_START)
        print(p);

    const int first = bug == RULE_3_FIRST ? -1 : 1;
    const int rounds =
        MIN(rules.rounds, bug == QUITS_AFTER_2_ROUNDS ? 2 : MOST_ROUNDS) + (bug == ONE_ROUND_MORE);
    for (int i = 0; i < rounds && p->row < p->rows - 1 && is_inside(p, p->column); i++) {
        if (!p->peg[p->row + 1][p->column] || bug == IGNORES_PEGS_BELOW)
            move_to(p, p->row + 1, p->column);
        if (!bounce(p, first) || bug == NO_ELSE)
            bounce(p, -first);
        print(p);
    }
    return p;
}

static void pupil_free(Pupil *p)
{
    g_string_free(p->output, TRUE);
    g_ptr_array_unref(p->grids);
    g_array_unref(p->places);
    g_free(p);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Pupil, pupil_free)

static void assert_place(LabPlace found, const Pupil *p, guint index)
{
    const LabPlace expected =
        index < p->places->len ? g_array_index(p->places, LabPlace, index) : LAB_NOWHERE;
    g_assert_cmpint(found.row, ==, expected.row);
    g_assert_cmpint(found.column, ==, expected.column);
}

static LabMarkKind mark_pupil(Bug bug, const LabBoard *board, int column, LabDropRules rules)
{
    g_autoptr(LabDrop) drop = lab_drop_new(board, column, rules, NULL);
    const gboolean trapped = drop->ending == LAB_ENDING_TRAPPED;
    g_autoptr(Pupil) pupil = run(bug, board, column, rules);
    g_autoptr(Pupil) right =
        run(trapped ? ONE_ROUND_MORE : NO_BUG, board, column,
            (LabDropRules){trapped ? LAB_ALL_ROUNDS : rules.rounds, rules.solid_pegs});
    g_autoptr(LabMark) mark =
        lab_mark_text(board, drop, pupil->output->str, pupil->output->len, NULL);

    guint same = 0;
    while (same < MIN(pupil->grids->len, right->grids->len) &&
           g_str_equal(pupil->grids->pdata[same], right->grids->pdata[same]))
        same++;
    if (same > lab_drop_last(drop) &&
        (same == pupil->grids->len || (trapped && same == right->grids->len))) {
        g_assert_cmpstr(lab_mark_id(mark->kind), ==, "match");
        return mark->kind;
    }

    g_assert_cmpint(mark->kind, !=, LAB_MARK_MATCH);
    g_assert_cmpuint(mark->move, ==, same);
    assert_place(mark->from, right, same - 1);
    assert_place(mark->expected, right, same);
    if (mark->kind != LAB_MARK_NO_BALL && bug != FALLS_OFF_THE_SIDE)
        assert_place(mark->found, pupil, same);
    return mark->kind;
}

/* Some bugs print just what another would, so they can go by more than one name. */
static const struct {
    const char *name;
    LabMarkKind usual;
    const char *others;
} bugs[N_BUGS] = {
    [NO_BUG] = {"none", LAB_MARK_MATCH, ""},
    [NO_ELSE] = {"no-else", LAB_MARK_RULE_3_AFTER_2, "went-on"},
    [WALLS_ARE_PEGS] = {"walls-are-pegs", LAB_MARK_WALL_AS_PEG, ""},
    [WRAPS_ROUND] = {"wraps-round", LAB_MARK_THROUGH_WALL, ""},
    [FALLS_OFF_THE_SIDE] = {"falls-off-the-side", LAB_MARK_THROUGH_WALL, ""},
    [RULE_3_FIRST] = {"rule-3-first", LAB_MARK_WRONG_ORDER, ""},
    [NO_RULE_3] = {"no-rule-3", LAB_MARK_RULE_SKIPPED, "stopped-early"},
    [MOVES_TOWARDS_PEGS] = {"moves-towards-pegs", LAB_MARK_WRONG_WAY,
                            "stopped-early wall-as-peg wrong-order rule-skipped"},
    [IGNORES_PEGS_BELOW] = {"ignores-pegs-below", LAB_MARK_ONTO_PEG, ""},
    [SOLID_OR_NOT] = {"solid-or-not", LAB_MARK_ONTO_PEG, "rule-skipped stopped-early"},
    [PRINTS_ONCE_A_ROUND] = {"prints-once-a-round", LAB_MARK_NOT_PRINTED, ""},
    [FORGETS_THE_START] = {"forgets-the-start", LAB_MARK_NOT_PRINTED, "no-grids wrong-start"},
    [QUITS_AFTER_2_ROUNDS] = {"quits-after-2-rounds", LAB_MARK_STOPPED_EARLY, ""},
    [ONE_ROUND_MORE] = {"one-round-more", LAB_MARK_WENT_ON, ""},
    [COUNTS_FROM_1] = {"counts-from-1", LAB_MARK_WRONG_START, ""},
    [LEAVES_A_TRAIL] = {"leaves-a-trail", LAB_MARK_TRAIL, ""},
    [WIPES_PEGS] = {"wipes-pegs", LAB_MARK_PEG_WIPED, ""},
    [DRAWS_PEGS_OVER_BALL] = {"draws-pegs-over-ball", LAB_MARK_NO_BALL, ""},
};

static void test_bug(gconstpointer data)
{
    const Bug bug = GPOINTER_TO_UINT(data);
    g_autoptr(GRand) random = g_rand_new_with_seed(bug);
    guint usual = 0;
    for (guint i = 0; i < 1500; i++) {
        g_autoptr(LabBoard) board = lab_test_random_board(random, MOST, MOST);
        const int column = g_rand_int_range(random, 0, board->columns);
        const LabDropRules rules = {i % 4 ? LAB_ALL_ROUNDS : g_rand_int_range(random, 0, 4),
                                    i % 3 == 0};
        board->cells[column] = 0;
        const LabMarkKind kind = mark_pupil(bug, board, column, rules);
        usual += kind == bugs[bug].usual;
        if (kind != LAB_MARK_MATCH && kind != bugs[bug].usual &&
            !strstr(bugs[bug].others, lab_mark_id(kind))) {
            g_autofree char *spelt = lab_test_spell_board(board);
            g_test_fail_printf("%s from column %d of %s, %d rounds, solid %d", lab_mark_id(kind),
                               column, spelt, rules.rounds, rules.solid_pegs);
        }
    }
    g_assert_cmpuint(usual, >, 10);
}

static void test_own_trace(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (guint i = 0; i < 5000; i++) {
        g_autoptr(LabBoard) board = lab_test_random_board(random, 14, i % 2 ? 3 : 14);
        const LabDropRules rules = {i % 5 ? LAB_ALL_ROUNDS : g_rand_int_range(random, 0, 6),
                                    i % 3 == 0};
        g_autoptr(LabDrop) drop =
            lab_drop_new(board, g_rand_int_range(random, 0, board->columns), rules, NULL);
        g_autoptr(GString) text = g_string_new(NULL);
        if (!drop)
            continue;
        for (guint part = 0; lab_trace_append(text, board, drop, TRUE, part);)
            part++;
        g_autoptr(LabMark) mark = lab_mark_text(board, drop, text->str, text->len, NULL);
        if (mark->kind != LAB_MARK_MATCH)
            g_error("%s\n%s", text->str, mark->sentence);
        g_assert_cmpuint(mark->move, ==, lab_drop_last(drop));
    }
}

static void test_bouncing_cut_off_anywhere(void)
{
    const LabDropRules rules = {LAB_ALL_ROUNDS, FALSE};
    g_autoptr(LabBoard) board = lab_test_board("0000/1001/0110/0000");
    g_autoptr(LabDrop) drop = lab_drop_new(board, 1, rules, NULL);
    g_autoptr(Pupil) pupil = run(NO_BUG, board, 1, rules);
    for (gsize length = pupil->output->len / 4; length < pupil->output->len; length++) {
        g_autoptr(LabMark) mark = lab_mark_text(board, drop, pupil->output->str, length, NULL);
        g_assert_cmpstr(
            mark->sentence, ==,
            "Matches: all 4 moves. The trapped ball then goes on bouncing by the rules.");
    }
}

/* Each output has a / for a line break. The ball goes down, right and down. */
static void test_words(void)
{
    static const struct {
        const char *output, *id;
        LabRule rule;
        const char *words;
    } cases[] = {
        {"", "no-grids", 0, "No board was printed."},
        {"Traceback/  line 12/IndexError: 5", "no-grids", 0, "No board was printed."},
        {"0000/1000/0000", "no-ball", 0, "without the ball"},
        {"0200/1001/0000", "wrong-board", 0, "row 1, column 3 is 1, but should be 0"},
        {"Hello/02000/10000/00000", "wrong-size", 0, "(line 2): The grid is 3 by 5"},
        {"0200/1000//0000/1200", "wrong-size", 0, "is 2 by 4, but the board is 3 by 4"},
        {"0200/1000/0000/0000", "wrong-size", 0, "is 4 by 4"},
        {"0200/1000/0000//0000/1200//0000/1020/0000", "wrong-size", 0, "Move 1 (line 5)"},
        {"2000/1000/0000", "wrong-start", 0, "should start in column 1. Columns count from 0."},
        {"0000/1002/0000", "wrong-start", 0, "starts in row 1, column 3"},
        {"0202/1000/0000", "trail", 0, "second ball in row 0, column 3"},
        {"0200/1000/0000//0200/1200/0000", "trail", 0, "left a 2 behind in row 0, column 1"},
        {"0200/1000/0000//0100/1200/0000", "board-changed", 0, "column 1 changed from 0 to 1"},
        {"0200/1000/0000//0000/3000/0000", "board-changed", 0, "column 0 changed from 1 to 3"},
        {"0200/1000/0000//0000/1000/0000", "no-ball", 0, "vanished"},
        {"0200/1000/0000//0020/1000/0000", "no-peg", 2, "no peg on the left"},
        {"0200/1000/0000//0000/1000/0002", "jump", 1,
         "Move 1 (line 5): The ball jumped. A move is one cell down, right or left. From row 0, "
         "column 1 the ball should move down by rule 1. This grid has it in row 2, column 3."},
        {"0200/1000/0000//0000/1200/0000//0000/1020", "stopped-early", 2, "middle of a grid"},
        {"0200/1000/0000//0000/1200/0000//0000/1020/0000", "stopped-early", 1, "after 1 round."},
        {"0200/1000/0000//0200/1000/0000", "stopped-early", 1, "printed again"},
        {"0200/1000/0000/0000/1200/0000/0000/1020/0000/0000/1000/0020/0000/1000/0002", "went-on", 0,
         "no such move. The ball landed in column 2."},
    };
    g_autoptr(LabBoard) board = lab_test_board("0000/1000/0000");
    g_autoptr(LabDrop) drop = lab_drop_new(board, 1, (LabDropRules){LAB_ALL_ROUNDS, FALSE}, NULL);
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *text = g_strdelimit(g_strdup(cases[i].output), "/", '\n');
        g_autoptr(LabMark) mark = lab_mark_text(board, drop, text, strlen(text), NULL);
        lab_assert_contains(mark->sentence, cases[i].words);
        g_assert_cmpstr(lab_mark_id(mark->kind), ==, cases[i].id);
        g_assert_cmpint(mark->rule, ==, cases[i].rule);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    for (guint bug = 0; bug < N_BUGS; bug++) {
        g_autofree char *path = g_strconcat("/marking/bug/", bugs[bug].name, NULL);
        g_test_add_data_func(path, GUINT_TO_POINTER(bug), test_bug);
    }
    g_test_add_func("/marking/own-trace", test_own_trace);
    g_test_add_func("/marking/bouncing-cut-off-anywhere", test_bouncing_cut_off_anywhere);
    g_test_add_func("/marking/words", test_words);
    return g_test_run();
}
