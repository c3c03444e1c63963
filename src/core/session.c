#include "core/session.h"

#include "core/cursor.h"
#include "core/runner.h"

#include <math.h>

#define USUAL_FLIGHT 0.9
/* After a stall the trials that were missed are not all launched at once. */
#define LONGEST_CATCH_UP 0.1
/* Replaying the latest trials of a full-speed run costs time, and faster changes are only flicker.
 */
#define REPLAY_INTERVAL 0.2

typedef struct {
    double launched, lands;
} Flight;

struct LabSession {
    LabModel *model;
    guint kept;
    double crowd;
    double longest_flight;
    double traffic;

    LabTally *tally;
    LabHistory *history;
    LabRecords *records;
    GArray *flights;  /* one for each of the last records */
    LabCursor cursor; /* the next trial to launch */

    LabSessionMode mode;
    guint64 start, end; /* of the current run, in trials */
    double rate;
    double next_launch;
    LabRunner *runner;
    double replayed;
};

LabSession *lab_session_new(LabModel *model, guint32 seed, guint kept)
{
    LabSession *session = g_new0(LabSession, 1);
    session->model = lab_model_ref(model);
    session->kept = kept;
    session->longest_flight = USUAL_FLIGHT;
    session->tally = lab_tally_new(model->n_outcomes);
    session->history = lab_history_new();
    session->records = lab_records_new(model->record_size);
    session->flights = g_array_new(FALSE, FALSE, sizeof(Flight));
    lab_cursor_seek(&session->cursor, model, seed, 0);
    return session;
}

void lab_session_free(LabSession *session)
{
    if (session->runner)
        g_free(lab_runner_finish(session->runner));
    g_ptr_array_unref(session->history);
    g_array_unref(session->flights);
    g_array_unref(session->records);
    g_free(session->tally);
    lab_model_unref(session->model);
    g_free(session);
}

void lab_session_set_longest_flight(LabSession *session, double seconds)
{
    session->longest_flight = seconds;
}

void lab_session_set_crowd(LabSession *session, double crowd)
{
    session->crowd = crowd;
}

static void land_until(LabSession *session, double now)
{
    const guint first = session->records->len - session->flights->len;
    guint landed = 0;
    while (landed < session->flights->len &&
           g_array_index(session->flights, Flight, landed).lands <= now) {
        const LabRecord *record = lab_records_at(session->records, first + landed++);
        session->tally->counts[record->outcome]++;
        if (++session->tally->trials == lab_history_next(session->tally->n_outcomes, record->trial))
            g_ptr_array_add(session->history, lab_tally_copy(session->tally));
    }
    if (landed > 0)
        g_array_remove_range(session->flights, 0, landed);
    if (first + landed > session->kept)
        g_array_remove_range(session->records, 0, first + landed - session->kept);
}

static void launch(LabSession *session, guint64 count, double first_time, double interval)
{
    /* Trials land in order, so a slow one must not hold up those that follow it. */
    if (session->crowd < 1)
        land_until(session, INFINITY);
    const double duration = fmin(session->longest_flight, session->crowd * interval);
    session->traffic = duration / interval;
    lab_cursor_run(&session->cursor, session->model, count, NULL, session->records);
    for (guint64 i = 0; i < count; i++) {
        const double time = first_time + (double)i * interval;
        const Flight flight = {time, time + duration};
        g_array_append_val(session->flights, flight);
    }
}

static void launch_until(LabSession *session, double now)
{
    session->next_launch = fmax(session->next_launch, now - LONGEST_CATCH_UP);
    if (session->next_launch > now)
        return;
    const guint64 due = 1 + (guint64)((now - session->next_launch) * session->rate);
    launch(session, MIN(due, session->end - session->cursor.trial), session->next_launch,
           1 / session->rate);
    session->next_launch += (double)due / session->rate;
}

/* Workers keep no records. The seed gives the latest ones back, and the cursor with them. */
static void replay_latest(LabSession *session)
{
    const guint64 count = MIN(session->tally->trials, session->kept);
    g_array_set_size(session->records, 0);
    lab_cursor_seek(&session->cursor, session->model, session->cursor.seed,
                    session->tally->trials - count);
    lab_cursor_run(&session->cursor, session->model, count, NULL, session->records);
}

void lab_session_skip_to(LabSession *session, const LabTally *tally)
{
    g_assert(session->cursor.trial == 0);
    lab_tally_add(session->tally, tally);
    replay_latest(session);
}

guint64 lab_session_pause(LabSession *session)
{
    if (session->runner) {
        g_free(session->tally);
        session->tally = lab_runner_finish(g_steal_pointer(&session->runner));
        replay_latest(session);
    }
    const gboolean running = session->mode == LAB_SESSION_RUNNING;
    session->mode = LAB_SESSION_IDLE;
    return running ? session->end - session->cursor.trial : 0;
}

void lab_session_stop(LabSession *session)
{
    lab_session_pause(session);
    land_until(session, INFINITY);
}

static void begin(LabSession *session, LabSessionMode mode, guint64 count)
{
    lab_session_pause(session);
    session->mode = mode;
    session->start = session->cursor.trial;
    session->end = session->start + MIN(count, LAB_MOST_TRIALS - session->start);
}

void lab_session_step(LabSession *session, double now)
{
    begin(session, LAB_SESSION_IDLE, 1);
    launch(session, session->end - session->start, now, 2 * session->longest_flight);
    land_until(session, now);
}

void lab_session_play(LabSession *session, double rate, double now)
{
    const gboolean playing = session->mode == LAB_SESSION_PLAYING;
    session->next_launch = playing ? fmin(session->next_launch, now + 1 / rate) : now;
    session->rate = rate;
    begin(session, LAB_SESSION_PLAYING, LAB_MOST_TRIALS);
}

void lab_session_animate(LabSession *session, guint64 count, double rate, double now)
{
    session->next_launch = now;
    session->rate = rate;
    begin(session, LAB_SESSION_RUNNING, count);
}

void lab_session_run(LabSession *session, guint64 count)
{
    lab_session_stop(session);
    begin(session, LAB_SESSION_RUNNING, count);
    session->runner = lab_runner_start(session->model, session->cursor.seed, session->tally,
                                       session->end - session->start, 0, session->history);
}

static void follow_runner(LabSession *session, double now)
{
    if (lab_runner_wait(session->runner, 0)) {
        lab_session_pause(session);
        return;
    }
    g_free(session->tally);
    session->tally = lab_runner_snapshot(session->runner);
    if (now - session->replayed >= REPLAY_INTERVAL) {
        replay_latest(session);
        session->replayed = now;
    }
}

void lab_session_advance(LabSession *session, double now)
{
    if (session->runner) {
        follow_runner(session, now);
        return;
    }
    if (session->mode != LAB_SESSION_IDLE)
        launch_until(session, now);
    land_until(session, now);
    if (session->tally->trials == session->end)
        session->mode = LAB_SESSION_IDLE;
}

gboolean lab_session_is_busy(const LabSession *session)
{
    return session->mode != LAB_SESSION_IDLE || session->flights->len > 0;
}

LabSessionMode lab_session_mode(const LabSession *session)
{
    return session->mode;
}

LabModel *lab_session_model(const LabSession *session)
{
    return session->model;
}

guint32 lab_session_seed(const LabSession *session)
{
    return session->cursor.seed;
}

const LabTally *lab_session_tally(const LabSession *session)
{
    return session->tally;
}

LabHistory *lab_session_history(const LabSession *session)
{
    return session->history;
}

double lab_session_progress(const LabSession *session)
{
    if (session->tally->trials <= session->start)
        return 0;
    return (double)(session->tally->trials - session->start) /
           (double)(session->end - session->start);
}

guint64 lab_session_planned(const LabSession *session)
{
    return session->mode == LAB_SESSION_RUNNING && !session->runner ? session->end
                                                                    : session->cursor.trial;
}

LabRecords *lab_session_records(const LabSession *session)
{
    return session->records;
}

double lab_session_traffic(const LabSession *session)
{
    return fmax(1, session->traffic);
}

double lab_session_flight(const LabSession *session, guint64 trial, double now)
{
    if (trial < session->tally->trials)
        return 1;
    const Flight *flight = &g_array_index(session->flights, Flight, trial - session->tally->trials);
    if (now >= flight->lands)
        return 1;
    return now <= flight->launched ? 0
                                   : (now - flight->launched) / (flight->lands - flight->launched);
}
