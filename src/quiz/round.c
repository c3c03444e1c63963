#include "quiz/round.h"

#include "core/i18n.h"

LabRound *lab_round_new(GArray *questions)
{
    LabRound *round = g_new0(LabRound, 1);
    round->questions = questions;
    round->answers = g_array_new(FALSE, FALSE, sizeof(gint64));
    return round;
}

LabRound *lab_round_new_retry(const LabRound *finished)
{
    g_autoptr(GHashTable) listed = g_hash_table_new(lab_question_hash, lab_question_equal);
    const LabQuestion *just_asked = lab_round_question(finished, finished->questions->len - 1);
    GArray *missed = g_array_new(FALSE, FALSE, sizeof(LabQuestion));
    gboolean missed_just_asked = FALSE;

    /* The one that was just asked comes last, so as not to be asked twice running. */
    for (guint i = 0; i < finished->answers->len; i++) {
        const LabQuestion *question = lab_round_question(finished, i);
        if (lab_round_was_right(finished, i))
            continue;
        if (lab_question_equal(question, just_asked))
            missed_just_asked = TRUE;
        else if (g_hash_table_add(listed, (gpointer)question))
            g_array_append_vals(missed, question, 1);
    }
    if (missed_just_asked)
        g_array_append_vals(missed, just_asked, 1);
    return lab_round_new(missed);
}

void lab_round_free(LabRound *round)
{
    g_array_unref(round->questions);
    g_array_unref(round->answers);
    g_free(round);
}

const LabQuestion *lab_round_current(const LabRound *round)
{
    return round->answers->len < round->questions->len
               ? lab_round_question(round, round->answers->len)
               : NULL;
}

gboolean lab_round_answer(LabRound *round, gint64 answer)
{
    const gboolean right = answer == lab_question_answer(lab_round_current(round));
    g_array_append_val(round->answers, answer);
    round->right += (guint)right;
    return right;
}

char *lab_round_describe_score(const LabRound *round)
{
    return g_strdup_printf(
        lab_round_current(round) ? _("You got %s out of %s so far.") : _("You got %s out of %s."),
        lab_format_whole(round->right).text, lab_format_whole(round->answers->len).text);
}
