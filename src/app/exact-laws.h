/* Works out a model's exact laws on another thread. GMP cannot be interrupted, so work that is no
 * longer wanted runs out and its result is dropped. */
#pragma once

#include "core/experiment.h"

#include <gio/gio.h>

typedef struct {
    GObject *owner;
    void (*on_ready)(gpointer owner);

    LabLaw *own;  /* NULL until ready */
    LabLaw *fair; /* NULL also if the model is fair and no secret */
    GCancellable *pending;
} LabExactLaws;

/* The laws must last as long as their owner. */
void lab_exact_laws_work_out(LabExactLaws *laws, LabModel *model);
void lab_exact_laws_clear(LabExactLaws *laws);
