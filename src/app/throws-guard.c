#include "app/throws-guard.h"

#include "app/dialogs.h"
#include "core/i18n.h"

/* Data on a view or a window: the form that waits for an answer, whether a question is open, and
 * the groups that the user has agreed to lose. */
#define WAITING_FORM "waiting-form"
#define IS_ASKING "is-asking-about-throws"
#define LEFT_BEHIND "left-behind"

static void collect(GtkWidget *widget, GPtrArray *views)
{
    if (LAB_IS_THROWS_VIEW(widget))
        g_ptr_array_add(views, widget);
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child))
        collect(child, views);
}

GPtrArray *lab_find_throws_views(gpointer window)
{
    GPtrArray *views = g_ptr_array_new();
    collect(window, views);
    return views;
}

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
    lab_ask(view,
            &(LabPrompt){.heading = _("Discard the Real Throws?"),
                         .message = message,
                         .risky = _("_Discard")},
            on_setting_answered, view);
    return FALSE;
}

static void on_closing_answered(gpointer window, LabAnswer answer)
{
    g_autoptr(GPtrArray) views = lab_find_throws_views(window);
    g_object_set_data(window, IS_ASKING, NULL);
    if (answer != LAB_ANSWER_RISKY)
        return;
    for (guint i = 0; i < views->len; i++)
        g_object_set_data_full(views->pdata[i], LEFT_BEHIND,
                               g_ptr_array_ref(lab_throws_view_groups(views->pdata[i])),
                               (GDestroyNotify)g_ptr_array_unref);
    gtk_window_close(window);
}

gboolean lab_throws_allow_closing(GtkWindow *window)
{
    g_autoptr(GPtrArray) views = lab_find_throws_views(window);
    g_autoptr(GString) pages = g_string_new(NULL);
    for (guint i = 0; i < views->len; i++) {
        LabThrowsView *view = views->pdata[i];
        if (lab_throws_view_is_unsaved(view) &&
            g_object_get_data(G_OBJECT(view), LEFT_BEHIND) != lab_throws_view_groups(view))
            g_string_append_printf(pages, "%s%s", pages->len > 0 ? ", " : "",
                                   _(lab_throws_view_model(view)->experiment->title));
    }
    if (pages->len == 0)
        return TRUE;

    /* Translators: %s is one or more pages, such as "Coins, Dice". */
    g_autofree char *message =
        g_strdup_printf(_("Real results that have not been saved will be lost: %s."), pages->str);
    if (!g_object_get_data(G_OBJECT(window), IS_ASKING))
        lab_ask(window,
                &(LabPrompt){.heading = _("Discard the Real Throws?"),
                             .message = message,
                             .risky = _("_Discard")},
                on_closing_answered, window);
    g_object_set_data(G_OBJECT(window), IS_ASKING, window);
    return FALSE;
}
