/* Anything that draws itself on a canvas. A figure never sees a widget, a clock or a random
 * stream. A particular figure's struct begins with this. */
#pragma once

#include "draw/canvas.h"
#include "draw/caption.h"

typedef struct LabFigure LabFigure;

enum {
    LAB_NO_PART = -1
};

struct LabFigure {
    void (*draw)(LabFigure *figure, LabCanvas *canvas);

    /* What it shows, for an export; NULL while there is nothing to show. */
    LabCaption *(*caption)(const LabFigure *figure);

    /* Optional: a row of parts, such as bars or columns, for the pointer and the arrow keys.
     * The parts are those of the figure as it was last drawn. */
    int (*part_at)(const LabFigure *figure, double x, double y);
    char *(*describe_part)(const LabFigure *figure, int part);
    int n_parts;
    int lit_part; /* set by whoever shows the figure */

    /* Optional: the numbers that were last drawn. Cells are parted by tabs, the first line has the
     * columns' titles, and a blank line begins another table. */
    char *(*tabulate)(const LabFigure *figure);
};

/* The part may be left over from a drawing that had more. */
static inline gboolean lab_figure_has_lit_part(const LabFigure *figure)
{
    return figure->lit_part != LAB_NO_PART && figure->lit_part < figure->n_parts;
}
