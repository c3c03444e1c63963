/* For text that is made for every listed trial, where printf and gettext would take most of the
 * time. Each of these gives what its slower model does. */
#pragma once

#include "core/flips.h"
#include "core/format.h"

/* ngettext, and gettext of a constant that N_ marks. Each thread remembers the answers. */
const char *lab_quick_ngettext(const char *one, const char *many, guint count) G_GNUC_FORMAT(1)
    G_GNUC_FORMAT(2);
const char *lab_quick_gettext(const char *text) G_GNUC_FORMAT(1);

/* g_string_append_printf, quick where the format has only %s, %d and %u. */
void lab_quick_printf(GString *text, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* "%.*g" in the C locale, for up to 9 digits. */
void lab_append_rounded(GString *text, double number, int digits);

/* T and H, as files have them. */
extern const LabText lab_file_faces[2];

/* A letter for each of the first `count` flips: the second of the two where its bit is set. */
void lab_append_flips(GString *text, const LabFlip *flips, guint count, const LabText letters[2]);
