#pragma once

#include "core/report.h"
#include "draw/canvas.h"

void lab_birthday_draw_why(const LabReport *report, LabRecords *latest, LabCanvas *canvas);
char *lab_birthday_explain(const LabReport *report);
