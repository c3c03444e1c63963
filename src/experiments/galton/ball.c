#include "experiments/galton/ball.h"

enum {
    UNREACHED = -1
};

static gboolean is_open(const LabBoard *board, int row, int column)
{
    return lab_board_contains(board, row, column) && !lab_board_is_peg(board, row, column) &&
           !lab_board_is_peg(board, row + 1, column);
}

static LabSides open_sides(const LabBoard *board, int row, int column)
{
    return (is_open(board, row, column - 1) ? LAB_SIDE_LEFT : 0) |
           (is_open(board, row, column + 1) ? LAB_SIDE_RIGHT : 0);
}

/* `forks` has, for each column, the most forks behind a ball that is now in it. A ball only ever
 * rolls into a column with no peg below, so one array serves for this row and the next. */
static void bounce_off(LabCourse *course, const LabBoard *board, int row, int column, int *forks)
{
    const LabBounce bounce = {(guint16)row, (guint16)column,
                              (guint8)open_sides(board, row, column)};
    const int behind = forks[column] + (bounce.sides == LAB_SIDE_BOTH);

    g_array_append_val(course->bounces, bounce);
    forks[column] = UNREACHED;
    if (bounce.sides & LAB_SIDE_LEFT) {
        forks[column - 1] = MAX(forks[column - 1], behind);
        course->leftmost = MIN(course->leftmost, column - 1);
    }
    if (bounce.sides & LAB_SIDE_RIGHT) {
        forks[column + 1] = MAX(forks[column + 1], behind);
        course->rightmost = MAX(course->rightmost, column + 1);
    }
    course->can_stick |= bounce.sides == LAB_SIDE_NONE;
    course->most_forks = MAX(course->most_forks, (guint)behind);
    course->lowest_row = row;
}

static void find_bins(LabCourse *course, const int *forks)
{
    guint reached = 0;
    int last = 0;

    for (int column = course->leftmost; column <= course->rightmost; column++) {
        if (forks[column] == UNREACHED)
            continue;
        if (reached++ == 0)
            course->first_bin = column;
        course->bin_step =
            (int)lab_common_factor((guint)course->bin_step, (guint)(column - course->first_bin));
        last = column;
    }
    course->bin_step = MAX(course->bin_step, 1);
    course->n_bins = reached == 0 ? 0 : (guint)((last - course->first_bin) / course->bin_step + 1);
    course->has_gaps = reached < course->n_bins;
}

void lab_course_explore(LabCourse *course, const LabBoard *board, int start)
{
    g_autofree int *forks = g_new0(int, (gsize)board->columns);

    *course = (LabCourse){.bounces = g_array_new(FALSE, FALSE, sizeof(LabBounce)),
                          .leftmost = start,
                          .rightmost = start};
    for (int column = 0; column < board->columns; column++)
        forks[column] = column == start ? 0 : UNREACHED;
    for (int row = 0; row < board->rows - 1; row++) {
        const guint8 *below = &board->cells[(ptrdiff_t)(row + 1) * board->columns];
        for (int column = course->leftmost; column <= course->rightmost; column++)
            if (below[column] && forks[column] != UNREACHED)
                bounce_off(course, board, row, column, forks);
    }
    find_bins(course, forks);
    if (course->n_bins > 0)
        course->lowest_row = board->rows - 1;
}

void lab_course_clear(LabCourse *course)
{
    g_clear_pointer(&course->bounces, g_array_unref);
}

gboolean lab_ball_fall(LabBall *ball)
{
    while (ball->row < ball->board->rows - 1 &&
           !lab_board_is_peg(ball->board, ball->row + 1, ball->column))
        ball->row++;
    return ball->row < ball->board->rows - 1;
}

int lab_ball_roll(LabBall *ball)
{
    const LabSides sides = open_sides(ball->board, ball->row, ball->column);

    if (sides == LAB_SIDE_NONE)
        return 0;

    const gboolean right = sides == LAB_SIDE_BOTH ? lab_flip_is_heads(ball->record, ball->forks++)
                                                  : sides == LAB_SIDE_RIGHT;
    ball->row++;
    ball->column += right ? 1 : -1;
    return right ? 1 : -1;
}
