#pragma once

#include "core/report.h"
#include "draw/canvas.h"

void lab_draws_draw_why(const LabReport *report, LabRecords *latest, LabCanvas *canvas);
char *lab_draws_explain(const LabReport *report);
gboolean lab_draws_can_draw_why(const LabModel *model);
