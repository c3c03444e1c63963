/* The threads that do trials. */
#pragma once

#include <glib.h>

/* From now on workers give way to other threads, so that a window stays smooth beside them. */
void lab_workers_give_way(void);

GPtrArray *lab_workers_start(guint count, GThreadFunc work, gpointer data);

/* Waits for them to end, and frees the list. */
void lab_workers_join(GPtrArray *workers);

/* As many as are wanted, or for 0 one for every core, but no more than `most`. */
static inline guint lab_workers_count(guint wanted, guint64 most)
{
    return (guint)MIN(wanted > 0 ? wanted : g_get_num_processors(), most);
}
