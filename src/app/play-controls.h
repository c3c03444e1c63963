/* Step, Play and the speed, for the actions "page.step" and "page.play".
 * It signals "rate-changed". */
#pragma once

#include <gtk/gtk.h>

#define LAB_TYPE_PLAY_CONTROLS (lab_play_controls_get_type())
G_DECLARE_FINAL_TYPE(LabPlayControls, lab_play_controls, LAB, PLAY_CONTROLS, GtkBox)

/* Rates are steps a second. The scale begins at 1. */
void lab_play_controls_set_rates(LabPlayControls *self, double initial_rate, double top_rate);
double lab_play_controls_rate(LabPlayControls *self);

/* While it is playing, Play reads Pause. */
void lab_play_controls_set_playing(LabPlayControls *self, gboolean playing);
