#pragma once

#include "core/report.h"
#include "draw/canvas.h"

void lab_needles_draw_why(const LabReport *report, LabRecords *latest, LabCanvas *canvas);
char *lab_needles_explain(const LabReport *report);
