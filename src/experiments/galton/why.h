#pragma once

#include "core/report.h"
#include "draw/canvas.h"

void lab_galton_draw_why(const LabReport *report, LabRecords *latest, LabCanvas *canvas);
char *lab_galton_explain(const LabReport *report);
