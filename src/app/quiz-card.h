/* The question that is being asked, with the field and the keypad for its answer.
 * It signals "answered", with the number, or "slipped", with a message, if there was no number. */
#pragma once

#include "quiz/question.h"

#include <gtk/gtk.h>

#define LAB_TYPE_QUIZ_CARD (lab_quiz_card_get_type())
G_DECLARE_FINAL_TYPE(LabQuizCard, lab_quiz_card, LAB, QUIZ_CARD, GtkBox)

/* As if the key of the keypad were pressed. */
void lab_quiz_card_press(gpointer card, char key);

/* A screen reader says the feedback, on the answer before, along with the question. */
void lab_quiz_card_ask(LabQuizCard *self, const LabQuestion *question, const char *feedback);
