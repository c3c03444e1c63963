#pragma once

#include "draw/scene.h"

/* Every experiment, by its scene, in the order of the pages. NULL ends the list. */
extern const LabScene *const lab_scenes[];

/* NULL if there is none with this id. */
const LabScene *lab_find_scene(const char *id);
