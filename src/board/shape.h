/* What the shape of a board file tells, before any cell is read. */
#pragma once

#include "board/scanner.h"

/* The shape of the lines that hold cells. */
typedef struct {
    guint count;
    gsize width;       /* of the first, in digits */
    LabField odd_line; /* the first that is not as wide, if its text is not NULL */
    gsize odd_width;
} LabLines;

/* Measures the lines, up to the first field that is not 0s and 1s. Says whether there was none. */
gboolean lab_lines_measure(LabScanner scanner, LabLines *lines);

/* Whether the file is meant as bare rows, even if faulty ones. `start` holds its first fields. */
gboolean lab_lines_lack_size(const LabLines *lines, gboolean only_cells, const LabField start[3]);

/* Whether most of the last title's fields, or most of its characters, are 0s and 1s, and enough for
 * half a row. */
gboolean lab_title_looks_like_row(const LabScanner *scanner, gsize width);
