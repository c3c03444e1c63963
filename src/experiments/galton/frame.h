/* Where the parts of a Galton board lie on a canvas, and the picture of those that never move.
 * Of a board too large to follow, only the part around the balls' course is shown. */
#pragma once

#include "draw/canvas.h"
#include "experiments/galton/galton.h"

typedef struct {
    const LabGalton *galton;
    int rows, first_column, columns; /* that are shown */
    LabBox field;                    /* which they fill */
    double cell_width, cell_height;
    double ball, peg; /* radii */
    LabBox bins;      /* under the field */
    LabBox stuck;     /* a bin to their left; it has no width if no ball can get stuck */
} LabFrame;

/* The bins get at least this share of the height, or with 0 none. */
LabFrame lab_frame_new(const LabGalton *galton, const LabCanvas *canvas, double bins_share);

/* The middle of a cell. */
static inline double lab_frame_x(const LabFrame *frame, double column)
{
    return frame->field.x + (column - frame->first_column + 0.5) * frame->cell_width;
}

static inline double lab_frame_y(const LabFrame *frame, double row)
{
    return frame->field.y + (row + 0.5) * frame->cell_height;
}

/* The bin of an outcome. */
LabBox lab_frame_bin(const LabFrame *frame, guint outcome);

void lab_frame_draw_ground(const LabFrame *frame, LabCanvas *canvas);
void lab_frame_draw_pegs(const LabFrame *frame, LabCanvas *canvas, double alpha);

/* The funnel over a column, from which the balls come. */
void lab_frame_draw_hopper(const LabFrame *frame, LabCanvas *canvas, int column, double alpha);

/* The columns' numbers above a drawn board, and the bins' beneath. */
void lab_frame_draw_numbers(const LabFrame *frame, LabCanvas *canvas);
