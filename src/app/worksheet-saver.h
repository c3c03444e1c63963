#pragma once

#include "quiz/quiz.h"

#include <gtk/gtk.h>

/* Makes the worksheet on another thread, while the button is insensitive, then asks where to save
 * it. */
void lab_save_worksheet(GtkWidget *button, const LabQuiz *quiz, guint32 seed, guint versions);
