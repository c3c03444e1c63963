#include "app/throws-guard.h"

#include "app/dialogs.h"
#include "core/i18n.h"

/* On a view: the form that waits for an answer, and the dialog that asks. */
#define WAITING_FORM "waiting-form"
#define QUESTION "question"

static void on_setting_answered(gpointer view, LabAnswer answer)
{
    LabSettingsForm *form = g_object_steal_data(view, WAITING_FORM);
    if (answer == LAB_ANSWER_RISKY) {
        lab_throws_view_clear_counts(view);
        lab_settings_form_apply(form);
    } else {
        lab_settings_form_restore(form);
    }
}

gboolean lab_throws_allow_model(LabThrowsView *view, const LabModel *model, LabSettingsForm *form)
{
    if (g_object_get_data(G_OBJECT(view), WAITING_FORM))
        return FALSE;
    if (!lab_throws_view_would_lose(view, model))
        return TRUE;

    const guint64 trials = lab_groups_trials(lab_throws_view_groups(view));
    g_autofree char *message =
        g_strdup_printf(ngettext("The new settings have other outcomes, so the %s real result on "
                                 "this page would be lost.",
                                 "The new settings have other outcomes, so the %s real results on "
                                 "this page would be lost.",
                                 lab_plural(trials)),
                        lab_format_whole((gint64)trials).text);
    g_object_set_data(G_OBJECT(view), WAITING_FORM, form);
    GtkWindow *question = lab_ask(view,
                                  &(LabPrompt){.heading = _("Discard the Real Throws?"),
                                               .message = message,
                                               .risky = _("_Discard")},
                                  on_setting_answered, view);
    g_object_set_data(G_OBJECT(view), QUESTION, question);
    return FALSE;
}

void lab_throws_withdraw_question(LabThrowsView *view)
{
    if (g_object_get_data(G_OBJECT(view), WAITING_FORM))
        gtk_window_close(g_object_get_data(G_OBJECT(view), QUESTION));
}
