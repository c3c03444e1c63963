#pragma once

#include <glib/gi18n.h>

/* Sets the locale and finds the translations, installed or in the build folder. */
void lab_i18n_init(void);

/* The number to hand to ngettext for a count that may not fit an unsigned long. */
static inline gulong lab_plural(guint64 count)
{
    return count < 1000000 ? (gulong)count : (gulong)(count % 1000000) + 1000000;
}
