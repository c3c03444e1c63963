/* The chance that a ball passes through each cell, a row at a time. It is in plain doubles, being
 * only for a picture. */
#pragma once

#include "core/event.h"
#include "experiments/galton/galton.h"

/* `chances` has an entry for each column, and lasts only for the call. */
typedef void (*LabFlowRow)(int row, const double *chances, gpointer data);

/* Goes down the first `rows` rows. With an event, the chances are those of a ball that ends in it.
 */
void lab_galton_flow(const LabGalton *galton, LabEvent event, int rows, LabFlowRow take_row,
                     gpointer data);
