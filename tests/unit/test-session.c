/* A tally built up by steps, animation and full speed, on a made-up clock. */
#include "support.h"

#include "core/session.h"

enum {
    SEED = 7,
    KEPT = 10
};
#define FRAME (1.0 / 64)

static LabSession *session_of(LabModel *model, double crowd)
{
    LabSession *session = lab_session_new(model, SEED, KEPT);
    lab_session_set_crowd(session, crowd);
    return session;
}

static LabSession *dice_session(double crowd)
{
    g_autoptr(LabModel) model = lab_test_model("dice", "");
    return session_of(model, crowd);
}

static guint64 landed(const LabSession *session)
{
    return lab_session_tally(session)->trials;
}

static void advance_for(LabSession *session, double *now, double seconds)
{
    for (const double end = *now + seconds; *now < end;)
        lab_session_advance(session, *now += FRAME);
}

static void finish(LabSession *session, double *now)
{
    while (lab_session_is_busy(session)) {
        advance_for(session, now, FRAME);
        g_thread_yield();
    }
}

/* The session holds just what one plain run of that many trials gives. */
static void assert_settled_at(const LabSession *session, guint64 trials)
{
    const LabModel *model = lab_session_model(session);
    const guint kept = (guint)MIN(trials, KEPT);
    g_autoptr(LabTally) tally = lab_test_count(model, SEED, trials);
    g_autoptr(LabRecords) records = lab_test_records(model, SEED, trials - kept, kept);
    g_assert_false(lab_session_is_busy(session));
    lab_assert_same_tally(lab_session_tally(session), tally);
    lab_assert_same_records(lab_session_records(session), records);
}

static void test_all_speeds_agree(LabModel *model)
{
    const guint trials = 25;
    g_autoptr(LabSession) stepped = session_of(model, 3);
    g_autoptr(LabSession) animated = session_of(model, 3);
    g_autoptr(LabSession) full_speed = session_of(model, 3);
    double now = 0;

    for (guint i = 0; i < trials; i++) {
        lab_session_step(stepped, now);
        advance_for(stepped, &now, 0.25);
    }
    finish(stepped, &now);
    lab_session_animate(animated, trials, 150, now);
    finish(animated, &now);
    lab_session_run(full_speed, trials);
    finish(full_speed, &now);

    assert_settled_at(stepped, trials);
    assert_settled_at(animated, trials);
    assert_settled_at(full_speed, trials);
}

static void test_speeds_mix(LabModel *model)
{
    g_autoptr(LabSession) session = session_of(model, 3);
    double now = 0;
    lab_session_step(session, now);
    lab_session_run(session, 2 * model->block_trials - 6);
    finish(session, &now);
    lab_session_animate(session, 9, 500, now);
    finish(session, &now);
    lab_session_step(session, now);
    finish(session, &now);
    assert_settled_at(session, 2 * model->block_trials + 5);
}

static void press_any_button(LabSession *session, GRand *random, double now)
{
    const double rate = pow(10, g_rand_double_range(random, 0, 3));
    switch (g_rand_int_range(random, 0, 7)) {
    case 0:
        lab_session_step(session, now);
        break;
    case 1:
        lab_session_play(session, rate, now);
        break;
    case 2:
        lab_session_animate(session, (guint64)g_rand_int_range(random, 0, 50), rate, now);
        break;
    case 3:
        lab_session_run(session, (guint64)g_rand_int_range(random, 0, 50000));
        break;
    case 4:
        lab_session_pause(session);
        break;
    case 5:
        lab_session_stop(session);
        break;
    default:
        lab_session_set_crowd(session, g_rand_int_range(random, 0, 20));
    }
}

/* What the stage relies on in each frame. */
static void assert_drawable(const LabSession *session, double now)
{
    LabRecords *records = lab_session_records(session);
    lab_assert_near(lab_session_progress(session), 0.5, 0.5);
    for (guint i = 0; i < records->len; i++) {
        const guint64 trial = ((LabRecord *)lab_records_at(records, i))->trial;
        g_assert_cmpuint(trial, ==, ((LabRecord *)lab_records_at(records, 0))->trial + i);
        g_assert_cmpuint(trial, <, lab_session_planned(session));
        lab_assert_near(lab_session_flight(session, trial, now), 0.5, 0.5);
    }
}

static void test_any_order_of_buttons(LabModel *model)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(SEED);
    g_autoptr(LabSession) session = session_of(model, 3);
    double now = 0;
    for (guint press = 0; press < 300; press++) {
        press_any_button(session, random, now);
        assert_drawable(session, now);
        advance_for(session, &now, FRAME * g_rand_int_range(random, 0, 10));
        assert_drawable(session, now);
    }
    lab_session_stop(session);
    g_assert_cmpuint(landed(session), >, 0);
    assert_settled_at(session, landed(session));
}

static void test_counts_only_on_landing(void)
{
    g_autoptr(LabSession) session = dice_session(0.5);
    lab_session_step(session, 100);
    lab_session_advance(session, 100.25);
    g_assert_true(lab_session_is_busy(session));
    g_assert_cmpuint(landed(session), ==, 0);
    g_assert_cmpuint(lab_session_records(session)->len, ==, 1);
    g_assert_cmpfloat(lab_session_flight(session, 0, 100), ==, 0);
    lab_assert_near(lab_session_flight(session, 0, 100.25), 0.5, 0.49);

    lab_session_advance(session, 102);
    g_assert_cmpfloat(lab_session_flight(session, 0, 102), ==, 1);
    assert_settled_at(session, 1);
}

static void test_no_crowd_lands_at_once(void)
{
    g_autoptr(LabSession) session = dice_session(0);
    lab_session_step(session, 5);
    assert_settled_at(session, 1);
}

static void test_play_keeps_its_rate(void)
{
    g_autoptr(LabSession) session = dice_session(4);
    double now = 0;
    lab_session_play(session, 200, now);
    advance_for(session, &now, 2);
    g_assert_cmpint(lab_session_mode(session), ==, LAB_SESSION_PLAYING);
    lab_assert_near((double)lab_session_planned(session), 400, 1);
    lab_assert_near((double)(lab_session_planned(session) - landed(session)), 4, 1);

    lab_session_play(session, 10, now);
    advance_for(session, &now, 2);
    lab_assert_near((double)lab_session_planned(session), 420, 2);
}

static void test_stall_is_not_made_up_for(void)
{
    g_autoptr(LabSession) session = dice_session(0);
    lab_session_play(session, 100, 0);
    lab_session_advance(session, 3600);
    g_assert_cmpuint(landed(session), >, 0);
    g_assert_cmpuint(landed(session), <, 100);
}

static void test_pause_and_stop(void)
{
    g_autoptr(LabSession) paused = dice_session(5);
    g_autoptr(LabSession) stopped = dice_session(5);
    double now = 0, other_now = 0;
    lab_session_play(paused, 10, now);
    lab_session_play(stopped, 10, now);
    advance_for(paused, &now, 1.05);
    advance_for(stopped, &other_now, 1.05);

    lab_session_stop(stopped);
    assert_settled_at(stopped, 11);

    lab_session_pause(paused);
    g_assert_cmpint(lab_session_mode(paused), ==, LAB_SESSION_IDLE);
    g_assert_cmpuint(landed(paused), <, 11);
    finish(paused, &now);
    assert_settled_at(paused, 11);
}

static void test_progress_is_of_the_current_run(void)
{
    g_autoptr(LabSession) session = dice_session(0);
    double now = 0;
    lab_session_run(session, 1000);
    finish(session, &now);
    lab_session_animate(session, 100, 50, now);
    g_assert_cmpint(lab_session_mode(session), ==, LAB_SESSION_RUNNING);
    g_assert_cmpuint(lab_session_planned(session), ==, 1100);
    g_assert_cmpfloat(lab_session_progress(session), ==, 0);
    advance_for(session, &now, 1);
    lab_assert_near(lab_session_progress(session), 0.5, 0.02);
    finish(session, &now);
    g_assert_cmpfloat(lab_session_progress(session), ==, 1);
}

static void test_pause_tells_what_is_left(void)
{
    g_autoptr(LabSession) session = dice_session(0);
    double now = 0;
    lab_session_animate(session, 100, 50, now);
    advance_for(session, &now, 1);
    const guint64 left = lab_session_pause(session);
    g_assert_cmpuint(left, >, 0);
    g_assert_cmpuint(landed(session) + left, ==, 100);
    lab_session_play(session, 50, now);
    g_assert_cmpuint(lab_session_pause(session), ==, 0);
}

static void test_stop_at_full_speed(LabModel *model)
{
    g_autoptr(LabSession) session = session_of(model, 0);
    double now = 0;
    lab_session_run(session, LAB_MOST_TRIALS);
    while (landed(session) == 0)
        advance_for(session, &now, FRAME);
    lab_session_stop(session);
    const guint64 trials = landed(session);
    assert_settled_at(session, trials);
    lab_session_step(session, now);
    assert_settled_at(session, trials + 1);

    /* Left running: freeing the session must stop its workers. */
    lab_session_run(session, LAB_MOST_TRIALS);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    lab_test_add_for_all_settings("/session/all-speeds-agree", test_all_speeds_agree);
    lab_test_add_for_all_settings("/session/speeds-mix", test_speeds_mix);
    lab_test_add_for_defaults("/session/any-order-of-buttons", test_any_order_of_buttons);
    lab_test_add_for_defaults("/session/stop-at-full-speed", test_stop_at_full_speed);
    g_test_add_func("/session/counts-only-on-landing", test_counts_only_on_landing);
    g_test_add_func("/session/no-crowd-lands-at-once", test_no_crowd_lands_at_once);
    g_test_add_func("/session/play-keeps-its-rate", test_play_keeps_its_rate);
    g_test_add_func("/session/stall-is-not-made-up-for", test_stall_is_not_made_up_for);
    g_test_add_func("/session/pause-and-stop", test_pause_and_stop);
    g_test_add_func("/session/progress", test_progress_is_of_the_current_run);
    g_test_add_func("/session/pause-tells-what-is-left", test_pause_tells_what_is_left);
    return g_test_run();
}
