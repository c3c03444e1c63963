#include "experiments/galton/flight.h"

#include <math.h>

#define HOP 0.3        /* cells */
#define ROLL_DEPTH 1.5 /* a ball has changed columns by the time it is this many cells lower */
#define LAST_FALL 0.12 /* the least share of the time that the fall into a bin takes */
enum {
    TRAIL_POINTS = 400
};

static void touch(LabFlight *flight, double x, double y)
{
    const LabTouch *last = &flight->touches[flight->n_touches - 1];
    const double fall = fmax(0, y - last->at.y) / flight->frame->cell_height;

    flight->touches[flight->n_touches++] =
        (LabTouch){{x, y}, last->time + sqrt(HOP) + sqrt(fall + HOP)};
}

void lab_flight_trace(LabFlight *flight, const LabFrame *frame, const LabRecord *record,
                      double pile)
{
    const double above_peg = fmin(frame->cell_height, frame->peg + frame->ball);
    LabBall ball = lab_galton_ball(frame->galton, record);
    gboolean stuck = FALSE;

    flight->frame = frame;
    flight->touches[0] =
        (LabTouch){{lab_frame_x(frame, ball.column), frame->field.y - frame->ball}, 0};
    flight->n_touches = 1;
    while (!stuck && lab_ball_fall(&ball)) {
        touch(flight, lab_frame_x(frame, ball.column),
              lab_frame_y(frame, ball.row + 1) - above_peg);
        stuck = lab_ball_roll(&ball) == 0;
    }
    if (!stuck)
        touch(flight, lab_frame_x(frame, ball.column), pile - frame->ball);

    LabTouch *last = &flight->touches[flight->n_touches - 1];
    if (!stuck)
        last->time = fmax(last->time, last[-1].time / (1 - LAST_FALL));
    flight->duration =
        stuck ? last->time / CLAMP((ball.row + 2.0) / (frame->rows + 2), 0.3, 1) : last->time;
}

/* A parabola that rises by `hop` before it falls by `fall`, and the time at which it has a depth.
 */
static double lift_of(double fall, double hop)
{
    return 2 * (hop + sqrt(hop * (hop + fall)));
}

static double time_at_depth(double fall, double lift, double depth)
{
    return (lift + sqrt(lift * lift + 4 * (fall + lift) * depth)) / (2 * (fall + lift));
}

LabPoint lab_flight_place(const LabFlight *flight, double progress)
{
    const double time = progress * flight->duration, cell = flight->frame->cell_height;
    const LabTouch *to = &flight->touches[1];

    while (to->time < time && to < &flight->touches[flight->n_touches - 1])
        to++;

    const LabTouch *from = to - 1;
    const double part = fmin(1, (time - from->time) / (to->time - from->time));
    const double fall = fmax(1e-9, to->at.y - from->at.y);
    const double lift = from == flight->touches ? 0 : lift_of(fall, HOP * cell);
    const double across = fmin(1, part / time_at_depth(fall, lift, fmin(fall, ROLL_DEPTH * cell)));

    return (LabPoint){from->at.x + (to->at.x - from->at.x) * across * (1.4 - 0.4 * across),
                      from->at.y + ((fall + lift) * part - lift) * part};
}

void lab_flight_add_trail(const LabFlight *flight, cairo_t *cr, double progress)
{
    for (int i = 0; i <= (int)(progress * TRAIL_POINTS); i++) {
        const LabPoint point = lab_flight_place(flight, (double)i / TRAIL_POINTS);
        cairo_line_to(cr, point.x, point.y);
    }
}
