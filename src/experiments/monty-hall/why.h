#pragma once

#include "core/report.h"
#include "draw/canvas.h"

void lab_monty_hall_draw_why(const LabReport *report, LabRecords *latest, LabCanvas *canvas);
char *lab_monty_hall_explain(const LabReport *report);
