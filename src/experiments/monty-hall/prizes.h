/* Each fills a square of this size, with its middle at x, y. */
#pragma once

#include "draw/canvas.h"

void lab_goat_draw(LabCanvas *canvas, double x, double y, double size);
void lab_car_draw(LabCanvas *canvas, double x, double y, double size);
