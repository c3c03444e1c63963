/* The decimal and thousands marks of numbers. They are the plain ones, as in 1,234.5, on the
 * command line and in files, and the locale's in the window. */
#pragma once

#include <glib.h>

/* Call before any thread starts. */
void lab_marks_follow_locale(void);

/* A point or a comma, and the other of the two. */
char lab_decimal_mark(void);
char lab_other_mark(void);

const char *lab_thousands_mark(void);

/* While one of these is in scope, its thread reads and writes numbers with the plain marks:
 *     g_auto(LabPlainMarks) plain G_GNUC_UNUSED = lab_plain_marks(); */
typedef struct {
    gboolean were_plain;
} LabPlainMarks;

LabPlainMarks lab_plain_marks(void);
void lab_plain_marks_end(LabPlainMarks *scope);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(LabPlainMarks, lab_plain_marks_end)
