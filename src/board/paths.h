/* Every column's path, drawn over the pegs. A start says where its ball lands, and an end how
 * many balls came to it. */
#pragma once

#include "board/all-drops.h"
#include "board/viewport.h"

void lab_paths_draw(LabCanvas *canvas, const LabAllDrops *paths, const LabViewport *view);
