/* Where a figure draws: a cairo context with a size, a palette and a font. */
#pragma once

#include "draw/palette.h"

#include <pango/pangocairo.h>

typedef struct {
    const LabPalette *palette;
    const char *font_family; /* interned */
    double em;               /* the height of ordinary text */
    double scale;            /* device pixels to a unit, for cached layers */

    /* For paper or a file: nothing is cached or stamped as pixels, nothing speaks to the person at
     * the screen, and the figure remembers nothing of this drawing. */
    gboolean is_export;
} LabLook;

typedef struct {
    cairo_t *cr;
    double width, height;
    LabLook look;
    PangoLayout *layout;
} LabCanvas;

typedef struct {
    double x, y, width, height;
} LabBox;

/* Text is always plain, never markup. */
typedef struct {
    double size; /* 0 for the canvas's em */
    gboolean bold;
    LabColour colour;
    double align_x, align_y; /* the point of the text that lies at x, y: 0.5, 0.5 is its middle */
} LabTextStyle;

void lab_canvas_init(LabCanvas *canvas, cairo_t *cr, double width, double height,
                     const LabLook *look);
void lab_canvas_clear(LabCanvas *canvas);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(LabCanvas, lab_canvas_clear)

void lab_canvas_colour(LabCanvas *canvas, LabColour colour, double alpha);
void lab_canvas_fill(LabCanvas *canvas, LabColour colour, double alpha);
void lab_canvas_stroke(LabCanvas *canvas, LabColour colour, double alpha, double width);

/* Covers all with blank paper. */
void lab_canvas_wipe(LabCanvas *canvas);

/* Lays slanting stripes of the paper's colour over the box. */
void lab_canvas_stripe(LabCanvas *canvas, LabBox box);

/* These add to the path. */
void lab_canvas_line(LabCanvas *canvas, double x1, double y1, double x2, double y2);
void lab_canvas_circle(LabCanvas *canvas, double x, double y, double radius);
void lab_canvas_rounded(LabCanvas *canvas, LabBox box, double radius);

/* A ball lit from the top left. */
void lab_canvas_sphere(LabCanvas *canvas, double x, double y, double radius, LabColour colour);

void lab_canvas_text(LabCanvas *canvas, const LabTextStyle *style, double x, double y,
                     const char *text);

/* The same, cut short with an ellipsis where it would be wider than `width`. */
void lab_canvas_text_within(LabCanvas *canvas, const LabTextStyle *style, double x, double y,
                            double width, const char *text);

/* The box that the text would fill if its top left corner were at 0, 0. */
LabBox lab_canvas_measure(LabCanvas *canvas, const LabTextStyle *style, const char *text);

/* Text on a dark label, centred on x with its top at y, and moved sideways to stay in view. */
void lab_canvas_callout(LabCanvas *canvas, double x, double y, const char *text);
