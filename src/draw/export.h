/* Any figure as the contents of a file. */
#pragma once

#include "draw/plate.h"

typedef enum {
    LAB_EXPORT_SVG,
    LAB_EXPORT_PDF,
    LAB_EXPORT_PNG,
    LAB_EXPORT_FORMATS,
} LabExportFormat;

/* ".svg" */
const char *lab_export_extension(LabExportFormat format);

/* The format that a file's name asks for. `format` is left alone if it asks for none. */
gboolean lab_export_format_of(const char *name, LabExportFormat *format);

GBytes *lab_figure_export(LabFigure *figure, LabExportFormat format, GError **error);

/* The slow half of that, for any thread. */
GBytes *lab_plate_export(const LabPlate *plate, LabExportFormat format, GError **error);

/* A cairo_write_func_t that appends to a GString. */
cairo_status_t lab_export_append(void *string, const unsigned char *bytes, unsigned int length);
