#pragma once

#include "core/report.h"
#include "draw/canvas.h"

void lab_coins_draw_why(const LabReport *report, LabRecords *latest, LabCanvas *canvas);
char *lab_coins_explain(const LabReport *report);
gboolean lab_coins_can_draw_why(const LabModel *model);
