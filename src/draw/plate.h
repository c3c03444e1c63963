/* A figure as it stood at one moment, with its caption, on white paper. It holds the strokes and
 * not their pixels, so it is quick to make, and another thread can turn it into a file. */
#pragma once

#include "draw/figure.h"

#define LAB_PLATE_SCALE 2 /* pixels to a unit, in whatever has to be pixels */

typedef struct {
    LabCaption *caption;
    double width, height;
    cairo_surface_t *strokes;
} LabPlate;

/* NULL if the figure has nothing to show. The figure is left as it was. */
LabPlate *lab_plate_new(LabFigure *figure);
void lab_plate_free(LabPlate *plate);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LabPlate, lab_plate_free)

/* As large as fits, at the top of the box and in the middle of its width. */
void lab_plate_paint(const LabPlate *plate, cairo_t *cr, LabBox box);

/* A handout has two plates to a page. */
guint lab_handout_pages(const GPtrArray *plates);
void lab_handout_draw(const GPtrArray *plates, guint page, cairo_t *cr, LabBox box);
