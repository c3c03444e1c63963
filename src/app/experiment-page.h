/* The page of any experiment: its settings, its stage, its results and the controls. */
#pragma once

#include "draw/scene.h"

#include <gtk/gtk.h>

#define LAB_TYPE_EXPERIMENT_PAGE (lab_experiment_page_get_type())
G_DECLARE_FINAL_TYPE(LabExperimentPage, lab_experiment_page, LAB, EXPERIMENT_PAGE, GtkBox)

/* A stand-in, which builds the page with its remembered settings when it is first wanted. */
GtkWidget *lab_experiment_page_new_lazy(const LabScene *scene);
