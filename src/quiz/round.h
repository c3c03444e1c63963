/* One pass through some questions, and its score. */
#pragma once

#include "quiz/question.h"

typedef struct {
    GArray *questions; /* of LabQuestion */
    GArray *answers;   /* of gint64, for the questions so far */
    guint right;
} LabRound;

/* Takes over the questions. */
LabRound *lab_round_new(GArray *questions);

/* The questions that were missed in a finished round, each once. */
LabRound *lab_round_new_retry(const LabRound *finished);

void lab_round_free(LabRound *round);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LabRound, lab_round_free)

static inline const LabQuestion *lab_round_question(const LabRound *round, guint index)
{
    return &g_array_index(round->questions, LabQuestion, index);
}

static inline gint64 lab_round_given(const LabRound *round, guint index)
{
    return g_array_index(round->answers, gint64, index);
}

static inline gboolean lab_round_was_right(const LabRound *round, guint index)
{
    return lab_round_given(round, index) == lab_question_answer(lab_round_question(round, index));
}

/* NULL once all are answered. */
const LabQuestion *lab_round_current(const LabRound *round);

/* Says whether it was right. */
gboolean lab_round_answer(LabRound *round, gint64 answer);

/* "You got 8 out of 10.", of the questions so far. */
char *lab_round_describe_score(const LabRound *round);
