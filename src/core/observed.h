/* Real results, as people type them and as spreadsheets save them. See docs/real-throws.md. */
#pragma once

#include "core/groups.h"

#include <gio/gio.h>

enum {
    LAB_OBSERVED_MOST_BYTES = 256 * 1024 * 1024
};

/* A result that the law makes impossible is refused. `name` begins each message. What the user
 * should know of a text that was read all the same is added to `notices`, a line for each. */
LabGroups *lab_observed_parse(const char *text, gsize length, const char *name,
                              const LabModel *model, const LabLaw *law, GString *notices,
                              GError **error);

/* Adds the stream's groups to `groups`. A single one with no name is called after the file. */
gboolean lab_observed_read(GInputStream *stream, const char *name, const LabModel *model,
                           const LabLaw *law, LabGroups *groups, GString *notices, GError **error);
