/* Each target gives any bytes to one parser, and checks what must hold of the result. */
#pragma once

#include <glib.h>

typedef struct {
    const char *name; /* also that of its folder in cases/; NULL ends the list */
    void (*try_text)(const char *text, gsize length);
} LabFuzzTarget;

extern const LabFuzzTarget lab_fuzz_targets[];
