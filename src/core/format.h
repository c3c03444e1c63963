/* Numbers as text for people. Results come by value, so a call can stand inside a printf. */
#pragma once

#include "core/number.h"

typedef struct {
    char text[64];
} LabText;

LabText lab_text(const char *format, ...) G_GNUC_PRINTF(1, 2);

/* The columns that it takes in a terminal: two for 红, and none for an accent. */
int lab_text_columns(const char *text);

/* 1,234,567 */
LabText lab_format_whole(gint64 whole);

/* 3.140, with exactly this many decimals. */
LabText lab_format_fixed(double number, int decimals);

/* 3.14, with at most this many decimals. */
LabText lab_format_short(double number, int decimals);

/* The decimals that it takes to show a difference of `precision` to two digits. */
int lab_decimals_for(double precision);

/* The number with a per cent sign, as the user's language sets that. */
LabText lab_format_percent(const char *number);

/* 16.67%. Only none of them is 0%, and only all of them 100%. */
LabText lab_format_share(guint64 part, guint64 whole);

/* 1.5 where a decimal is exact, else 4/3. */
LabText lab_format_ratio(LabRatio ratio);

/* Plain digits, several times faster than printf: for output of one line a trial. */
void lab_append_whole(GString *text, gint64 whole);
