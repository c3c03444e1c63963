/* A quiz on paper: a sheet for each version, and then the answer key on pages of its own. */
#pragma once

#include "quiz/quiz.h"

extern const LabSetting lab_versions_setting;

/* A PDF for the locale's paper. The first version has this seed, and each later one the next seed
 * that gives a different sheet. It may take seconds, and can be called on any thread. */
GBytes *lab_worksheet_new(const LabQuiz *quiz, guint32 seed, guint versions, GError **error);
