/* Lab files: versioned key files that mean the same in every locale. See docs/labs.md. */
#pragma once

#include "lab/lab.h"

#include <gio/gio.h>

#define LAB_FILE_SUFFIX ".chancelab"

enum {
    LAB_FILE_VERSION = 1,
    LAB_FILE_MOST_BYTES = 32 * 1024 * 1024
};

/* The groups of a file. That of real throws is followed by its number. */
#define LAB_GROUP_MAIN "Chance Lab"
#define LAB_GROUP_SETTINGS "Settings"
#define LAB_GROUP_BOARD "Board"
#define LAB_GROUP_THROWS "Group "

/* `name` begins each message. The lab is prepared. */
Lab *lab_file_parse(const char *text, gsize length, const char *name, GError **error);

/* Stops at the limit, so an endless stream is refused. */
Lab *lab_file_read(GInputStream *stream, const char *name, GError **error);

/* Refuses a lab that would be past the limits when it is read. */
GBytes *lab_file_write(const Lab *lab, GError **error);
