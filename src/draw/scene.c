#include "draw/scene.h"

double lab_scatter(const LabSet *set, guint64 trial, guint purpose)
{
    /* The second half of the key keeps these apart from the streams of the trials. */
    guint64 words[4];
    lab_philox((const guint64[]){trial, purpose, 0, 0}, (const guint64[]){set->seed, 1}, words);
    return (double)(words[0] >> 11) * 0x1p-53;
}

LabArrangement lab_arrangement_scrolled(guint columns, guint rows, guint64 launched)
{
    const guint64 rows_used = (launched + columns - 1) / columns;

    return (LabArrangement){rows_used > rows ? (rows_used - rows) * columns : 0, columns, rows};
}
