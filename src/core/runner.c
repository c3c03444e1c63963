#include "core/runner.h"

#include "core/cursor.h"
#include "core/workers.h"

#include <pthread.h>
#include <time.h>

/* Blocks by which workers may run ahead of one that the system has put to sleep. */
enum {
    SPARE_SLOTS = 32
};

typedef struct {
    LabTally *tally;
    LabHistory *checkpoints; /* counted from the start of the block */
    gboolean complete;
} Slot;

struct LabRunner {
    LabModel *model;
    guint32 seed;
    guint64 start, end; /* trials */
    guint64 end_block;
    GPtrArray *workers;
    guint n_slots;
    LabHistory *history; /* the caller's; may be NULL */

    /* Not GMutex, which ThreadSanitizer cannot see. */
    pthread_mutex_t lock;
    pthread_cond_t slot_freed;
    pthread_cond_t completed;
    Slot *slots; /* block b is counted in slot b % n_slots */
    guint64 next_to_take;
    guint64 next_to_commit;
    gboolean stopping;
    LabTally *tally;
    LabHistory *checkpoints; /* committed, but not yet handed over */
};

static void count_block(const LabRunner *runner, guint64 block, LabTally *tally,
                        LabHistory *checkpoints)
{
    const guint64 size = runner->model->block_trials;
    const guint64 from = MAX(block * size, runner->start);
    const guint64 to = MIN((block + 1) * size, runner->end);
    LabCursor cursor;
    lab_tally_clear(tally);
    lab_cursor_seek(&cursor, runner->model, runner->seed, from);
    for (guint64 next;
         runner->history && (next = lab_history_next(tally->n_outcomes, cursor.trial)) <= to;) {
        lab_cursor_run(&cursor, runner->model, next - cursor.trial, tally, NULL);
        g_ptr_array_add(checkpoints, lab_tally_copy(tally));
    }
    lab_cursor_run(&cursor, runner->model, to - cursor.trial, tally, NULL);
}

static void move_checkpoints(LabHistory *to, LabHistory *from)
{
    for (guint i = 0; i < from->len; i++)
        g_ptr_array_add(to, g_steal_pointer(&from->pdata[i]));
    g_ptr_array_set_size(from, 0);
}

static void commit_in_order(LabRunner *runner)
{
    for (Slot *slot; (slot = &runner->slots[runner->next_to_commit % runner->n_slots])->complete;) {
        for (guint i = 0; i < slot->checkpoints->len; i++)
            lab_tally_add(slot->checkpoints->pdata[i], runner->tally);
        move_checkpoints(runner->checkpoints, slot->checkpoints);
        lab_tally_add(runner->tally, slot->tally);
        slot->complete = FALSE;
        runner->next_to_commit++;
        pthread_cond_broadcast(&runner->slot_freed);
    }
    if (runner->tally->trials == runner->end)
        pthread_cond_broadcast(&runner->completed);
}

static gpointer work(gpointer data)
{
    LabRunner *runner = data;
    /* Each worker counts in memory of its own, so that no two write to one cache line. */
    g_autoptr(LabTally) own = lab_tally_new(runner->model->n_outcomes);

    pthread_mutex_lock(&runner->lock);
    while (!runner->stopping && runner->next_to_take < runner->end_block) {
        if (runner->next_to_take - runner->next_to_commit == runner->n_slots) {
            pthread_cond_wait(&runner->slot_freed, &runner->lock);
            continue;
        }
        const guint64 block = runner->next_to_take++;
        Slot *slot = &runner->slots[block % runner->n_slots];
        pthread_mutex_unlock(&runner->lock);

        count_block(runner, block, own, slot->checkpoints);
        g_free(slot->tally);
        slot->tally = lab_tally_copy(own);

        pthread_mutex_lock(&runner->lock);
        slot->complete = TRUE;
        commit_in_order(runner);
    }
    pthread_mutex_unlock(&runner->lock);
    return NULL;
}

LabRunner *lab_runner_start(LabModel *model, guint32 seed, const LabTally *so_far, guint64 count,
                            guint threads, LabHistory *history)
{
    LabRunner *runner = g_new0(LabRunner, 1);
    runner->history = history;
    runner->checkpoints = lab_history_new();
    runner->model = lab_model_ref(model);
    runner->seed = seed;
    runner->start = so_far->trials;
    runner->end = so_far->trials + count;
    runner->tally = lab_tally_copy(so_far);
    runner->next_to_take = runner->next_to_commit = runner->start / model->block_trials;
    runner->end_block =
        count > 0 ? (runner->end - 1) / model->block_trials + 1 : runner->next_to_take;

    const guint n_workers = lab_workers_count(threads, runner->end_block - runner->next_to_take);
    runner->n_slots = 2 * n_workers + SPARE_SLOTS;
    runner->slots = g_new0(Slot, runner->n_slots);
    for (guint i = 0; i < runner->n_slots; i++)
        runner->slots[i].checkpoints = lab_history_new();

    pthread_condattr_t steady;
    pthread_condattr_init(&steady);
    pthread_condattr_setclock(&steady, CLOCK_MONOTONIC);
    pthread_mutex_init(&runner->lock, NULL);
    pthread_cond_init(&runner->slot_freed, NULL);
    pthread_cond_init(&runner->completed, &steady);
    pthread_condattr_destroy(&steady);

    runner->workers = lab_workers_start(n_workers, work, runner);
    return runner;
}

gboolean lab_runner_wait(LabRunner *runner, gint64 microseconds)
{
    const gint64 until = g_get_monotonic_time() + microseconds;
    const struct timespec deadline = {until / G_USEC_PER_SEC, until % G_USEC_PER_SEC * 1000};

    pthread_mutex_lock(&runner->lock);
    if (runner->tally->trials < runner->end && microseconds > 0)
        pthread_cond_timedwait(&runner->completed, &runner->lock, &deadline);
    const gboolean complete = runner->tally->trials == runner->end;
    pthread_mutex_unlock(&runner->lock);
    return complete;
}

LabTally *lab_runner_snapshot(LabRunner *runner)
{
    pthread_mutex_lock(&runner->lock);
    LabTally *tally = lab_tally_copy(runner->tally);
    move_checkpoints(runner->history, runner->checkpoints);
    pthread_mutex_unlock(&runner->lock);
    return tally;
}

LabTally *lab_runner_finish(LabRunner *runner)
{
    pthread_mutex_lock(&runner->lock);
    runner->stopping = TRUE;
    pthread_cond_broadcast(&runner->slot_freed);
    pthread_mutex_unlock(&runner->lock);
    lab_workers_join(runner->workers);

    LabTally *tally = runner->tally;
    move_checkpoints(runner->history, runner->checkpoints);
    g_ptr_array_unref(runner->checkpoints);
    for (guint i = 0; i < runner->n_slots; i++) {
        g_free(runner->slots[i].tally);
        g_ptr_array_unref(runner->slots[i].checkpoints);
    }
    g_free(runner->slots);

    pthread_cond_destroy(&runner->completed);
    pthread_cond_destroy(&runner->slot_freed);
    pthread_mutex_destroy(&runner->lock);
    lab_model_unref(runner->model);
    g_free(runner);
    return tally;
}
