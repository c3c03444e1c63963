#include "app/experiment-page.h"

#include "app/figure-view.h"
#include "app/game-view.h"
#include "app/page-actions.h"
#include "app/play-controls.h"
#include "app/resources.h"
#include "app/results-view.h"
#include "app/seed-field.h"
#include "app/setting-field.h"
#include "app/settings-form.h"
#include "app/ticker.h"
#include "core/error.h"
#include "core/i18n.h"
#include "draw/stage.h"

#include <math.h>

#define REPORT_INTERVAL (1 / 15.0)
#define ANIMATED_RUN_SECONDS 3.5

struct _LabExperimentPage {
    GtkBox parent;
    GtkWidget *sidebar;
    GtkLabel *title, *question;
    LabSettingsForm *form;
    LabSeedField *seed;
    GtkStack *stages;
    GtkWidget *stage_switcher;
    GtkWidget *stage_view;
    LabGameView *game; /* may be NULL */
    LabResultsView *results;
    LabPlayControls *controls;
    LabSettingField *trials;
    GtkLabel *trials_error;
    GtkWidget *run_button;
    GtkWidget *running;
    GtkProgressBar *progress;

    const LabScene *scene;
    LabModel *model;
    LabStage *stage;
    LabSession *session;
    LabLaw *law; /* NULL while it is being worked out */
    LabTicker ticker;

    double reported_at;
    guint64 reported_trials;
    gboolean was_running;
};

G_DEFINE_FINAL_TYPE(LabExperimentPage, lab_experiment_page, GTK_TYPE_BOX)

static void show_report(LabExperimentPage *self)
{
    const LabSession *session = self->session;
    g_autoptr(LabReport) report =
        lab_report_new(lab_session_model(session), self->law, lab_session_tally(session),
                       lab_session_seed(session));
    lab_results_view_set_report(self->results, report);
    gtk_progress_bar_set_fraction(self->progress, lab_session_progress(session));
    self->reported_at = lab_now();
    self->reported_trials = report->tally->trials;
}

static void draw_frame(GtkWidget *page, double now)
{
    LabExperimentPage *self = LAB_EXPERIMENT_PAGE(page);
    lab_stage_set_time(self->stage, now);
    gtk_widget_queue_draw(self->stage_view);
}

static LabTickNeed take_step(GtkWidget *page, double now)
{
    LabExperimentPage *self = LAB_EXPERIMENT_PAGE(page);
    lab_session_advance(self->session, now);
    const gboolean busy = lab_session_is_busy(self->session);
    const gboolean running = lab_session_mode(self->session) == LAB_SESSION_RUNNING;

    if (lab_session_tally(self->session)->trials != self->reported_trials &&
        (!busy || now - self->reported_at >= REPORT_INTERVAL))
        show_report(self);
    if (self->was_running && !busy)
        lab_results_view_announce(self->results);
    self->was_running = running;
    gtk_widget_set_visible(self->running, running);
    lab_play_controls_set_playing(self->controls,
                                  lab_session_mode(self->session) == LAB_SESSION_PLAYING);

    if (lab_stage_is_moving(self->stage))
        return LAB_TICK_STEPS_AND_FRAMES;
    if (lab_stage_is_behind(self->stage))
        draw_frame(page, now);
    return busy ? LAB_TICK_STEPS : LAB_TICK_IDLE;
}

static void start_tally(LabExperimentPage *self)
{
    g_clear_pointer(&self->session, lab_session_free);
    self->session =
        lab_session_new(self->model, lab_seed_field_seed(self->seed), self->scene->kept);
    if (self->scene->step_seconds)
        lab_session_set_longest_flight(self->session, self->scene->step_seconds(self->model));
    self->was_running = FALSE;
    lab_stage_set_session(self->stage, self->session);
    show_report(self);
    lab_ticker_wake(&self->ticker);
}

/* A seed that is on show but has not been used yet is as fresh as any. */
static void reset(LabExperimentPage *self)
{
    if (self->session && lab_session_planned(self->session) > 0)
        lab_seed_field_refresh(self->seed);
    start_tally(self);
}

static void work_out_law(GTask *task, gpointer page G_GNUC_UNUSED, gpointer data,
                         GCancellable *cancellable G_GNUC_UNUSED)
{
    const LabModel *model = data;
    g_task_return_pointer(task, model->experiment->exact(model), (GDestroyNotify)lab_law_unref);
}

static void on_law(GObject *page, GAsyncResult *result, gpointer unused G_GNUC_UNUSED)
{
    LabExperimentPage *self = LAB_EXPERIMENT_PAGE(page);
    if (g_task_get_task_data(G_TASK(result)) != self->model)
        return;
    self->law = g_task_propagate_pointer(G_TASK(result), NULL);
    show_report(self);
}

static void reset_all(LabExperimentPage *self)
{
    reset(self);
    if (self->game)
        lab_game_view_begin(self->game, self->model);
}

static gboolean apply_settings(gpointer page, const LabSettings *settings, GError **error)
{
    LabExperimentPage *self = page;
    LabModel *model = lab_model_new(self->scene->experiment, settings, error);
    if (!model)
        return FALSE;
    g_clear_pointer(&self->model, lab_model_unref);
    g_clear_pointer(&self->law, lab_law_unref);
    self->model = model;

    g_autoptr(GTask) task = g_task_new(self, NULL, on_law, NULL);
    g_task_set_task_data(task, lab_model_ref(model), (GDestroyNotify)lab_model_unref);
    g_task_run_in_thread(task, work_out_law);
    reset_all(self);
    return TRUE;
}

/* Someone who clicks the picture wants a go. */
static void on_stage_clicked(LabExperimentPage *self)
{
    if (self->game)
        gtk_stack_set_visible_child(self->stages, GTK_WIDGET(self->game));
}

static void on_stage_chosen(LabExperimentPage *self)
{
    if (self->game && gtk_stack_get_visible_child(self->stages) == GTK_WIDGET(self->game))
        gtk_widget_grab_focus(GTK_WIDGET(self->game));
}

/* Takes in what has been typed, and says whether trials can be launched. */
static gboolean get_ready(LabExperimentPage *self)
{
    if (!lab_setting_fields_settle(self->sidebar))
        return FALSE;
    gtk_stack_set_visible_child(self->stages, self->stage_view);
    lab_session_set_crowd(self->session, lab_animates(self) ? self->scene->crowd(self->model) : 0);
    return TRUE;
}

static void step(LabExperimentPage *self)
{
    if (get_ready(self))
        lab_session_step(self->session, lab_now());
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
    self->was_running = TRUE;
}

static void run(LabExperimentPage *self)
{
    const gint64 count = lab_setting_fields_settle(self->sidebar) ? read_trials(self, 0) : -1;
    if (count < 0)
        return;
    reset(self);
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

static void stop(LabExperimentPage *self)
{
    lab_session_stop(self->session);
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
        reset_all(self);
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

static gboolean grab_focus(GtkWidget *page)
{
    return gtk_widget_grab_focus(LAB_EXPERIMENT_PAGE(page)->run_button);
}

static void finalize(GObject *object)
{
    LabExperimentPage *self = LAB_EXPERIMENT_PAGE(object);
    lab_stage_free(self->stage);
    lab_session_free(self->session);
    lab_model_unref(self->model);
    g_clear_pointer(&self->law, lab_law_unref);
    G_OBJECT_CLASS(lab_experiment_page_parent_class)->finalize(object);
}

static void lab_experiment_page_class_init(LabExperimentPageClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = finalize;
    widget_class->grab_focus = grab_focus;
    lab_page_install_actions(widget_class, on_action);

    g_type_ensure(LAB_TYPE_FIGURE_VIEW);
    g_type_ensure(LAB_TYPE_PLAY_CONTROLS);
    g_type_ensure(LAB_TYPE_RESULTS_VIEW);
    g_type_ensure(LAB_TYPE_SEED_FIELD);
    g_type_ensure(LAB_TYPE_SETTING_FIELD);
    g_type_ensure(LAB_TYPE_SETTINGS_FORM);
    gtk_widget_class_set_template_from_resource(widget_class, LAB_RESOURCES "experiment-page.ui");
    gtk_widget_class_bind_template_child(widget_class, LabExperimentPage, sidebar);
    gtk_widget_class_bind_template_child(widget_class, LabExperimentPage, title);
    gtk_widget_class_bind_template_child(widget_class, LabExperimentPage, question);
    gtk_widget_class_bind_template_child(widget_class, LabExperimentPage, stages);
    gtk_widget_class_bind_template_child(widget_class, LabExperimentPage, stage_switcher);
    gtk_widget_class_bind_template_child(widget_class, LabExperimentPage, form);
    gtk_widget_class_bind_template_child(widget_class, LabExperimentPage, seed);
    gtk_widget_class_bind_template_child(widget_class, LabExperimentPage, stage_view);
    gtk_widget_class_bind_template_child(widget_class, LabExperimentPage, results);
    gtk_widget_class_bind_template_child(widget_class, LabExperimentPage, controls);
    gtk_widget_class_bind_template_child(widget_class, LabExperimentPage, trials);
    gtk_widget_class_bind_template_child(widget_class, LabExperimentPage, trials_error);
    gtk_widget_class_bind_template_child(widget_class, LabExperimentPage, run_button);
    gtk_widget_class_bind_template_child(widget_class, LabExperimentPage, running);
    gtk_widget_class_bind_template_child(widget_class, LabExperimentPage, progress);
    gtk_widget_class_bind_template_callback(widget_class, on_stage_chosen);
    gtk_widget_class_bind_template_callback(widget_class, on_stage_clicked);
    gtk_widget_class_bind_template_callback(widget_class, on_trials_entered);
    gtk_widget_class_bind_template_callback(widget_class, on_rate);
    gtk_widget_class_bind_template_callback(widget_class, on_trials_typed);
    gtk_widget_class_bind_template_callback(widget_class, start_tally);
}

static void lab_experiment_page_init(LabExperimentPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->ticker = (LabTicker){.page = GTK_WIDGET(self), .step = take_step, .frame = draw_frame};
    lab_ticker_attach(&self->ticker);
}

GtkWidget *lab_experiment_page_new(const LabScene *scene)
{
    LabExperimentPage *self = g_object_new(LAB_TYPE_EXPERIMENT_PAGE, NULL);
    const LabExperiment *experiment = scene->experiment;
    self->scene = scene;
    self->stage = lab_stage_new(scene);
    lab_figure_view_set_figure(LAB_FIGURE_VIEW(self->stage_view), lab_stage_figure(self->stage));

    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   _(experiment->title), -1);
    gtk_label_set_text(self->question, _(experiment->question));
    gtk_label_set_text(self->title, _(experiment->title));
    gtk_widget_set_visible(GTK_WIDGET(self->title), scene->is_puzzle);
    lab_results_view_set_scene(self->results, scene);
    if (scene->game) {
        self->game = lab_game_view_new(scene->game);
        gtk_stack_add_titled(self->stages, GTK_WIDGET(self->game), NULL, _("Try It"));
        gtk_widget_show(self->stage_switcher);
    }
    lab_play_controls_set_rates(self->controls, scene->usual_rate, scene->top_rate);
    lab_setting_field_set_setting(self->trials, &lab_trials_setting);
    lab_setting_field_put_in_bar(self->trials, _(experiment->trials_title), self->trials_error);
    lab_setting_field_set_text(self->trials,
                               lab_format_whole((gint64)experiment->default_trials).text);
    lab_settings_form_fill(self->form, experiment->settings, apply_settings, self);
    return GTK_WIDGET(self);
}
