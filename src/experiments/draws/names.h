/* What people see of a bag's labels. A label is the same in every language, since files hold it.
 * Those that the program itself comes up with are English words, and are shown translated. */
#pragma once

#include "experiments/draws/bag.h"

/* The label in the user's language if it is one of those words, and else the label itself. */
const char *lab_translate_label(const char *label);

/* Gives each kind its name. A word whose translation is also in the bag stays as it is. */
void lab_bag_give_names(LabBag *bag);
