/* The errors that a user can cause. Our own bugs are assertions. */
#pragma once

#include <glib.h>

#define LAB_ERROR (lab_error_quark())

typedef enum {
    LAB_ERROR_VALUE, /* a bad command, option or setting */
    LAB_ERROR_FILE,  /* a file that cannot be read, understood or written */
} LabErrorCode;

GQuark lab_error_quark(void);

/* Sets a LAB_ERROR_VALUE and returns FALSE, so that a check can end in one statement. */
gboolean lab_refuse(GError **error, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* A user's text made fit to stand inside a message: valid, on one line and short. */
char *lab_excerpt(const char *text, gssize length);
