/* The way of one ball on the canvas: a hop from each peg to the next, and a last fall into its bin.
 */
#pragma once

#include "experiments/galton/frame.h"

typedef struct {
    double x, y;
} LabPoint;

typedef struct {
    LabPoint at;
    double time; /* from 0 at the hopper */
} LabTouch;

typedef struct {
    const LabFrame *frame;
    guint n_touches;
    double duration; /* longer than the last touch for a ball that gets stuck on the way */
    LabTouch touches[LAB_BOARD_MOST + 1];
} LabFlight;

/* `pile` is the height on the canvas at which the ball comes to rest, unless it gets stuck. */
void lab_flight_trace(LabFlight *flight, const LabFrame *frame, const LabRecord *record,
                      double pile);

/* `progress` goes from 0 to 1. */
LabPoint lab_flight_place(const LabFlight *flight, double progress);

/* Adds the way so far to the path. */
void lab_flight_add_trail(const LabFlight *flight, cairo_t *cr, double progress);
