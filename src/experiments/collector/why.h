#pragma once

#include "core/report.h"
#include "draw/canvas.h"

void lab_collector_draw_why(const LabReport *report, LabRecords *latest, LabCanvas *canvas);
char *lab_collector_explain(const LabReport *report);
