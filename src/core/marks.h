/* The decimal and thousands marks of numbers. Files have the plain ones, as in 1,234.5, and people
 * are shown the locale's. */
#pragma once

#include <glib.h>

/* Call one of these before any thread starts. With the second, what is typed is still read with the
 * plain marks, so that a script means the same everywhere. */
void lab_marks_follow_locale(void);
void lab_marks_show_locale(void);

/* In what is typed: a point or a comma, and the other of the two. */
char lab_decimal_mark(void);
char lab_other_mark(void);

/* In what is shown. */
char lab_shown_decimal_mark(void);

const char *lab_thousands_mark(void);

/* While one of these is in scope, its thread reads and writes numbers with the plain marks:
 *     g_auto(LabPlainMarks) plain G_GNUC_UNUSED = lab_plain_marks(); */
typedef struct {
    gboolean were_plain;
} LabPlainMarks;

LabPlainMarks lab_plain_marks(void);
void lab_plain_marks_end(LabPlainMarks *scope);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(LabPlainMarks, lab_plain_marks_end)
