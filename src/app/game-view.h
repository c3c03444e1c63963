/* An experiment played by hand: its picture, what to do next, its buttons and the score. */
#pragma once

#include "draw/game.h"

#include <gtk/gtk.h>

#define LAB_TYPE_GAME_VIEW (lab_game_view_get_type())
G_DECLARE_FINAL_TYPE(LabGameView, lab_game_view, LAB, GAME_VIEW, GtkBox)

LabGameView *lab_game_view_new(const LabGame *rules);

/* Says whether the game has this key. */
gboolean lab_game_view_press(LabGameView *self, gunichar key);

/* Begins with no score. The seed is fresh and never shown, so that it cannot be looked up. */
void lab_game_view_begin(LabGameView *self, LabModel *model);
