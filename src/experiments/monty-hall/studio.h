/* The doors in front of a curtain, for the scene and the game alike. Many doors are drawn small,
 * and the two that stay shut are repeated large beside them. */
#pragma once

#include "draw/canvas.h"

enum {
    LAB_NO_DOOR = -1
};

/* Doors count from 0, and are LAB_NO_DOOR until they are known. */
typedef struct {
    guint doors;
    int car, picked, offered, final;
    int lit;
    double opening;   /* of the host's doors, from 0 to 1 */
    double revealing; /* of the last two */
} LabStudio;

static inline LabStudio lab_studio_shut(guint doors)
{
    return (LabStudio){doors,       LAB_NO_DOOR, LAB_NO_DOOR, LAB_NO_DOOR,
                       LAB_NO_DOOR, LAB_NO_DOOR, 0,           0};
}

void lab_studio_draw(const LabStudio *studio, LabCanvas *canvas, LabBox box);
int lab_studio_door_at(const LabStudio *studio, LabBox box, double x, double y);

/* Of the two that the host leaves shut, the left one (0) or the right one (1). */
int lab_studio_last_door(const LabStudio *studio, int side);

/* An open doorway with the car or a goat in it. */
void lab_doorway_draw(LabCanvas *canvas, LabBox door, gboolean has_car);
