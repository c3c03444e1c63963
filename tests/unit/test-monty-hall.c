/* Monty Hall played by hand. Its simulation is tested with every other experiment. */
#include "support.h"

#include "experiments/monty-hall/game.h"

static const LabGame *const rules = &lab_monty_hall_game;

static void type(void *game, const char *keys)
{
    for (const char *key = keys; *key; key++)
        rules->press(game, *key);
}

static void assert_after(void *game, const char *keys, const char *said)
{
    type(game, keys);
    g_autofree char *status = rules->describe(game);
    lab_assert_contains(status, said);
}

static guint count_wins(void *game, LabHallAction decision, guint games)
{
    guint wins = 0;
    for (guint i = 0; i < games; i++) {
        g_assert_false(rules->can_act(game, decision));
        rules->act(game, LAB_HALL_ANY_DOOR);
        g_assert_true(rules->can_act(game, decision));
        rules->act(game, decision);
        g_autofree char *status = rules->describe(game);
        wins += strstr(status, "won the car") != NULL;
        rules->act(game, LAB_HALL_AGAIN);
    }
    return wins;
}

static void test_strategies_are_scored_apart(void)
{
    g_autoptr(LabModel) model = lab_test_model("monty-hall", "");
    void *game = rules->begin(model, 1);
    const guint stayed = count_wins(game, LAB_HALL_STAY, 900),
                switched = count_wins(game, LAB_HALL_SWITCH, 1800);
    g_autofree char *score = rules->describe_score(game);
    lab_assert_near(stayed, 300, 5 * sqrt(200));
    lab_assert_near(switched, 1200, 5 * sqrt(400));
    lab_assert_contains(score, lab_text("Staying won %u of 900", stayed).text);
    lab_assert_contains(score, lab_text("Switching won %u of 1800", switched).text);
    rules->end(game);
}

/* A host who preferred one goat to the other would let a pupil do better than 1 in 3 by staying. */
static void test_the_host_gives_nothing_away(void)
{
    g_autoptr(LabModel) model = lab_test_model("monty-hall", "");
    void *game = rules->begin(model, 2);
    guint wins[2] = {0};
    for (guint i = 0; i < 3000; i++) {
        type(game, "2");
        g_autofree char *offer = rules->describe(game);
        type(game, "2");
        g_autofree char *result = rules->describe(game);
        wins[strstr(offer, "switch to door 3") != NULL] += strstr(result, "won the car") != NULL;
    }
    lab_assert_near(wins[0], 500, 5 * sqrt(417));
    lab_assert_near(wins[1], 500, 5 * sqrt(417));
    rules->end(game);
}

static void test_doors_are_typed(void)
{
    g_autoptr(LabModel) model = lab_test_model("monty-hall", "doors=120");
    void *game = rules->begin(model, 1);
    g_assert_false(rules->press(game, LAB_KEY_ENTER));
    assert_after(game, "012", "Door 12…");
    assert_after(game, "1", "There is no door 121.");
    assert_after(game, "11\b\b", "Pick a door");
    assert_after(game, "12\n", "Stay with door 12, or");
    g_assert_cmpint(rules->count_parts(game), ==, 2);
    assert_after(game, "12\n", "You stayed");
    assert_after(game, "13", "Stay with door 13, or");
    assert_after(game, "10\n", "Only two doors are still shut: 13 and");
    rules->end(game);
}

static void test_every_door_can_be_clicked(void)
{
    static const guint sizes[] = {3, 10, 11, 1000};
    const LabCanvas sheet = {.width = 360, .height = 280, .look.em = 14};
    for (guint i = 0; i < G_N_ELEMENTS(sizes); i++) {
        g_autoptr(LabModel) model =
            lab_test_model("monty-hall", lab_text("doors=%u", sizes[i]).text);
        void *game = rules->begin(model, 1);
        for (guint move = 0; move < 3; move++) {
            const guint parts = move == 0 ? sizes[i] : 3 - move;
            g_autoptr(GHashTable) hit = g_hash_table_new(NULL, NULL);
            for (int y = 0; y < sheet.height; y += 3)
                for (int x = 0; x < sheet.width; x += 3)
                    g_hash_table_add(hit, GINT_TO_POINTER(rules->part_at(game, &sheet, x, y)));
            g_hash_table_remove(hit, GINT_TO_POINTER(LAB_NO_PART));
            g_assert_cmpuint(g_hash_table_size(hit), ==, parts);
            rules->choose_part(game, (int)parts - 1);
        }
        assert_after(game, "", "Pick a door");
        rules->end(game);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/monty-hall/strategies-are-scored-apart", test_strategies_are_scored_apart);
    g_test_add_func("/monty-hall/the-host-gives-nothing-away", test_the_host_gives_nothing_away);
    g_test_add_func("/monty-hall/doors-are-typed", test_doors_are_typed);
    g_test_add_func("/monty-hall/every-door-can-be-clicked", test_every_door_can_be_clicked);
    return g_test_run();
}
