/* The rule. A ball falls until there is a peg below it, and then rolls off to an open side: one
 * where both the cell beside it and the cell under that are open. With two it is at a fork, where
 * chance decides. With none it is stuck. */
#pragma once

#include "board/board.h"
#include "core/flips.h"

typedef enum {
    LAB_SIDE_NONE,
    LAB_SIDE_LEFT,
    LAB_SIDE_RIGHT,
    LAB_SIDE_BOTH
} LabSides;

/* A place just above a peg. */
typedef struct {
    guint16 row, column;
    guint8 sides; /* the open ones */
} LabBounce;

/* All that can happen to a ball from one start. */
typedef struct {
    GArray *bounces;  /* every one that it can reach, from the top down */
    guint most_forks; /* on one path */
    int lowest_row, leftmost, rightmost;
    gboolean can_stick;

    /* The bins are the columns in which it can land, and those that keep their steps equal. */
    guint n_bins;
    int first_bin, bin_step;
    gboolean has_gaps;
} LabCourse;

void lab_course_explore(LabCourse *course, const LabBoard *board, int start);
void lab_course_clear(LabCourse *course);

static inline const LabBounce *lab_course_bounce(const LabCourse *course, guint index)
{
    return &g_array_index(course->bounces, LabBounce, index);
}

/* Getting stuck, where that can happen, is outcome 0. The bins follow. */
static inline guint lab_course_outcomes(const LabCourse *course)
{
    return (guint)course->can_stick + course->n_bins;
}

static inline int lab_course_column(const LabCourse *course, guint outcome)
{
    return course->first_bin + ((int)outcome - course->can_stick) * course->bin_step;
}

/* One ball, going again the way that it went. Its record has a bit for each fork, set for right. */
typedef struct {
    const LabBoard *board;
    const LabFlip *record;
    int row, column;
    guint forks; /* behind it */
} LabBall;

/* Down to the next peg, or with FALSE to the bottom row. */
gboolean lab_ball_fall(LabBall *ball);

/* Off the peg below: -1 to the left, 1 to the right, or 0 if it is stuck. */
int lab_ball_roll(LabBall *ball);
