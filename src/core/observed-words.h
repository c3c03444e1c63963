/* What one cell of a sheet of real results can mean, for a given model. */
#pragma once

#include "core/observed-names.h"
#include "core/observed-titles.h"
#include "core/sheet.h"

typedef struct {
    gint64 whole;
    int outcome;
    LabTitle title;
    gboolean may_be_name; /* of a group, in spite of its title */
    gboolean is_whole;
    gboolean is_numeric; /* whole or not: 12, 0.5 or 16% */
    char lone_mark;      /* the . of 1.149 or the , of 1,149, which might be decimal marks */
} LabWord;

typedef struct LabWords LabWords;

/* The model must outlast them. */
LabWords *lab_words_new(const LabModel *model);
void lab_words_free(LabWords *words);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LabWords, lab_words_free)

LabWord lab_words_read(LabWords *words, LabCell cell);

/* Reads one result or several, as "HTTH" or "3 5 1", into an array of int. On failure `*bad` is the
 * part that is none. */
gboolean lab_words_read_results(LabWords *words, LabCell cell, GArray *outcomes, LabCell *bad);

gboolean lab_words_are_results(LabWords *words, LabCell cell);

/* Whether a group could have this cell among its single results, or else among its counts. */
gboolean lab_words_fit_a_group(LabWords *words, LabCell cell, gboolean as_results);

/* A number, a result, or a run of results even with a slip in it. */
gboolean lab_words_look_like_data(LabWords *words, LabCell cell);
