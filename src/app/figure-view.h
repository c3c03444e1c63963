/* Shows any figure, and lets the pointer and the arrow keys pick out its parts. It has a menu
 * of exports.
 *
 * Signals, each with the number of a part: "part-reached" when a key moves to it, and
 * "part-activated" on a click or Enter. A drag, or Shift with a key, signals "range-chosen" with
 * the parts at both its ends. */
#pragma once

#include "draw/figure.h"

#include <gtk/gtk.h>

#define LAB_TYPE_FIGURE_VIEW (lab_figure_view_get_type())
G_DECLARE_FINAL_TYPE(LabFigureView, lab_figure_view, LAB, FIGURE_VIEW, GtkDrawingArea)

/* The figure must last for as long as the view is on screen. */
void lab_figure_view_set_figure(LabFigureView *self, LabFigure *figure);
LabFigure *lab_figure_view_figure(LabFigureView *self);

/* For another that likewise has parts, or has none. */
void lab_figure_view_swap_figure(LabFigureView *self, LabFigure *figure);

const LabPalette *lab_system_palette(void);

/* The system's font and colour scheme. */
LabLook lab_widget_look(gpointer widget);
