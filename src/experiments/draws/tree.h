/* All the ways in which a few draws can go, with the chance on each branch. */
#pragma once

#include "core/event.h"
#include "experiments/draws/draws.h"

enum {
    LAB_TREE_DEPTH = 3,
    LAB_TREE_PATHS = 12
};

typedef struct {
    const LabKind *kind; /* NULL for all that are not the target */
    guint ways, all_ways;
} LabBranch;

/* The fractions are not cancelled, so that they can be added at a glance. */
typedef struct {
    LabBranch branches[LAB_TREE_DEPTH];
    guint64 ways, all_ways;
    guint outcome;
} LabPath;

/* Paths that cannot occur are left out, and those that begin alike are neighbours. */
typedef struct {
    guint n_paths; /* 0 if there would be too many */
    LabPath paths[LAB_TREE_PATHS];
} LabTree;

/* Each kind has its own branches if there is room. If not, all but the target go together. */
LabTree lab_tree_grow(const LabDraws *draws);
