/* What the files of the experiment page share. */
#pragma once

#include "app/exact-laws.h"
#include "app/experiment-page.h"
#include "app/page.h"
#include "app/play-controls.h"
#include "app/predict-bar.h"
#include "app/results-view.h"
#include "app/seed-field.h"
#include "app/stage-panel.h"
#include "app/throws-view.h"
#include "app/ticker.h"
#include "app/why-view.h"

struct _LabExperimentPage {
    GtkBox parent;
    GtkWidget *sidebar;
    GtkLabel *title, *question;
    LabSettingsForm *form;
    LabSeedField *seed;
    GtkCheckButton *against_fair;
    LabPredictBar *predict;
    LabRevealView *answers;
    LabStagePanel *panel;
    LabWhyView *why; /* may be NULL */
    LabThrowsView *throws;
    LabResultsView *results;
    LabPlayControls *controls;
    LabSettingField *trials;
    GtkLabel *trials_error;
    GtkWidget *run_button;
    GtkWidget *running;
    GtkProgressBar *progress;

    const LabScene *scene;
    LabModel *model;
    LabStage *stage;
    LabSession *session;
    LabExactLaws laws;
    LabEvent event;
    LabTicker ticker;

    double reported_at;
    guint64 reported_trials;
    gboolean owes_news; /* to a screen reader, when the trials under way end */
};

/* An empty one, with the seed on show. */
void lab_experiment_page_start_tally(LabExperimentPage *self);

/* Clears the tally, the samples and the game. */
void lab_experiment_page_reset(LabExperimentPage *self);

/* As many trials as there are real throws. */
void lab_experiment_page_simulate_as_many(LabExperimentPage *self);

void lab_experiment_page_install_controls(GtkWidgetClass *widget_class);
void lab_experiment_page_implement(LabPageInterface *page);
