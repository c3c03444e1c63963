/* Sets a worksheet's questions and its answer key on pages. */
#pragma once

#include <cairo.h>
#include <glib.h>

typedef struct {
    guint version; /* from 1; 0 where there is only one */
    guint32 seed;
    GArray *questions;
} LabSheet;

/* The size of a page is in points. */
void lab_sheets_draw(cairo_t *cr, double width, double height, const char *description,
                     const LabSheet *sheets, guint n_sheets);
