/* One sum to work out, and the reading of an answer to it. */
#pragma once

#include "core/format.h"

typedef enum {
    LAB_ADD,
    LAB_SUBTRACT,
    LAB_MULTIPLY,
    LAB_DIVIDE,
    LAB_OPERATIONS
} LabOperation;

typedef struct {
    const char *id;
    const char *name; /* untranslated */
    const char *sign;
} LabOperationNames;

extern const LabOperationNames lab_operations[LAB_OPERATIONS];

typedef struct {
    gint64 left, right;
    LabOperation operation;
} LabQuestion;

typedef enum {
    LAB_AS_TYPED,   /* -1500, for a terminal */
    LAB_AS_PRINTED, /* −1,500 */
} LabSpelling;

gint64 lab_question_answer(const LabQuestion *question);

/* For a GHashTable of questions. */
guint lab_question_hash(gconstpointer question);
gboolean lab_question_equal(gconstpointer one, gconstpointer other);

LabText lab_spell_number(gint64 number, LabSpelling spelling);

/* "7 + 6", and "7 + 6 = 13". */
LabText lab_question_spell(const LabQuestion *question, LabSpelling spelling);
char *lab_question_spell_solved(const LabQuestion *question, LabSpelling spelling);

/* Fails on anything but a whole number, which is then no answer at all. */
gboolean lab_answer_parse(const char *text, gint64 *answer, GError **error);
