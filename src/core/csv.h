/* A user's text as one cell for a spreadsheet. */
#pragma once

#include <glib.h>

/* Quotes the text where it needs that. What a spreadsheet would run as a formula gets a ' in front.
 * The cell is safe between commas, semicolons or tabs. */
void lab_csv_append_text(GString *row, const char *text);
