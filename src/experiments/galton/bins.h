/* The piles in the bins, under the exact law. As they grow the balls in them shrink, until a pile
 * is a plain bar. */
#pragma once

#include "draw/scene.h"
#include "experiments/galton/frame.h"

void lab_bins_draw_empty(const LabFrame *frame, LabCanvas *canvas);
void lab_bins_draw_piles(const LabFrame *frame, const LabSet *set);

/* Where a falling ball comes to rest. */
double lab_bins_top_of_pile(const LabFrame *frame, const LabSet *set, guint outcome);
