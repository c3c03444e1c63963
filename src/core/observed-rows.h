/* Counts the rows of a sheet whose layout is known, and checks its totals. */
#pragma once

#include "core/groups.h"
#include "core/observed-layout.h"

LabGroups *lab_read_rows(const LabLayout *layout, const LabModel *model, const LabLaw *law,
                         LabWords *words, GError **error);
