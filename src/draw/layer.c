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
    g_assert(!target->look.is_export);
    if (!layer->canvas.cr || !matches(&layer->canvas, target)) {
        lab_layer_clear(layer);
        lab_canvas_init(
            &layer->canvas,
            lab_image_begin(CAIRO_FORMAT_RGB24, target->width, target->height, target->look.scale),
            target->width, target->height, &target->look);
    } else if (!stale) {
        return FALSE;
    }
    lab_canvas_wipe(&layer->canvas);
    return TRUE;
}

void lab_layer_paint(const LabLayer *layer, LabCanvas *target)
{
    cairo_set_source_surface(target->cr, cairo_get_target(layer->canvas.cr), 0, 0);
    cairo_paint(target->cr);
}

void lab_layer_clear(LabLayer *layer)
{
    lab_canvas_clear(&layer->canvas);
    g_clear_pointer(&layer->canvas.cr, cairo_destroy);
}

static cairo_t *begin_recording(double width, double height)
{
    cairo_surface_t *recording = cairo_recording_surface_create(
        CAIRO_CONTENT_COLOR_ALPHA, &(cairo_rectangle_t){0, 0, ceil(width), ceil(height)});
    cairo_t *cr = cairo_create(recording);
    cairo_surface_destroy(recording);
    return cr;
}

LabLayer lab_stamp_new(const LabCanvas *target, double width, double height)
{
    cairo_t *cr = target->look.is_export
                      ? begin_recording(width, height)
                      : lab_image_begin(CAIRO_FORMAT_ARGB32, width, height, target->look.scale);
    LabLayer stamp;
    lab_canvas_init(&stamp.canvas, cr, width, height, &target->look);
    return stamp;
}

void lab_stamp_print(const LabLayer *stamp, LabCanvas *target, double x, double y)
{
    if (!target->look.is_export) {
        x = round(x);
        y = round(y);
    }
    cairo_save(target->cr);
    cairo_set_source_surface(target->cr, cairo_get_target(stamp->canvas.cr), x, y);
    cairo_rectangle(target->cr, x, y, ceil(stamp->canvas.width), ceil(stamp->canvas.height));
    cairo_clip(target->cr);
    cairo_paint(target->cr);
    cairo_restore(target->cr);
}

cairo_t *lab_image_begin(cairo_format_t format, double width, double height, double scale)
{
    cairo_surface_t *image =
        cairo_image_surface_create(format, (int)ceil(width * scale), (int)ceil(height * scale));
    cairo_surface_set_device_scale(image, scale, scale);
    cairo_t *cr = cairo_create(image);
    cairo_surface_destroy(image);
    return cr;
}
