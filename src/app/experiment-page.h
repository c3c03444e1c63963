/* The page of any experiment: its settings, its stage, its results and the controls. */
#pragma once

#include "app/predict-bar.h"
#include "app/throws-view.h"
#include "draw/scene.h"

#include <gtk/gtk.h>

#define LAB_TYPE_EXPERIMENT_PAGE (lab_experiment_page_get_type())
G_DECLARE_FINAL_TYPE(LabExperimentPage, lab_experiment_page, LAB, EXPERIMENT_PAGE, GtkBox)

GtkWidget *lab_experiment_page_new(const LabScene *scene);

/* Whether the page keeps its settings secret; after the reveal it does not. Setting it keeps the
 * settings as they stand, and clears the results. */
LabMysteryState lab_experiment_page_get_mystery(LabExperimentPage *self);
void lab_experiment_page_set_mystery(LabExperimentPage *self, LabMysteryState mystery);
LabThrowsView *lab_experiment_page_throws(LabExperimentPage *self);
void lab_experiment_page_show_throws(LabExperimentPage *self);
