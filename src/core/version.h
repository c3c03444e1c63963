#pragma once

/* The answer to --version, with the loops that this processor gets. */
void lab_print_version(const char *program);
