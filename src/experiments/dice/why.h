/* The sample space as a row for one die, a grid for two and several grids for three. */
#pragma once

#include "draw/scene.h"

void lab_dice_draw_why(const LabReport *report, LabRecords *latest, LabCanvas *canvas);
