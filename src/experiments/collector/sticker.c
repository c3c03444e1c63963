#include "experiments/collector/sticker.h"

#include "core/format.h"

#include <math.h>

/* Stars, where `dent` is below 1, and polygons. Their number shares no factor with the colours'. */
static const struct {
    int corners;
    double dent;
} shapes[] = {{10, 0.45}, {24, 1}, {3, 1}, {4, 1}, {16, 0.62}, {8, 0.4}, {6, 1}};

LabColour lab_sticker_colour(const LabCanvas *canvas, guint kind)
{
    return canvas->look.palette->series[kind % LAB_SERIES];
}

static void add_shape(LabCanvas *canvas, double x, double y, double radius, guint kind)
{
    const guint shape = kind % G_N_ELEMENTS(shapes);
    cairo_new_sub_path(canvas->cr);
    for (int corner = 0; corner < shapes[shape].corners; corner++) {
        const double angle = 2 * G_PI * corner / shapes[shape].corners;
        const double reach = radius * (corner % 2 ? shapes[shape].dent : 1);
        cairo_line_to(canvas->cr, x + reach * sin(angle), y - reach * cos(angle));
    }
}

void lab_sticker_draw(LabCanvas *canvas, LabBox box, guint kind, gboolean numbered)
{
    const double x = box.x + box.width / 2;
    const gboolean both = numbered && box.width >= 2.2 * canvas->look.em;
    lab_canvas_rounded(canvas, box, 0.14 * box.width);
    lab_canvas_fill(canvas, lab_sticker_colour(canvas, kind), 1);
    if (both || !numbered) {
        add_shape(canvas, x, box.y + (both ? 0.39 : 0.5) * box.height, 0.33 * box.width, kind);
        lab_canvas_fill(canvas, LAB_WHITE, 0.92);
    }
    if (numbered)
        lab_canvas_text(
            canvas, &(LabTextStyle){(both ? 0.26 : 0.55) * box.width, TRUE, LAB_WHITE, 0.5, 0.5}, x,
            box.y + (both ? 0.83 : 0.5) * box.height, lab_text("%u", kind + 1).text);
}
