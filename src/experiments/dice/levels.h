/* A die as the simulation and the exact law see it: its different values, counted in steps. */
#pragma once

#include "experiments/dice/notation.h"

typedef struct {
    guint16 height; /* steps above the lowest face */
    guint16 weight; /* of all faces with this value */
} LabLevel;

typedef struct {
    guint count;
    guint weight; /* of all levels */
    guint top;    /* the last height */
    LabLevel at[];
} LabLevels;

/* Rising. With `fair`, every listed face has the weight 1. */
LabLevels *lab_levels_new(const LabTerm *term, gint64 step, gboolean fair);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LabLevels, g_free)

/* Measures from the highest face down instead. */
void lab_levels_mirror(LabLevels *levels);

/* Every height from 0 to the top is there. */
static inline gboolean lab_levels_are_dense(const LabLevels *levels)
{
    return levels->count == levels->top + 1;
}
