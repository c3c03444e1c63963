/* A short table for an explanation: each row has a small picture, a label and a bar. */
#pragma once

#include "draw/canvas.h"

typedef struct {
    LabBox first;   /* the picture of the first row; the rows follow at its height */
    double longest; /* the value whose bar fills the room */
} LabLadder;

/* Draws the headings over the pictures and the bars. */
LabLadder lab_ladder_begin(LabCanvas *canvas, guint rows, double longest, const char *left,
                           const char *right);

/* Draws a row's label and bar, and returns the room for its picture. */
LabBox lab_ladder_draw_row(const LabLadder *ladder, LabCanvas *canvas, guint row, const char *label,
                           double value, gboolean stressed);
