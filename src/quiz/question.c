#include "quiz/question.h"

#include "core/error.h"
#include "core/i18n.h"

#include <string.h>

const LabOperationNames lab_operations[LAB_OPERATIONS] = {
    [LAB_ADD] = {"add", N_("Addition"), "+"},
    [LAB_SUBTRACT] = {"subtract", N_("Subtraction"), "−"},
    [LAB_MULTIPLY] = {"multiply", N_("Multiplication"), "×"},
    [LAB_DIVIDE] = {"divide", N_("Division"), "÷"},
};

gint64 lab_question_answer(const LabQuestion *question)
{
    switch (question->operation) {
    case LAB_ADD:
        return question->left + question->right;
    case LAB_SUBTRACT:
        return question->left - question->right;
    case LAB_MULTIPLY:
        return question->left * question->right;
    default:
        return question->left / question->right;
    }
}

guint lab_question_hash(gconstpointer question)
{
    const LabQuestion *self = question;
    return ((guint)self->left * 2654435761U + (guint)self->right) * LAB_OPERATIONS +
           self->operation;
}

gboolean lab_question_equal(gconstpointer one, gconstpointer other)
{
    const LabQuestion *a = one, *b = other;
    return a->left == b->left && a->right == b->right && a->operation == b->operation;
}

LabText lab_spell_number(gint64 number, LabSpelling spelling)
{
    if (spelling == LAB_AS_TYPED)
        return lab_text("%" G_GINT64_FORMAT, number);
    return lab_text("%s%s", number < 0 ? "−" : "", lab_format_whole(ABS(number)).text);
}

LabText lab_question_spell(const LabQuestion *question, LabSpelling spelling)
{
    const gboolean hyphen = spelling == LAB_AS_TYPED && question->operation == LAB_SUBTRACT;
    return lab_text(question->right < 0 ? "%s %s (%s)" : "%s %s %s",
                    lab_spell_number(question->left, spelling).text,
                    hyphen ? "-" : lab_operations[question->operation].sign,
                    lab_spell_number(question->right, spelling).text);
}

char *lab_question_spell_solved(const LabQuestion *question, LabSpelling spelling)
{
    return g_strdup_printf("%s = %s", lab_question_spell(question, spelling).text,
                           lab_spell_number(lab_question_answer(question), spelling).text);
}

gboolean lab_answer_parse(const char *text, gint64 *answer, GError **error)
{
    /* "1e1" is a slip of the finger, not ten. */
    if (!strpbrk(text, "eE") && lab_parse_whole(text, -G_MAXINT64, G_MAXINT64, answer, NULL))
        return TRUE;
    return lab_refuse(error, _("Please type a whole number, such as 12 or -3."));
}
