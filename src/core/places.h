/* Where the program's own files are, whether it runs from its build folder or is installed. */
#pragma once

#include <glib.h>

/* The folder `built` beside the program, if there is one, and else `installed`. */
char *lab_find_place(const char *built, const char *installed);
