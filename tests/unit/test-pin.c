/* The PIN played by hand. Its simulation is tested with every other experiment. */
#include "support.h"

#include "experiments/pin/game.h"

static void assert_after(void *game, const char *keys, const char *said)
{
    for (const char *key = keys; *key; key++)
        lab_pin_game.press(game, *key);
    g_autofree char *status = lab_pin_game.describe(game);
    lab_assert_contains(status, said);
}

static void assert_score(const void *game, const char *expected)
{
    g_autofree char *score = lab_pin_game.describe_score(game);
    lab_assert_contains(score, expected);
}

/* Tries 0, 1, 2 and so on, and returns the digit that opened the card. */
static guint open_card(void *game)
{
    for (guint digit = 0; digit < 10; digit++) {
        lab_pin_game.press(game, (char)('0' + digit));
        lab_pin_game.press(game, LAB_KEY_ENTER);
        g_autofree char *status = lab_pin_game.describe(game);
        if (g_str_has_prefix(status, lab_text("Yes, it is 12%u4!", digit).text))
            return digit;
    }
    g_error("no digit opened the card");
}

static void test_every_card_has_one_pin_and_all_are_equally_likely(void)
{
    g_autoptr(LabModel) model = lab_test_model("pin", "pattern=12?4;guesses=10");
    void *game = lab_pin_game.begin(model, 1);
    guint counts[10] = {0};
    for (guint card = 0; card < 2000; card++)
        counts[open_card(game)]++;
    for (guint digit = 0; digit < 10; digit++)
        lab_assert_near(counts[digit], 200, 5 * sqrt(180));
    assert_score(game, "2000 of 2000");
    lab_pin_game.end(game);
}

static void test_only_new_whole_guesses_count(void)
{
    g_autoptr(LabModel) model = lab_test_model("pin", "pattern=?5?????;guesses=2");
    void *game = lab_pin_game.begin(model, 1);
    assert_after(game, "\b123\n", "Type a digit for each ?");
    assert_after(game, "\b\b000009\n", "It is not 1500000. You have 1 guess left.");
    assert_after(game, "100000\n", "You have tried 1500000 already.");
    assert_score(game, "0 of 0");
    assert_after(game, "200000\n", "The PIN was ");
    assert_after(game, "\n", "Type the forgotten digits.");
    assert_after(game, "100000\n", "You have 1 guess left.");
    assert_score(game, "0 of 1");
    lab_pin_game.end(game);
}

static void test_the_whole_pin_may_be_typed(void)
{
    g_autoptr(LabModel) model = lab_test_model("pin", "pattern=6?????;guesses=3");
    void *game = lab_pin_game.begin(model, 1);
    assert_after(game, "612345\n", "It is not 612345.");
    assert_after(game, "12345\n", "You have tried 612345 already.");
    assert_after(game, "712345", "Every ? has its digit.");
    lab_pin_game.end(game);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/pin/every-card-has-one-pin",
                    test_every_card_has_one_pin_and_all_are_equally_likely);
    g_test_add_func("/pin/only-new-whole-guesses-count", test_only_new_whole_guesses_count);
    g_test_add_func("/pin/the-whole-pin-may-be-typed", test_the_whole_pin_may_be_typed);
    return g_test_run();
}
