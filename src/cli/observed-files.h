/* --observed: real results in place of simulated ones. */
#pragma once

#include "core/groups.h"

/* The groups of all the files, in order. Notices go to standard error. */
LabGroups *lab_read_observed_files(char **paths, const LabModel *model, const LabLaw *law,
                                   GError **error);
