/* What happened in single trials, for the scenes and for listing them. */
#pragma once

#include <glib.h>

/* An experiment's own record begins with this. */
typedef struct {
    guint64 trial; /* counted from 0 */
    guint outcome; /* an index into the model's outcomes */
} LabRecord;

/* A list of one model's records. */
typedef GArray LabRecords;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LabRecords, g_array_unref)

static inline LabRecords *lab_records_new(gsize record_size)
{
    const gsize alignment = _Alignof(LabRecord);
    return g_array_new(FALSE, TRUE, (guint)((record_size + alignment - 1) / alignment * alignment));
}

static inline void *lab_records_at(LabRecords *records, guint index)
{
    return records->data + (gsize)index * g_array_get_element_size(records);
}

/* Adds `count` zeroed records and returns the index of the first. */
static inline guint lab_records_grow(LabRecords *records, guint count)
{
    const guint first = records->len;
    g_array_set_size(records, first + count);
    return first;
}
