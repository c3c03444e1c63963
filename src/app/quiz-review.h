/* The end of a round: its score, every question with the answer given, and what to do next.
 * Its buttons name the actions "quiz.retry" and "page.reset". */
#pragma once

#include "quiz/round.h"

#include <gtk/gtk.h>

#define LAB_TYPE_QUIZ_REVIEW (lab_quiz_review_get_type())
G_DECLARE_FINAL_TYPE(LabQuizReview, lab_quiz_review, LAB, QUIZ_REVIEW, GtkBox)

/* `first` is the quiz's first round, which may be the finished one itself. */
void lab_quiz_review_show(LabQuizReview *self, const LabRound *finished, const LabRound *first);
