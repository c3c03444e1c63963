/* The seed, which is fresh for each new start unless the user has typed it or asked to keep it.
 * It signals "changed" when the user picks another, and "entered" when Enter is pressed in it. */
#pragma once

#include "lab/lab.h"

#include <gtk/gtk.h>

#define LAB_TYPE_SEED_FIELD (lab_seed_field_get_type())
G_DECLARE_FINAL_TYPE(LabSeedField, lab_seed_field, LAB, SEED_FIELD, GtkBox)

guint32 lab_seed_field_seed(LabSeedField *self);
gboolean lab_seed_field_is_kept(LabSeedField *self);

/* Takes the lab's seed and keeps it, or else a fresh one. Signals nothing. */
void lab_seed_field_load(LabSeedField *self, const Lab *lab);

/* Moves on to a fresh seed whether or not this one is kept, and signals it. */
void lab_seed_field_renew(LabSeedField *self);

/* Moves on to a fresh seed, unless this one is to be kept. Signals nothing. */
void lab_seed_field_refresh(LabSeedField *self);
