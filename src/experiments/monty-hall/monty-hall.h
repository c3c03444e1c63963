/* The Monty Hall problem. A car is behind one of n doors, and the player picks one. The host opens
 * all but one of the others, and never shows the car. So staying wins if the pick was right, with
 * the chance 1/n, and switching wins if it was wrong. */
#pragma once

#include "core/experiment.h"

typedef struct {
    LabModel model;
    guint doors;
    gboolean stays;
} LabMontyHall;

/* Doors count from 0. */
typedef struct {
    LabRecord record;
    guint16 car, picked, offered;
} LabShow;

extern const LabExperiment lab_monty_hall_experiment;

/* The door that the host leaves shut. `whim`, below doors - 1, decides where he has a choice. */
static inline guint16 lab_monty_hall_offer(guint16 car, guint16 picked, guint16 whim)
{
    const guint16 any_other = (guint16)(whim + (whim >= picked));
    return car == picked ? any_other : car;
}
