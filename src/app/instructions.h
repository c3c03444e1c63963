/* The teacher's title and instructions, as plain text at the top of a page's settings. It is hidden
 * while there are none. */
#pragma once

#include "lab/lab.h"

#include <gtk/gtk.h>

#define LAB_TYPE_INSTRUCTIONS (lab_instructions_get_type())
G_DECLARE_FINAL_TYPE(LabInstructions, lab_instructions, LAB, INSTRUCTIONS, GtkBox)

void lab_instructions_load(LabInstructions *self, const Lab *lab);
void lab_instructions_save(LabInstructions *self, Lab *lab);

/* Opens a dialog. What is typed there takes effect at once, so that no way of closing it loses any.
 */
void lab_instructions_edit(LabInstructions *self);

gboolean lab_instructions_are_unsaved(LabInstructions *self);
void lab_instructions_mark_saved(LabInstructions *self, const Lab *lab);
