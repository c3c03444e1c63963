/* The labels under a chart whose outcomes are all names. They lie flat if they fit; if not they
 * stand upright, and then only as many as have room. A long one is cut short. */
#pragma once

#include "core/experiment.h"
#include "draw/plot.h"

typedef struct {
    gboolean is_upright;
    guint every;
    double length; /* the most that a label may take */
    double extra;  /* the height that they need beyond a row of ticks */
} LabNameAxis;

LabNameAxis lab_name_axis_plan(const LabPlot *plot, LabCanvas *canvas, const LabModel *model);
void lab_name_axis_draw(const LabNameAxis *axis, const LabPlot *plot, LabCanvas *canvas,
                        const LabModel *model);
