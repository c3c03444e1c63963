/* What the unit tests share. */
#pragma once

#include "board/board.h"
#include "core/cursor.h"
#include "core/samples.h"
#include "draw/scene.h"

#include <math.h>

/* Unlike g_assert_cmpfloat_with_epsilon, this shows both numbers when it fails. */
#define lab_assert_near(found, expected, tolerance)                                                \
    G_STMT_START                                                                                   \
    {                                                                                              \
        const double found_ = (found), expected_ = (expected);                                     \
        if (!(fabs(found_ - expected_) <= (tolerance)))                                            \
            g_error("%s: %s is %.17g, not %.17g", G_STRLOC, #found, found_, expected_);            \
    }                                                                                              \
    G_STMT_END

#define lab_assert_contains(text, part)                                                            \
    G_STMT_START                                                                                   \
    {                                                                                              \
        if (!(text) || !strstr((text), (part)))                                                    \
            g_error("%s: \"%s\" is not in \"%s\"", G_STRLOC, (part), (text) ? (text) : "");        \
    }                                                                                              \
    G_STMT_END

#define lab_assert_same_tally(one, other)                                                          \
    G_STMT_START                                                                                   \
    {                                                                                              \
        g_assert_cmpuint((one)->trials, ==, (other)->trials);                                      \
        g_assert_cmpmem((one)->counts, (one)->n_outcomes * sizeof(guint64), (other)->counts,       \
                        (other)->n_outcomes * sizeof(guint64));                                    \
    }                                                                                              \
    G_STMT_END

#define lab_assert_same_records(one, other)                                                        \
    g_assert_cmpmem((one)->data, (one)->len *g_array_get_element_size(one), (other)->data,         \
                    (other)->len *g_array_get_element_size(other))

/* `settings` is written as "coins=3;heads=1/4", and may be empty. */
LabModel *lab_test_try_model(const char *id, const char *settings, GError **error);
LabModel *lab_test_model(const char *id, const char *settings);
LabModel *lab_test_secret_model(const char *id, const char *settings);

typedef void (*LabModelTest)(LabModel *model);

/* Adds a test for each listed experiment, with its default settings. */
void lab_test_add_for_defaults(const char *path, LabModelTest test);

/* The same, and one more for each of the further settings in support.c. */
void lab_test_add_for_all_settings(const char *path, LabModelTest test);

/* The plainest way to a result, to hold the others against: one cursor, in one go. */
LabTally *lab_test_count(const LabModel *model, guint32 seed, guint64 trials);
LabRecords *lab_test_records(const LabModel *model, guint32 seed, guint64 first, guint count);

/* Carries on from `so_far`, or from nothing if that is NULL, on worker threads. */
LabTally *lab_test_run(LabModel *model, guint32 seed, const LabTally *so_far, guint64 count,
                       guint threads);

LabSamples *lab_test_samples(const LabReport *report, guint count, guint64 size, guint threads);

LabTally *lab_test_tally(const guint64 *counts, guint n_outcomes);
void lab_test_assert_adds_up(const LabTally *tally);

/* With no trials if `counts` is NULL. */
LabReport *lab_test_report(const char *id, const char *settings, const guint64 *counts);

/* A board from "000/010/000", and back, without the reader. */
LabBoard *lab_test_board(const char *rows);
char *lab_test_spell_board(const LabBoard *board);

/* With the reader, as the file "b.txt". */
LabBoard *lab_test_parse_board(const char *text, gsize length, char **notice, GError **error);

LabBoard *lab_test_random_board(GRand *random, int most_rows, int most_columns);
