#pragma once

#include "core/report.h"
#include "draw/canvas.h"

void lab_pin_draw_why(const LabReport *report, LabRecords *latest, LabCanvas *canvas);
char *lab_pin_explain(const LabReport *report);
