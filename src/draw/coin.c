#include "draw/coin.h"

#define SMALLEST_LETTERED 5.5 /* radius */

void lab_coin_draw_face(LabCanvas *canvas, double radius, gboolean heads)
{
    const LabColour metal = heads ? canvas->look.palette->gold : canvas->look.palette->silver;
    const LabColour relief = lab_colour_mix(metal, LAB_BLACK, 0.25);
    lab_canvas_circle(canvas, 0, 0, radius);
    lab_canvas_fill(canvas, metal, 1);
    lab_canvas_circle(canvas, 0, 0, 0.8 * radius);
    lab_canvas_fill(canvas, lab_colour_mix(metal, LAB_WHITE, 0.35), 1);
    lab_canvas_circle(canvas, 0, 0, 0.8 * radius);
    lab_canvas_stroke(canvas, relief, 0.55, 0.04 * radius);

    /* Strokes, not a font: they are squeezed to another shape in every frame. */
    const double across = 0.28 * radius, up = 0.38 * radius;
    if (heads) {
        lab_canvas_line(canvas, -across, -up, -across, up);
        lab_canvas_line(canvas, across, -up, across, up);
        lab_canvas_line(canvas, -across, 0, across, 0);
    } else {
        lab_canvas_line(canvas, -1.15 * across, -0.92 * up, 1.15 * across, -0.92 * up);
        lab_canvas_line(canvas, 0, -0.92 * up, 0, 1.08 * up);
    }
    cairo_set_line_cap(canvas->cr, CAIRO_LINE_CAP_ROUND);
    lab_canvas_stroke(canvas, lab_colour_mix(metal, LAB_BLACK, 0.65), 1, 0.16 * radius);
}

LabColour lab_coin_plain_colour(const LabPalette *palette, gboolean heads)
{
    return heads ? palette->gold : lab_colour_mix(palette->silver, LAB_BLACK, 0.45);
}

void lab_coin_draw(LabCanvas *canvas, double radius, gboolean heads)
{
    if (radius >= SMALLEST_LETTERED) {
        lab_coin_draw_face(canvas, radius, heads);
        return;
    }
    lab_canvas_circle(canvas, 0, 0, radius);
    lab_canvas_fill(canvas, lab_coin_plain_colour(canvas->look.palette, heads), 1);
}
