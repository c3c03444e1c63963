/* The ways in which people write the names of a model's outcomes. */
#pragma once

#include "core/experiment.h"

enum {
    LAB_NO_OUTCOME = -1
};

typedef struct LabNames LabNames;

LabNames *lab_names_new(const LabModel *model);
void lab_names_free(LabNames *names);

int lab_names_find_exactly(const LabNames *names, const char *text);

/* Also in another case, in the plural or by its first letter, unless that fits several. */
int lab_names_find(LabNames *names, const char *text);
