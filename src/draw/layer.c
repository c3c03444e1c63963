#include "draw/layer.h"

#include <math.h>

static gboolean matches(const LabCanvas *one, const LabCanvas *other)
{
    return one->width == other->width && one->height == other->height &&
           one->look.palette == other->look.palette && one->look.em == other->look.em &&
           one->look.scale == other->look.scale && one->look.font_family == other->look.font_family;
}

gboolean lab_layer_prepare(LabLayer *layer, const LabCanvas *target, gboolean stale)
{
    if (!layer->surface || !matches(&layer->canvas, target)) {
        const double scale = target->look.scale;
        lab_layer_clear(layer);
        /* An image, because a surface "similar" to GTK's would only record the drawing again. */
        layer->surface =
            cairo_image_surface_create(CAIRO_FORMAT_RGB24, (int)ceil(target->width * scale),
                                       (int)ceil(target->height * scale));
        cairo_surface_set_device_scale(layer->surface, scale, scale);
        lab_canvas_init(&layer->canvas, cairo_create(layer->surface), target->width, target->height,
                        &target->look);
    } else if (!stale) {
        return FALSE;
    }
    lab_canvas_colour(&layer->canvas, target->look.palette->paper, 1);
    cairo_paint(layer->canvas.cr);
    return TRUE;
}

void lab_layer_paint(const LabLayer *layer, LabCanvas *target)
{
    cairo_set_source_surface(target->cr, layer->surface, 0, 0);
    cairo_paint(target->cr);
}

void lab_layer_clear(LabLayer *layer)
{
    lab_canvas_clear(&layer->canvas);
    g_clear_pointer(&layer->canvas.cr, cairo_destroy);
    g_clear_pointer(&layer->surface, cairo_surface_destroy);
}
