/* A round of guessing, above an experiment's page: it asks, keeps a mystery, and reveals.
 * A reveal uncovers this page alone, until the next round, and leaves the window's switch as it is.
 *
 * It signals "changed" when the page is to report again, "event-chosen" like the chart,
 * "round-begun" when the results are to be cleared, and "bar-wanted" to turn to the chart. */
#pragma once

#include "app/reveal-view.h"
#include "app/settings-form.h"

#define LAB_TYPE_PREDICT_BAR (lab_predict_bar_get_type())
G_DECLARE_FINAL_TYPE(LabPredictBar, lab_predict_bar, LAB, PREDICT_BAR, GtkBox)

typedef enum {
    LAB_MYSTERY_NONE,
    LAB_MYSTERY_TYPED,  /* the next round gives the form back */
    LAB_MYSTERY_PICKED, /* the next round has another secret */
} LabMysteryState;

/* The form must stand in a box, where a card takes its place during a mystery. */
void lab_predict_bar_set_up(LabPredictBar *self, LabSettingsForm *form, LabRevealView *answers);

/* Begins a round. The model must be a secret one just if there is a mystery. */
void lab_predict_bar_set_model(LabPredictBar *self, LabModel *model);

/* Before the report is shared: hides its theory if that is due, and gives it the event that is
 * asked about if it has none. */
void lab_predict_bar_veil(LabPredictBar *self, LabReport *report);

void lab_predict_bar_set_report(LabPredictBar *self, const LabReport *report);

/* Does nothing unless a chance is being asked for. */
void lab_predict_bar_focus_guess(LabPredictBar *self);

void lab_predict_bar_reveal(LabPredictBar *self);
void lab_predict_bar_close_answers(LabPredictBar *self);
void lab_predict_bar_next_round(LabPredictBar *self);

LabMysteryState lab_predict_bar_mystery(LabPredictBar *self);

/* Hides or shows the settings as they stand, and begins a round. An experiment that has no mystery
 * passes over it. */
void lab_predict_bar_set_mystery(LabPredictBar *self, LabMysteryState mystery);
