/* What the charts share: a vertical scale with round ticks, axis titles and the legend. */
#pragma once

#include "core/format.h"
#include "draw/canvas.h"

/* In ems: the room for the legend above a plot, and for the ticks and title below it. */
#define LAB_PLOT_HEAD 2.6
#define LAB_PLOT_FOOT 3.3

#define LAB_BAND_ALPHA 0.18

typedef struct {
    double low, high;
    gboolean shares; /* ticks are percentages of 1 */
    gboolean whole;  /* ticks are whole numbers */

    /* Filled in by lab_plot_place. */
    LabBox box;
    double step;
} LabPlot;

/* Widens the scale to hold the value, if that is finite. */
void lab_plot_stretch(LabPlot *plot, double value);

void lab_plot_place(LabPlot *plot, LabCanvas *canvas, double top, double bottom);

/* Values far outside the scale come back as places just far enough outside the plot. */
double lab_plot_y(const LabPlot *plot, double value);

LabText lab_plot_tick_text(double value, double step, gboolean shares);
LabTextStyle lab_plot_style(const LabCanvas *canvas, double align_x, double align_y);

void lab_plot_draw_y_axis(const LabPlot *plot, LabCanvas *canvas, const char *title);

/* Draws nothing if the label would be cut off. */
void lab_plot_draw_tick(const LabPlot *plot, LabCanvas *canvas, double x, const char *label);
void lab_plot_draw_x_title(const LabPlot *plot, LabCanvas *canvas, const char *title);

/* Saves the cairo state first, for the caller to restore. */
void lab_plot_clip(const LabPlot *plot, LabCanvas *canvas);

typedef struct {
    const char *label; /* NULL leaves the key out */
    double alpha;
    LabColour colour;
    enum {
        LAB_KEY_BLOCK,
        LAB_KEY_LINE,
        LAB_KEY_STRIPED
    } shape;
} LabLegendKey;

/* For the line of the exact value. */
LabLegendKey lab_plot_truth_key(gboolean is_drawn, gboolean against_fair, LabColour colour);

/* From the right, leaving out the last keys if they would come closer than `left` to the edge. */
void lab_plot_draw_legend(LabCanvas *canvas, double left, const LabLegendKey *keys, guint n_keys);
