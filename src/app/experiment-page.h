/* The page of any experiment: its settings, its stage, its results and the controls. */
#pragma once

#include "draw/scene.h"

#include <gtk/gtk.h>

#define LAB_TYPE_EXPERIMENT_PAGE (lab_experiment_page_get_type())
G_DECLARE_FINAL_TYPE(LabExperimentPage, lab_experiment_page, LAB, EXPERIMENT_PAGE, GtkBox)

GtkWidget *lab_experiment_page_new(const LabScene *scene);
