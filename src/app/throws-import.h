/* Reads real results from files or pasted text on another thread, and tells of any failure. */
#pragma once

#include "core/report.h"

#include <gtk/gtk.h>

/* `groups` is NULL if nothing was read. They are of `model`, which may no longer be the page's. */
typedef void (*LabImported)(gpointer widget, const LabModel *model, const LabGroups *groups);

/* The report gives the model and the law. Either all the files are read, or none. */
void lab_import_files(gpointer widget, LabReport *report, GListModel *files, LabImported done);
void lab_import_text(gpointer widget, LabReport *report, const char *text, LabImported done);
