#include "app/experiment-page-private.h"

#include "app/descendants.h"
#include "app/keypad.h"
#include "app/lazy-page.h"
#include "app/memory.h"
#include "app/pane.h"
#include "app/resources.h"
#include "app/throws-guard.h"
#include "core/i18n.h"

#define REPORT_INTERVAL (1 / 15.0)
#define REPORT_LEEWAY 0.025 /* a step, or a little more */

G_DEFINE_FINAL_TYPE_WITH_CODE(LabExperimentPage, lab_experiment_page, GTK_TYPE_BOX,
                              G_IMPLEMENT_INTERFACE(LAB_TYPE_PAGE, lab_experiment_page_implement))

static void finish_report(LabExperimentPage *self, LabReport *report)
{
    report->event = self->event;
    lab_predict_bar_veil(self->predict, report);

    /* A mystery always offers it, and so does not tell whether it is fair. */
    const gboolean offers_fair =
        self->model->is_secret || (self->model->is_unfair && !report->theory_hidden);
    gtk_widget_set_visible(GTK_WIDGET(self->against_fair), offers_fair);
    if (offers_fair && self->laws.fair && gtk_check_button_get_active(self->against_fair))
        lab_report_judge_against_fair(report, self->laws.fair);
}

static void show_report(gpointer page)
{
    LabExperimentPage *self = page;
    const LabSession *session = self->session;
    g_autoptr(LabReport) report =
        lab_report_new(lab_session_model(session), self->laws.own, lab_session_tally(session),
                       lab_session_seed(session));
    g_autoptr(LabReport) real = lab_throws_view_new_report(self->throws, self->laws.own);
    report->history = g_ptr_array_ref(lab_session_history(session));
    finish_report(self, report);
    finish_report(self, real);
    lab_reports_set_side_by_side(report, real);

    LabReport *shown = lab_stage_panel_shows_throws(self->panel) ? real : report;
    lab_throws_view_set_report(self->throws, real);
    lab_predict_bar_set_report(self->predict, shown);
    lab_results_view_set_report(self->results, shown);
    lab_stage_set_law(self->stage, report->law);
    lab_stage_panel_set_report(self->panel, report);
    if (self->why)
        lab_why_view_set_report(self->why, report, lab_session_records(session));
    gtk_progress_bar_set_fraction(self->progress, lab_session_progress(session));
    self->reported_at = lab_now();
    self->reported_trials = report->tally->trials;
}

static void on_laws_ready(gpointer page)
{
    show_report(page);
    lab_ticker_wake(&LAB_EXPERIMENT_PAGE(page)->ticker);
}

/* The truth is to be seen at a reveal, and not the fair law. */
static void on_veil_changed(LabExperimentPage *self)
{
    gtk_check_button_set_active(self->against_fair, FALSE);
    on_laws_ready(self);
}

static void on_bar_wanted(LabExperimentPage *self)
{
    lab_results_view_focus_counts(self->results);
}

/* The views of a page that is being taken apart turn too. */
static void on_turned(LabExperimentPage *self)
{
    if (!gtk_widget_in_destruction(GTK_WIDGET(self->panel)))
        show_report(self);
}

static void on_picked(LabExperimentPage *self, int choice)
{
    lab_setting_field_enter(lab_settings_form_field(self->form, self->scene->picker->setting),
                            lab_format_whole(choice).text);
}

static void on_event(LabExperimentPage *self, const LabEvent *event)
{
    self->event = *event;
    show_report(self);
}

static void draw_frame(GtkWidget *page, double now)
{
    LabExperimentPage *self = LAB_EXPERIMENT_PAGE(page);
    lab_stage_set_time(self->stage, now);
    lab_stage_panel_redraw(self->panel);
}

static LabTickNeed take_step(GtkWidget *page, double now)
{
    LabExperimentPage *self = LAB_EXPERIMENT_PAGE(page);
    lab_session_advance(self->session, now);
    const gboolean busy = lab_session_is_busy(self->session);
    const gboolean running = lab_session_mode(self->session) == LAB_SESSION_RUNNING;

    /* One frame is too short for both a whole new scene and new results. */
    const double interval =
        REPORT_INTERVAL + (running && lab_stage_is_behind(self->stage) ? REPORT_LEEWAY : 0);

    if (lab_session_tally(self->session)->trials != self->reported_trials &&
        (!busy || now - self->reported_at >= interval))
        show_report(self);
    if (self->owes_news && !busy)
        lab_results_view_announce(self->results);
    self->owes_news = busy;
    gtk_widget_set_visible(self->running, running);
    lab_play_controls_set_playing(self->controls,
                                  lab_session_mode(self->session) == LAB_SESSION_PLAYING);

    if (lab_stage_is_moving(self->stage))
        return LAB_TICK_STEPS_AND_FRAMES;
    if (lab_stage_is_behind(self->stage))
        draw_frame(page, now);
    return busy ? LAB_TICK_STEPS : LAB_TICK_IDLE;
}

void lab_experiment_page_start_tally(LabExperimentPage *self)
{
    g_clear_pointer(&self->session, lab_session_free);
    self->session =
        lab_session_new(self->model, lab_seed_field_seed(self->seed), self->scene->kept);
    if (self->scene->step_seconds)
        lab_session_set_longest_flight(self->session, self->scene->step_seconds(self->model));
    self->owes_news = FALSE;
    lab_stage_set_session(self->stage, self->session);
    show_report(self);
    lab_ticker_wake(&self->ticker);
}

static gboolean apply_settings(gpointer page, const LabSettings *settings, GError **error)
{
    LabExperimentPage *self = page;
    g_autoptr(LabModel) model =
        (lab_predict_bar_mystery(self->predict) == LAB_MYSTERY_NONE
             ? lab_model_new
             : lab_model_new_secret)(self->scene->experiment, settings, error);
    if (!model || !lab_throws_allow_model(self->throws, model, self->form))
        return FALSE;
    g_clear_pointer(&self->model, lab_model_unref);
    self->model = lab_model_ref(model);
    lab_throws_view_set_model(self->throws, model);
    self->event = (LabEvent){0};
    lab_exact_laws_work_out(&self->laws, model);
    lab_predict_bar_set_model(self->predict, model);
    lab_experiment_page_reset(self);
    return TRUE;
}

/* A secret has a model of its own, even for the same settings. */
static void on_round_begun(LabExperimentPage *self)
{
    self->event = (LabEvent){0};
    if (!self->scene->experiment->mystery || !apply_settings(self, self->model->settings, NULL))
        lab_experiment_page_reset(self);
}

static void on_setting_entered(LabExperimentPage *self)
{
    if (lab_setting_fields_settle(self->sidebar))
        lab_stage_panel_focus_game(self->panel);
}

/* A digit that no field wants is the beginning of a go by hand. */
static gboolean on_key(LabExperimentPage *self, guint keyval, guint keycode G_GNUC_UNUSED,
                       GdkModifierType modifiers)
{
    const gunichar key = lab_typed_character(keyval, modifiers);
    return g_unichar_isdigit(key) && lab_stage_panel_play_key(self->panel, key);
}

static gboolean grab_focus(GtkWidget *page)
{
    LabExperimentPage *self = LAB_EXPERIMENT_PAGE(page);
    return lab_stage_panel_focus_game(self->panel) || gtk_widget_grab_focus(self->run_button);
}

static void finalize(GObject *object)
{
    LabExperimentPage *self = LAB_EXPERIMENT_PAGE(object);
    lab_stage_free(self->stage);
    lab_session_free(self->session);
    lab_model_unref(self->model);
    lab_exact_laws_clear(&self->laws);
    G_OBJECT_CLASS(lab_experiment_page_parent_class)->finalize(object);
}

static void lab_experiment_page_class_init(LabExperimentPageClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = finalize;
    widget_class->grab_focus = grab_focus;

    g_type_ensure(LAB_TYPE_PANE);
    g_type_ensure(LAB_TYPE_PLAY_CONTROLS);
    g_type_ensure(LAB_TYPE_PREDICT_BAR);
    g_type_ensure(LAB_TYPE_RESULTS_VIEW);
    g_type_ensure(LAB_TYPE_REVEAL_VIEW);
    g_type_ensure(LAB_TYPE_SEED_FIELD);
    g_type_ensure(LAB_TYPE_SETTING_FIELD);
    g_type_ensure(LAB_TYPE_SETTINGS_FORM);
    g_type_ensure(LAB_TYPE_STAGE_PANEL);
    g_type_ensure(LAB_TYPE_INSTRUCTIONS);
    gtk_widget_class_set_template_from_resource(widget_class, LAB_RESOURCES "experiment-page.ui");
    gtk_widget_class_bind_template_child(widget_class, LabExperimentPage, sidebar);
    gtk_widget_class_bind_template_child(widget_class, LabExperimentPage, title);
    gtk_widget_class_bind_template_child(widget_class, LabExperimentPage, question);
    gtk_widget_class_bind_template_child(widget_class, LabExperimentPage, against_fair);
    gtk_widget_class_bind_template_child(widget_class, LabExperimentPage, form);
    gtk_widget_class_bind_template_child(widget_class, LabExperimentPage, seed);
    gtk_widget_class_bind_template_child(widget_class, LabExperimentPage, panel);
    gtk_widget_class_bind_template_child(widget_class, LabExperimentPage, predict);
    gtk_widget_class_bind_template_child(widget_class, LabExperimentPage, answers);
    gtk_widget_class_bind_template_child(widget_class, LabExperimentPage, results);
    gtk_widget_class_bind_template_child(widget_class, LabExperimentPage, controls);
    gtk_widget_class_bind_template_child(widget_class, LabExperimentPage, trials);
    gtk_widget_class_bind_template_child(widget_class, LabExperimentPage, trials_error);
    gtk_widget_class_bind_template_child(widget_class, LabExperimentPage, run_button);
    gtk_widget_class_bind_template_child(widget_class, LabExperimentPage, running);
    gtk_widget_class_bind_template_child(widget_class, LabExperimentPage, progress);
    gtk_widget_class_bind_template_callback(widget_class, on_event);
    gtk_widget_class_bind_template_callback(widget_class, on_key);
    gtk_widget_class_bind_template_callback(widget_class, on_picked);
    gtk_widget_class_bind_template_callback(widget_class, on_bar_wanted);
    gtk_widget_class_bind_template_callback(widget_class, on_round_begun);
    gtk_widget_class_bind_template_callback(widget_class, on_veil_changed);
    gtk_widget_class_bind_template_callback(widget_class, on_setting_entered);
    gtk_widget_class_bind_template_callback(widget_class, show_report);
    gtk_widget_class_bind_template_callback(widget_class, lab_experiment_page_start_tally);
    lab_experiment_page_install_controls(widget_class);
}

static void lab_experiment_page_init(LabExperimentPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->ticker = (LabTicker){.page = GTK_WIDGET(self), .step = take_step, .frame = draw_frame};
    lab_ticker_attach(&self->ticker);
    self->laws = (LabExactLaws){.owner = G_OBJECT(self), .on_ready = on_laws_ready};
}

/* A puzzle leads with its explanation. Elsewhere it stands beside the chart whose bars it explains.
 */
static void add_why(LabExperimentPage *self)
{
    self->why = lab_why_view_new(self->scene);
    if (self->scene->is_puzzle)
        lab_results_view_lead_with(self->results, GTK_WIDGET(self->why), _("Why"));
    else
        lab_stage_panel_add_view(self->panel, GTK_WIDGET(self->why), _("Why"));
}

static void add_throws(LabExperimentPage *self)
{
    self->throws = g_object_new(LAB_TYPE_THROWS_VIEW, NULL);
    lab_stage_panel_add_throws(self->panel, GTK_WIDGET(self->throws));
    g_signal_connect_swapped(self->throws, "changed", G_CALLBACK(show_report), self);
    g_signal_connect_swapped(self->throws, "simulate",
                             G_CALLBACK(lab_experiment_page_simulate_as_many), self);
    g_signal_connect_swapped(self->panel, "turned", G_CALLBACK(on_turned), self);
}

static void settle(LabExperimentPage *self)
{
    lab_throws_view_settle(self->throws);
    lab_setting_fields_settle(self->sidebar);
}

/* A click on a view's tab leaves the focus in its field, and the view would show the old value.
 * A question that came up at the press would leave the tab stuck down. */
static void settle_at_tabs(LabExperimentPage *self)
{
    g_autoptr(GPtrArray) switchers = lab_descendants(self, GTK_TYPE_STACK_SWITCHER);

    for (guint i = 0; i < switchers->len; i++) {
        GtkEventController *click =
            g_object_new(GTK_TYPE_GESTURE_CLICK, "propagation-phase", GTK_PHASE_CAPTURE, NULL);
        g_signal_connect_swapped(click, "released", G_CALLBACK(settle), self);
        gtk_widget_add_controller(switchers->pdata[i], click);
    }
}

static GtkWidget *build(gconstpointer data)
{
    const LabScene *scene = data;
    LabExperimentPage *self = g_object_new(LAB_TYPE_EXPERIMENT_PAGE, NULL);
    const LabExperiment *experiment = scene->experiment;
    self->scene = scene;
    self->stage = lab_stage_new(scene);
    lab_stage_panel_set_up(self->panel, scene, self->stage, self->sidebar, self->seed);
    lab_predict_bar_set_up(self->predict, self->form, self->answers);
    if (scene->draw_why)
        add_why(self);
    add_throws(self);
    settle_at_tabs(self);

    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   _(experiment->title), -1);
    gtk_label_set_text(self->question, _(experiment->question));
    gtk_label_set_text(self->title, _(experiment->title));
    gtk_widget_set_visible(GTK_WIDGET(self->title), scene->is_puzzle);
    if (experiment->presets)
        lab_settings_form_offer(self->form, experiment->presets);
    lab_play_controls_set_rates(self->controls, scene->usual_rate, scene->top_rate);
    lab_setting_field_set_setting(self->trials, &lab_trials_setting);
    lab_setting_field_put_in_bar(self->trials, _(experiment->trials_title), self->trials_error);
    lab_setting_field_set_text(self->trials,
                               lab_format_whole((gint64)experiment->default_trials).text);
    lab_settings_form_fill(self->form, experiment->settings, apply_settings, self);
    return lab_memory_restore_page(GTK_WIDGET(self), experiment->id);
}

GtkWidget *lab_experiment_page_new_lazy(const LabScene *scene)
{
    return lab_lazy_page_new(build, scene);
}
