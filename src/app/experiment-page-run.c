/* The controls of an experiment's page, which start, pace and stop its trials. */
#include "app/experiment-page-private.h"

#include "app/page-actions.h"
#include "core/error.h"
#include "core/i18n.h"

#include <math.h>

#define ANIMATED_RUN_SECONDS 3.5

/* A seed that is on show but has not been used yet is as fresh as any. */
static void renew_tally(LabExperimentPage *self)
{
    if (self->session && lab_session_planned(self->session) > 0)
        lab_seed_field_refresh(self->seed);
    lab_experiment_page_start_tally(self);
}

void lab_experiment_page_reset(LabExperimentPage *self)
{
    renew_tally(self);
    lab_stage_panel_reset(self->panel, self->model);
}

/* Takes in what has been typed, and says whether trials can be launched. */
static gboolean get_ready(LabExperimentPage *self)
{
    if (!lab_setting_fields_settle(self->sidebar))
        return FALSE;
    lab_stage_panel_show_trials(self->panel);
    lab_session_set_crowd(self->session, lab_animates(self) ? self->scene->crowd(self->model) : 0);
    return TRUE;
}

static void step(LabExperimentPage *self)
{
    if (lab_session_mode(self->session) != LAB_SESSION_RUNNING && get_ready(self)) {
        lab_session_step(self->session, lab_now());
        self->owes_news = TRUE;
    }
}

static void play(LabExperimentPage *self)
{
    if (lab_session_mode(self->session) == LAB_SESSION_PLAYING)
        lab_session_pause(self->session);
    else if (get_ready(self))
        lab_session_play(self->session, lab_play_controls_rate(self->controls), lab_now());
}

static void on_rate(LabExperimentPage *self)
{
    if (self->session && lab_session_mode(self->session) == LAB_SESSION_PLAYING)
        lab_session_play(self->session, lab_play_controls_rate(self->controls), lab_now());
}

static void on_trials_typed(LabExperimentPage *self)
{
    gint64 count = 0;
    if (lab_setting_field_read_whole(self->trials, &count))
        lab_setting_field_set_text(self->trials, lab_format_whole(count).text);
}

/* The number of trials to do on top of `done`, or -1 with the error shown. */
static gint64 read_trials(LabExperimentPage *self, guint64 done)
{
    g_autoptr(GError) error = NULL;
    gint64 count = 0;
    if (lab_setting_field_read_whole(self->trials, &count) &&
        done + (guint64)count > LAB_MOST_TRIALS) {
        lab_refuse(&error, _("A tally holds at most %s trials."),
                   lab_format_whole(LAB_MOST_TRIALS).text);
        lab_setting_field_report(self->trials, error);
    }
    return !error && lab_setting_fields_settle(GTK_WIDGET(self->trials)) ? count : -1;
}

static void launch(LabExperimentPage *self, guint64 count)
{
    if (count <= self->scene->animated_run && lab_animates(self))
        lab_session_animate(
            self->session, count,
            fmax((double)count / ANIMATED_RUN_SECONDS, lab_play_controls_rate(self->controls)),
            lab_now());
    else
        lab_session_run(self->session, count);
    gtk_progress_bar_set_fraction(self->progress, 0);
    self->owes_news = TRUE;
}

static void run(LabExperimentPage *self)
{
    const gint64 count = lab_setting_fields_settle(self->sidebar) ? read_trials(self, 0) : -1;
    if (count < 0)
        return;
    renew_tally(self);
    if (get_ready(self))
        launch(self, (guint64)count);
}

static void add(LabExperimentPage *self)
{
    const gint64 count =
        get_ready(self) ? read_trials(self, lab_session_planned(self->session)) : -1;
    if (count >= 0)
        launch(self, lab_session_pause(self->session) + (guint64)count);
}

void lab_experiment_page_simulate_as_many(LabExperimentPage *self)
{
    const guint64 count = lab_groups_trials(lab_throws_view_groups(self->throws));
    lab_setting_field_set_text(self->trials, lab_format_whole((gint64)count).text);
    renew_tally(self);
    lab_session_run(self->session, count);
    self->owes_news = TRUE;
    lab_ticker_wake(&self->ticker);
}

static void stop(LabExperimentPage *self)
{
    if (!lab_session_is_busy(self->session))
        lab_predict_bar_close_answers(self->predict);
    lab_session_stop(self->session);
    lab_stage_panel_stop(self->panel);
}

static void on_action(GtkWidget *page, const char *name, GVariant *parameter G_GNUC_UNUSED)
{
    LabExperimentPage *self = LAB_EXPERIMENT_PAGE(page);
    switch (lab_page_action(name)) {
    case LAB_PAGE_STEP:
        step(self);
        break;
    case LAB_PAGE_PLAY:
        play(self);
        break;
    case LAB_PAGE_RUN:
        run(self);
        break;
    case LAB_PAGE_ADD:
        add(self);
        break;
    case LAB_PAGE_STOP:
        stop(self);
        break;
    case LAB_PAGE_RESET:
        lab_experiment_page_reset(self);
        break;
    case LAB_PAGE_REVEAL:
        lab_predict_bar_reveal(self->predict);
        break;
    case LAB_PAGE_NEXT_ROUND:
        lab_predict_bar_next_round(self->predict);
        break;
    default:
        break;
    }
    lab_ticker_wake(&self->ticker);
}

static void on_trials_entered(GtkWidget *page)
{
    gtk_widget_activate_action(page, "page.run", NULL);
}

void lab_experiment_page_install_controls(GtkWidgetClass *widget_class)
{
    lab_page_install_actions(widget_class, on_action);
    gtk_widget_class_bind_template_callback(widget_class, on_trials_entered);
    gtk_widget_class_bind_template_callback(widget_class, on_rate);
    gtk_widget_class_bind_template_callback(widget_class, on_trials_typed);
}
