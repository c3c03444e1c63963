#include "experiments/galton/flow.h"

static double share_of(LabSides side, const LabBounce *bounce, double right)
{
    if (bounce->sides == LAB_SIDE_BOTH)
        return side == LAB_SIDE_RIGHT ? right : 1 - right;
    return bounce->sides == side;
}

/* Works upwards, to leave in `prospects` each column's chance of ending in the event. Returns what
 * each bounce replaced there, so that the way down can put it back. */
static double *look_ahead(const LabGalton *galton, LabEvent event, double *prospects)
{
    const LabCourse *course = &galton->course;
    const double right = lab_ratio_to_double(galton->right);
    double *replaced = g_new(double, course->bounces->len + 1);

    for (guint i = galton->model.n_apart; i < galton->model.n_outcomes; i++)
        prospects[lab_course_column(course, i)] = lab_event_holds(event, i);
    for (guint i = course->bounces->len; i-- > 0;) {
        const LabBounce *bounce = lab_course_bounce(course, i);
        double *here = &prospects[bounce->column];

        replaced[i] = *here;
        *here = bounce->sides == LAB_SIDE_NONE
                    ? lab_event_holds(event, 0)
                    : share_of(LAB_SIDE_LEFT, bounce, right) * here[-1] +
                          share_of(LAB_SIDE_RIGHT, bounce, right) * here[1];
    }
    return replaced;
}

void lab_galton_flow(const LabGalton *galton, LabEvent event, int rows, LabFlowRow take_row,
                     gpointer data)
{
    const LabCourse *course = &galton->course;
    const double right = lab_ratio_to_double(galton->right);

    /* Three rows of numbers, each with a spare one beyond either wall. */
    const gsize width = (gsize)galton->board->columns + 2;
    g_autofree double *store = g_new0(double, 3 * width);
    double *weights = store + 1, *prospects = weights + width, *chances = prospects + width;
    g_autofree double *replaced = look_ahead(
        galton, event.chosen ? event : (LabEvent){TRUE, 0, galton->model.n_outcomes}, prospects);
    const double in_event = prospects[galton->start];

    weights[galton->start] = 1;
    for (guint row = 0, next = 0; row < (guint)rows; row++) {
        for (int column = course->leftmost; in_event > 0 && column <= course->rightmost; column++)
            chances[column] = weights[column] * prospects[column] / in_event;
        take_row((int)row, chances, data);
        for (; next < course->bounces->len && lab_course_bounce(course, next)->row == row; next++) {
            const LabBounce *bounce = lab_course_bounce(course, next);
            double *here = &weights[bounce->column];

            here[-1] += share_of(LAB_SIDE_LEFT, bounce, right) * *here;
            here[1] += share_of(LAB_SIDE_RIGHT, bounce, right) * *here;
            *here = 0;
            prospects[bounce->column] = replaced[next];
        }
    }
}
