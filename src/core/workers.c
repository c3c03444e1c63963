#include "core/workers.h"

#include <sys/resource.h>

/* Not the most, or on a busy machine Stop would wait long for a worker to finish its block. */
enum {
    NICENESS = 10
};

static gboolean giving_way;

typedef struct {
    GThreadFunc work;
    gpointer data;
} Job;

void lab_workers_give_way(void)
{
    giving_way = TRUE;
}

static gpointer run(gpointer data)
{
    g_autofree Job *job = data;

    /* On Linux this holds for the calling thread alone. */
    if (giving_way)
        setpriority(PRIO_PROCESS, 0, getpriority(PRIO_PROCESS, 0) + NICENESS);
    return job->work(job->data);
}

GPtrArray *lab_workers_start(guint count, GThreadFunc work, gpointer data)
{
    GPtrArray *workers = g_ptr_array_new();

    for (guint i = 0; i < count; i++)
        g_ptr_array_add(workers,
                        g_thread_new("trials", run, g_memdup2(&(Job){work, data}, sizeof(Job))));
    return workers;
}

void lab_workers_join(GPtrArray *workers)
{
    for (guint i = 0; i < workers->len; i++)
        g_thread_join(workers->pdata[i]);
    g_ptr_array_unref(workers);
}
