/* A chart's numbers as tables, for those who cannot read the picture or want the digits. */
#pragma once

#include "app/figure-view.h"

/* Opens them in a dialog. The figure must be able to tabulate itself. */
void lab_show_figure_numbers(LabFigureView *view);
