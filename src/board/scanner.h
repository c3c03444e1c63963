/* Cuts the text of a board file into fields, passing over titles, comments and separators. */
#pragma once

#include <glib.h>

typedef struct {
    const char *text;
    gsize length;
    const char *line_start;
    guint line; /* from 1 */
    gboolean first_in_line;
    gboolean after_empty_cell; /* as in a spreadsheet row "0,,1" */
} LabField;

typedef struct {
    const char *at, *end;
    const char *line_start;
    guint line;
    guint last_field_line;
    LabField title; /* the last line that was skipped as a title, if its text is not NULL */
    gboolean passed_comment;
    gboolean passed_separator; /* of a spreadsheet, between two fields */
} LabScanner;

/* Stands before the first field below the titles. A scanner may be copied to read twice. */
void lab_scanner_init(LabScanner *scanner, const char *text, gsize length);

/* A scanner of that one line, which must exist. */
LabScanner lab_scanner_of_title(const LabScanner *scanner);

gboolean lab_scanner_next(LabScanner *scanner, LabField *field);

gboolean lab_field_is_digits(const LabField *field);
gboolean lab_field_is_cells(const LabField *field);

/* How many of its bytes are among these. */
gsize lab_field_count(const LabField *field, const char *characters);

/* Where in its line the field begins, in characters from 1. */
glong lab_field_column(const LabField *field);
