/* Picks a quiz's questions. Each is built to fit the settings; none is searched for. */
#include "quiz/quiz.h"

#include "core/stream.h"

enum {
    TRIES_FOR_A_NEW_ONE = 40,
    /* No question has a chance above 3/4 unless it is the only one, so this many tries find
     * another. */
    TRIES_FOR_ANOTHER = 200,
    EASY_DIVISION_ONE_IN = 4,
};

typedef struct {
    const LabQuiz *quiz;
    LabStream stream;
} Picker;

static gint64 pick(Picker *picker, gint64 lowest, gint64 highest)
{
    return lab_stream_between(&picker->stream, lowest, highest);
}

/* The size with a sign that puts it in range. */
static gint64 pick_sign(Picker *picker, gint64 size)
{
    if (size > picker->quiz->highest)
        return -size;
    return -size >= picker->quiz->lowest && pick(picker, 0, 1) ? -size : size;
}

/* Most pairs that divide are like 7 ÷ 7, 7 ÷ 1 or 0 ÷ 7, so those are picked apart, and less often.
 */
static LabQuestion pick_division(Picker *picker)
{
    const LabQuiz *quiz = picker->quiz;
    const gint64 least = MAX(0, MAX(quiz->lowest, -quiz->highest)),
                 most = MAX(quiz->highest, -quiz->lowest);
    const gint64 least_divisor = MAX(least, 2);
    gint64 divisor = 0, quotient = 0;

    if (2 * least_divisor > most || pick(picker, 1, EASY_DIVISION_ONE_IN) == 1) {
        const gint64 size = pick(picker, MAX(least, 1), most);
        const gint64 kind = pick(picker, MIN(least, 2), 2); /* 0 ÷ n, n ÷ 1 or n ÷ n */
        divisor = kind == 1 ? 1 : size;
        quotient = kind == 0 ? 0 : size / divisor;
    } else if (pick(picker, 0, 1)) {
        /* Whichever is picked first tends to be the larger, so they take turns. */
        divisor = pick(picker, least_divisor, most / 2);
        quotient = pick(picker, 2, most / divisor);
    } else {
        quotient = pick(picker, 2, most / least_divisor);
        divisor = pick(picker, least_divisor, most / quotient);
    }
    const gint64 dividend = pick_sign(picker, divisor * quotient);
    return (LabQuestion){dividend, pick_sign(picker, divisor), LAB_DIVIDE};
}

static LabQuestion pick_question(Picker *picker, LabOperation operation)
{
    const LabQuiz *quiz = picker->quiz;
    if (operation == LAB_DIVIDE && quiz->n_tables == 0)
        return pick_division(picker);

    const gint64 one = pick(picker, quiz->lowest, quiz->highest);
    const gint64 other = quiz->n_tables > 0 ? quiz->tables[pick(picker, 0, quiz->n_tables - 1)]
                                            : pick(picker, quiz->lowest, quiz->highest);
    if (operation == LAB_DIVIDE)
        return (LabQuestion){one * other, other, operation};
    const gboolean swap =
        operation == LAB_SUBTRACT && quiz->lowest >= 0 ? one < other : pick(picker, 0, 1) == 1;
    return (LabQuestion){swap ? other : one, swap ? one : other, operation};
}

/* `asked` holds the questions of each operation since it last ran out of new ones. */
static LabQuestion pick_next(Picker *picker, GHashTable **asked, const LabQuestion *previous)
{
    LabQuestion question = {0};
    LabOperation operation = LAB_ADD;
    for (guint tries = 0; tries < TRIES_FOR_A_NEW_ONE + TRIES_FOR_ANOTHER; tries++) {
        if (tries == TRIES_FOR_A_NEW_ONE)
            g_hash_table_remove_all(asked[operation]);
        if (tries == 0 || tries > TRIES_FOR_A_NEW_ONE)
            operation = picker->quiz->operations[pick(picker, 0, picker->quiz->n_operations - 1)];
        question = pick_question(picker, operation);
        if (previous && lab_question_equal(&question, previous))
            continue;
        if (tries >= TRIES_FOR_A_NEW_ONE || !g_hash_table_contains(asked[operation], &question))
            break;
    }
    return question;
}

GArray *lab_quiz_questions(const LabQuiz *quiz, guint32 seed)
{
    GArray *questions =
        g_array_set_size(g_array_new(FALSE, TRUE, sizeof(LabQuestion)), quiz->length);
    GHashTable *asked[LAB_OPERATIONS];
    Picker picker = {.quiz = quiz};
    lab_stream_start(&picker.stream, seed, 0);

    for (guint i = 0; i < LAB_OPERATIONS; i++)
        asked[i] = g_hash_table_new(lab_question_hash, lab_question_equal);
    for (guint i = 0; i < quiz->length; i++) {
        LabQuestion *question = &g_array_index(questions, LabQuestion, i);
        *question = pick_next(&picker, asked, i > 0 ? question - 1 : NULL);
        g_hash_table_add(asked[question->operation], question);
    }
    for (guint i = 0; i < LAB_OPERATIONS; i++)
        g_hash_table_unref(asked[i]);
    return questions;
}
