/* Guess, result and truth side by side, to be read from the back of a room. */
#pragma once

#include "core/prediction.h"

#include <gtk/gtk.h>

#define LAB_TYPE_REVEAL_VIEW (lab_reveal_view_get_type())
G_DECLARE_FINAL_TYPE(LabRevealView, lab_reveal_view, LAB, REVEAL_VIEW, GtkBox)

void lab_reveal_view_show(LabRevealView *self, const LabPrediction *prediction,
                          const LabReport *report);
