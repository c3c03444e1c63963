/* A bin that draws its child smaller where it would otherwise be cut off, so that no font, language
 * or screen can push a control out of the window. */
#pragma once

#include <adwaita.h>

#define LAB_TYPE_SHRINKER (lab_shrinker_get_type())
G_DECLARE_FINAL_TYPE(LabShrinker, lab_shrinker, LAB, SHRINKER, AdwBin)
