/* Every column at once is the same as each by itself. */
#include "support.h"

#include "board/all-drops.h"

enum {
    MOST = 12
};

/* How often the way down from each cell, and the way to its right, was taken. */
typedef struct {
    int down[MOST][MOST], across[MOST][MOST];
    gboolean fall_ends[MOST][MOST];
} Ways;

static void note_stretch(LabPlace from, LabPlace to, gpointer data)
{
    Ways *ways = data;
    g_assert_true((from.row == to.row) != (from.column == to.column));
    for (int column = from.column; column < to.column; column++)
        ways->across[from.row][column]++;
    for (int row = from.row; row < to.row; row++)
        ways->down[row][from.column]++;
    if (from.row < to.row) {
        g_assert_false(ways->fall_ends[from.row][from.column]);
        ways->fall_ends[to.row][to.column] = TRUE;
    }
}

static const LabDropEnd *find_end(const LabAllDrops *drops, int column)
{
    for (guint i = 0; i < drops->ends->len; i++)
        if (g_array_index(drops->ends, LabDropEnd, i).start == column)
            return &g_array_index(drops->ends, LabDropEnd, i);
    return NULL;
}

static void drop_one(const LabBoard *board, int column, LabDropRules rules,
                     const LabAllDrops *drops, Ways *ways)
{
    g_autoptr(LabDrop) drop = lab_drop_new(board, column, rules, NULL);
    const LabDropEnd *end = find_end(drops, column);
    if (!drop) {
        g_assert_null(end);
        return;
    }
    const LabDropEnd expected = lab_drop_end(drop);
    g_assert_cmpmem(end, sizeof *end, &expected, sizeof expected);
    for (guint i = 0; i < lab_drop_last(drop); i++) {
        const LabMove *from = lab_drop_move(drop, i), *to = lab_drop_move(drop, i + 1);
        if (to->row > from->row)
            ways->down[from->row][from->column] = 1;
        else
            ways->across[from->row][MIN(from->column, to->column)] = 1;
    }
}

static void test_random_boards(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (guint i = 0; i < 5000; i++) {
        g_autoptr(LabBoard) board = lab_test_random_board(random, MOST, MOST);
        const LabDropRules rules = {i % 4 ? LAB_ALL_ROUNDS : g_rand_int_range(random, 0, 6),
                                    i % 3 == 0};
        g_autoptr(LabAllDrops) drops = lab_all_drops_new(board, rules);
        Ways expected = {0}, whole = {0}, part = {0};
        for (int column = 0; column < board->columns; column++)
            drop_one(board, column, rules, drops, &expected);

        lab_all_drops_foreach_stretch(drops, (LabPlace){-5, -5}, (LabPlace){G_MAXINT, G_MAXINT},
                                      note_stretch, &whole);
        g_assert_cmpmem(whole.down, sizeof whole.down, expected.down, sizeof expected.down);
        g_assert_cmpmem(whole.across, sizeof whole.across, expected.across, sizeof expected.across);

        /* One cell in view gets the ways into it and out of it, and none far off. */
        const LabPlace cell = {2, 3};
        lab_all_drops_foreach_stretch(drops, cell, cell, note_stretch, &part);
        for (int back = 0; back <= 1; back++) {
            g_assert_cmpint(part.down[2 - back][3], ==, expected.down[2 - back][3]);
            g_assert_cmpint(part.across[2][3 - back], ==, expected.across[2][3 - back]);
        }
        g_assert_cmpint(part.down[0][3] + part.down[3][3] + part.down[2][0], ==, 0);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/all-drops/random-boards", test_random_boards);
    return g_test_run();
}
