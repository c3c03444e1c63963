/* Finds the separator of a sheet of real results, and where its titles end. */
#pragma once

#include "core/observed-words.h"

char lab_find_separator(LabSheet sheet, LabWords *words);

/* Moves the sheet to its first row of data. `header` gets the last row of titles, if there is any.
 */
void lab_find_header(LabSheet *sheet, LabWords *words, LabRow *header);
