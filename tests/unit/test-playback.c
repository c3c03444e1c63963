#include "board/playback.h"
#include "support.h"

static void test_forward_and_back(void)
{
    LabPlayback playback = {0};
    lab_playback_head_for(&playback, 6, 2, 100);
    lab_assert_near(lab_playback_moment(&playback, 101.25), 2.5, 0);
    g_assert_cmpuint(lab_playback_move(&playback, 101.25), ==, 3);
    g_assert_false(lab_playback_has_arrived(&playback, 101.25));

    lab_playback_head_for(&playback, 1, 1, 101.25);
    lab_assert_near(lab_playback_moment(&playback, 102.25), 1.5, 0);
    g_assert_cmpuint(lab_playback_move(&playback, 102.25), ==, 1);
    lab_assert_near(lab_playback_moment(&playback, 999), 1, 0);
    g_assert_true(lab_playback_has_arrived(&playback, 999));
}

static void test_jump(void)
{
    LabPlayback playback = {0};
    lab_playback_head_for(&playback, 4000, INFINITY, 5);
    /* A frame's time may lie a little before the present. */
    lab_assert_near(lab_playback_moment(&playback, 4.99), 4000, 0);
    g_assert_true(lab_playback_has_arrived(&playback, 5));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/playback/forward-and-back", test_forward_and_back);
    g_test_add_func("/playback/jump", test_jump);
    return g_test_run();
}
