/* The text trace of a drop, with Copy and Save. */
#pragma once

#include "board/drop.h"

#include <gtk/gtk.h>

#define LAB_TYPE_TRACE_VIEW (lab_trace_view_get_type())
G_DECLARE_FINAL_TYPE(LabTraceView, lab_trace_view, LAB, TRACE_VIEW, GtkBox)

/* Both must last until others are set. The drop may be NULL. */
void lab_trace_view_set_drop(LabTraceView *self, const LabBoard *board, const LabDrop *drop);
