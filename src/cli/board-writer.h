/* Drops as text, JSON and CSV, on standard output. */
#pragma once

#include "board/drop.h"
#include "cli/options.h"

/* With `boards`, text shows the board after each move however large it is. */
void lab_write_drop(const LabBoard *board, const LabDrop *drop, LabFormat format, gboolean boards);

void lab_write_all_drops(const LabBoard *board, LabDropRules rules, LabFormat format);
