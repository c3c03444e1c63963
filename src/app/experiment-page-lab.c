/* An experiment's page as a lab, and back. */
#include "app/experiment-page-private.h"

#include "app/throws-guard.h"

static Lab *save(LabPage *page)
{
    LabExperimentPage *self = LAB_EXPERIMENT_PAGE(page);
    Lab *lab = lab_new_with(self->scene->experiment->id, lab_settings_form_settings(self->form));
    gint64 typed = (gint64)lab->trials;

    lab_setting_parse_whole(&lab_trials_setting, lab_setting_field_text(self->trials), &typed,
                            NULL);
    lab->model = lab_model_ref(self->model);
    lab->waits = lab_session_tally(self->session)->trials == 0;
    lab->trials = lab->waits ? (guint64)typed : lab_session_tally(self->session)->trials;
    lab->has_seed = !lab->waits || lab_seed_field_is_kept(self->seed);
    lab->seed = lab_session_seed(self->session);
    lab->mystery = lab_predict_bar_mystery(self->predict) != LAB_MYSTERY_NONE;
    lab->against_fair = gtk_widget_get_visible(GTK_WIDGET(self->against_fair)) &&
                        gtk_check_button_get_active(self->against_fair);
    lab->event = self->event;
    g_ptr_array_unref(lab->groups);
    lab->groups = g_ptr_array_ref(lab_throws_view_groups(self->throws));
    return lab;
}

static void load(LabPage *page, const Lab *lab)
{
    LabExperimentPage *self = LAB_EXPERIMENT_PAGE(page);

    lab_throws_withdraw_question(self->throws);
    lab_throws_view_set_groups(self->throws, NULL);
    lab_predict_bar_set_mystery(self->predict, lab->mystery ? LAB_MYSTERY_TYPED : LAB_MYSTERY_NONE);
    lab_settings_form_load(self->form, lab->settings);
    lab_throws_view_set_groups(self->throws, lab->groups);
    lab_throws_view_mark_saved(self->throws);
    lab_seed_field_load(self->seed, lab);
    lab_setting_field_set_text(self->trials, lab_format_whole((gint64)lab->trials).text);
    gtk_check_button_set_active(self->against_fair, lab->against_fair);
    self->event = lab->event;
    lab_experiment_page_start_tally(self);
    lab_stage_panel_reset(self->panel, self->model);
    if (lab->waits && lab_groups_trials(lab->groups) > 0)
        lab_stage_panel_show_throws(self->panel);
    else if (lab->waits && gtk_widget_get_mapped(GTK_WIDGET(self)))
        lab_predict_bar_focus_guess(self->predict);
    if (!lab->waits) {
        lab_stage_panel_show_trials(self->panel);
        lab_session_run(self->session, lab->trials);
        lab_ticker_wake(&self->ticker);
    }
}

static gboolean has_unsaved(LabPage *page)
{
    return lab_throws_view_is_unsaved(LAB_EXPERIMENT_PAGE(page)->throws);
}

static void mark_saved(LabPage *page, const Lab *lab)
{
    LabThrowsView *throws = LAB_EXPERIMENT_PAGE(page)->throws;

    if (lab->groups == lab_throws_view_groups(throws))
        lab_throws_view_mark_saved(throws);
}

void lab_experiment_page_implement(LabPageInterface *page)
{
    page->save = save;
    page->load = load;
    page->has_unsaved = has_unsaved;
    page->mark_saved = mark_saved;
}
