#pragma once

#include "core/report.h"
#include "draw/canvas.h"

void lab_streaks_draw_why(const LabReport *report, LabRecords *latest, LabCanvas *canvas);
char *lab_streaks_explain(const LabReport *report);
