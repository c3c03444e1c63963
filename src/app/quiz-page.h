/* The arithmetic quiz: its settings, one question at a time, and the worksheet. */
#pragma once

#include <gtk/gtk.h>

#define LAB_TYPE_QUIZ_PAGE (lab_quiz_page_get_type())
G_DECLARE_FINAL_TYPE(LabQuizPage, lab_quiz_page, LAB, QUIZ_PAGE, GtkBox)
