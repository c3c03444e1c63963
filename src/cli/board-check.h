/* `board --check`: a line for each pupil's output. */
#pragma once

#include "board/drop.h"
#include "cli/options.h"

/* Returns the exit status. */
int lab_check_outputs(const LabBoard *board, const LabDrop *drop, GStrv paths, LabFormat format);
