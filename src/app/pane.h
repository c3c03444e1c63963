/* Holds a child whose wrapped text changes many times a second. GTK would lay that text out for
 * every width that the window might have; a pane asks only about the width that it has. */
#pragma once

#include <adwaita.h>

#define LAB_TYPE_PANE (lab_pane_get_type())
G_DECLARE_FINAL_TYPE(LabPane, lab_pane, LAB, PANE, AdwBin)
