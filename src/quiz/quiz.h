/* The settings of an arithmetic quiz. With a seed they fix its questions, and a quiz is the
 * beginning of every longer one. */
#pragma once

#include "core/settings.h"
#include "quiz/question.h"

enum {
    LAB_QUIZ_LENGTH,
    LAB_QUIZ_MIN,
    LAB_QUIZ_MAX,
    LAB_QUIZ_OPERATORS,
    LAB_QUIZ_TABLES
};
extern const LabSetting lab_quiz_settings[];

/* Lists with commas: "add,divide" and "2,5,10". */
extern const LabSettingType lab_type_operators;
extern const LabSettingType lab_type_tables;

enum {
    LAB_HIGHEST_TABLE = 1000
};

typedef struct {
    guint length;
    gint64 lowest, highest;
    guint n_operations;
    LabOperation operations[LAB_OPERATIONS];
    guint n_tables;
    guint16 tables[LAB_HIGHEST_TABLE];
} LabQuiz;

/* For settings in which no operations were named: times tables are then multiplied. */
void lab_quiz_assume_operations(LabSettings *settings);

/* Fails, and leaves the quiz as it was, where the settings allow no question. */
gboolean lab_quiz_init(LabQuiz *quiz, const LabSettings *settings, GError **error);

/* An array of LabQuestion. */
GArray *lab_quiz_questions(const LabQuiz *quiz, guint32 seed);

/* "Addition · Numbers from 1 to 9" */
char *lab_quiz_describe(const LabQuiz *quiz);
