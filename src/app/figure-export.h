/* Figures on their way out of the window. Each is taken as it stands at that moment, and turned
 * into a file on another thread. Nothing happens to one that has nothing to show. */
#pragma once

#include "draw/export.h"

#include <gtk/gtk.h>

/* Asks where to. A name that ends like another format gets that format. */
void lab_save_figure(GtkWidget *widget, LabFigure *figure, LabExportFormat format);

void lab_copy_figure(GtkWidget *widget, LabFigure *figure);

/* Of LabFigure, as a handout. */
void lab_print_figures(GtkWidget *widget, const GPtrArray *figures);
