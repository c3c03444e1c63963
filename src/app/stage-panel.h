/* The middle of an experiment's page: its trials to watch, and the views that take their place.
 * It signals "picked", with the choice, when the user uses the scene's picker, and "turned" when
 * another view comes on show. */
#pragma once

#include "app/seed-field.h"
#include "draw/stage.h"

#define LAB_TYPE_STAGE_PANEL (lab_stage_panel_get_type())
G_DECLARE_FINAL_TYPE(LabStagePanel, lab_stage_panel, LAB, STAGE_PANEL, GtkBox)

/* The stage must last for as long as the panel is on screen. */
void lab_stage_panel_set_up(LabStagePanel *self, const LabScene *scene, LabStage *stage,
                            GtkWidget *settings, LabSeedField *seed);

/* Adds a view that goes on showing while trials run. */
void lab_stage_panel_add_view(LabStagePanel *self, GtkWidget *view, const char *title);

void lab_stage_panel_add_throws(LabStagePanel *self, GtkWidget *throws);
gboolean lab_stage_panel_shows_throws(LabStagePanel *self);
void lab_stage_panel_show_throws(LabStagePanel *self);

void lab_stage_panel_set_report(LabStagePanel *self, LabReport *report);
void lab_stage_panel_redraw(LabStagePanel *self);

/* Turns to the trials, unless the view on show has to do with them. */
void lab_stage_panel_show_trials(LabStagePanel *self);

/* Turns to the game and gives it the key, if there is a game and it has that key. */
gboolean lab_stage_panel_play_key(LabStagePanel *self, gunichar key);

/* Gives the game the focus, if it is on show. */
gboolean lab_stage_panel_focus_game(LabStagePanel *self);

void lab_stage_panel_stop(LabStagePanel *self);

/* Clears the samples, and begins the game afresh. */
void lab_stage_panel_reset(LabStagePanel *self, LabModel *model);
