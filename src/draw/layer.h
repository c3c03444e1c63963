/* A cached picture the size of a canvas, for what would be too slow to draw in every frame.
 * An export draws straight on its own canvas instead. */
#pragma once

#include "draw/canvas.h"

typedef struct {
    LabCanvas canvas; /* draws on the layer */
} LabLayer;

/* Makes the layer match `target`. Returns TRUE if it had to be wiped to blank paper, which also
 * happens when the caller says that it is `stale`. */
gboolean lab_layer_prepare(LabLayer *layer, const LabCanvas *target, gboolean stale);

void lab_layer_paint(const LabLayer *layer, LabCanvas *target);
void lab_layer_clear(LabLayer *layer);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(LabLayer, lab_layer_clear)

/* A stamp is a small clear layer: a thing drawn once, to be printed hundreds of times. In an export
 * it stays lines and curves. */
LabLayer lab_stamp_new(const LabCanvas *target, double width, double height);
void lab_stamp_print(const LabLayer *stamp, LabCanvas *target, double x, double y);

/* A context on a new image, which it owns. A surface "similar" to GTK's would not do: it would only
 * record the drawing again. */
cairo_t *lab_image_begin(cairo_format_t format, double width, double height, double scale);
