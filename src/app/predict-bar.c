#include "app/predict-bar.h"

#include "app/resources.h"
#include "app/style.h"
#include "app/theory-switch.h"
#include "core/i18n.h"

static const LabSetting chance_setting = {
    .label = N_("Your guess"),
    .help = N_("A chance, such as 1/3, 0.25 or 25%"),
    .type = &lab_type_probability,
    .initial = "",
    .if_blank = "?",
    .highest = 100000, /* only sets the width of its entry */
};

struct _LabPredictBar {
    GtkBox parent;
    GtkWidget *questions;
    GtkToggleButton *ask_likeliest, *ask_chance;
    GtkLabel *question, *hint, *error;
    LabSettingField *chance;
    GtkWidget *mystery_button, *next_round, *reveal_button;
    GtkToggleButton *answers_button;

    LabSettingsForm *form;
    LabRevealView *answers;
    GtkWidget *card;
    GtkLabel *subject;

    LabModel *model;
    LabPrediction prediction; /* which holds still once it is revealed */
    LabMysteryState mystery;  /* of this round, even after its reveal */
    LabMysteryState before_inventing;
    gboolean revealed;
    gboolean has_trials;
};

G_DEFINE_FINAL_TYPE(LabPredictBar, lab_predict_bar, GTK_TYPE_BOX)

static guint changed, event_chosen, round_begun, bar_wanted;

static gboolean is_guessing(LabPredictBar *self)
{
    return !self->revealed && (self->mystery != LAB_MYSTERY_NONE || lab_theory_is_hidden());
}

static gboolean asks_chance(LabPredictBar *self)
{
    return self->prediction.question == LAB_ASK_CHANCE;
}

static char *write_hint(LabPredictBar *self)
{
    if (self->revealed)
        return g_strdup(gtk_toggle_button_get_active(self->answers_button)
                            ? _("Press Answers to close them and go back to the experiment.")
                            : _("The theory shows on this page until the next round."));
    if (asks_chance(self))
        return g_strdup(
            _("Type a guess, run, then reveal. Click the chart to ask about other bars."));
    if (!self->prediction.event.chosen)
        return g_strdup(_("Click the bar that you expect to win, run, then reveal."));

    g_autofree char *guess = lab_event_describe(self->model, self->prediction.event);
    return g_strdup_printf(self->has_trials ? _("Your guess is “%s”. Ready to reveal?")
                                            : _("Your guess is “%s”. Now run."),
                           guess);
}

static void show_words(LabPredictBar *self)
{
    g_autofree char *question = self->revealed
                                    ? g_strdup(_("Revealed"))
                                    : lab_prediction_question(&self->prediction, self->model);
    g_autofree char *hint = write_hint(self);
    gtk_label_set_text(self->question, question);
    gtk_label_set_text(self->hint, hint);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                   question, -1);
}

static void show_state(LabPredictBar *self)
{
    const gboolean guessing = is_guessing(self),
                   secret = lab_predict_bar_mystery(self) != LAB_MYSTERY_NONE;
    gtk_widget_set_visible(GTK_WIDGET(self), guessing || self->revealed);
    gtk_widget_set_visible(self->questions, guessing);
    gtk_toggle_button_set_active(asks_chance(self) ? self->ask_chance : self->ask_likeliest, TRUE);
    gtk_widget_set_visible(GTK_WIDGET(self->chance), guessing && asks_chance(self));
    gtk_widget_set_visible(self->mystery_button, guessing && self->model->experiment->mystery);
    gtk_widget_set_visible(self->reveal_button, guessing);
    gtk_widget_set_visible(self->next_round, self->revealed);
    gtk_widget_set_visible(GTK_WIDGET(self->answers_button), self->revealed);
    gtk_widget_set_visible(GTK_WIDGET(self->answers),
                           self->revealed && gtk_toggle_button_get_active(self->answers_button));
    gtk_widget_set_visible(GTK_WIDGET(self->form), !secret);
    gtk_widget_set_visible(self->card, secret);
    gtk_label_set_text(self->subject, self->model->is_secret ? self->model->description : "");
    if (self->revealed)
        show_words(self);
}

static void forget_guess(LabPredictBar *self)
{
    self->revealed = FALSE;
    lab_setting_field_set_text(self->chance, "");
    show_state(self);
}

void lab_predict_bar_set_model(LabPredictBar *self, LabModel *model)
{
    /* The question stays from round to round, unless the outcomes call for another. */
    if (!self->model || lab_usual_question(self->model) != lab_usual_question(model))
        self->prediction.question = lab_usual_question(model);
    if (!model->is_secret)
        self->mystery = LAB_MYSTERY_NONE;
    g_clear_pointer(&self->model, lab_model_unref);
    self->model = lab_model_ref(model);
    forget_guess(self);
}

void lab_predict_bar_veil(LabPredictBar *self, LabReport *report)
{
    if (is_guessing(self))
        lab_report_hide_theory(report);
    if (!report->event.chosen && asks_chance(self) && (is_guessing(self) || self->revealed))
        report->event = self->revealed ? self->prediction.event : lab_usual_event(report->model);
}

void lab_predict_bar_set_report(LabPredictBar *self, const LabReport *report)
{
    self->has_trials = report->tally->trials > 0;
    if (self->revealed)
        lab_reveal_view_show(self->answers, &self->prediction, report);
    else
        self->prediction.event = report->event;
    if (gtk_widget_get_visible(GTK_WIDGET(self)))
        show_words(self);
}

void lab_predict_bar_focus_guess(LabPredictBar *self)
{
    if (is_guessing(self) && asks_chance(self))
        gtk_widget_child_focus(GTK_WIDGET(self->chance), GTK_DIR_TAB_FORWARD);
}

static void invite_guess(LabPredictBar *self)
{
    g_signal_emit(self, bar_wanted, 0);
    lab_predict_bar_focus_guess(self);
}

static void on_question(LabPredictBar *self)
{
    const LabQuestion question =
        gtk_toggle_button_get_active(self->ask_chance) ? LAB_ASK_CHANCE : LAB_ASK_LIKELIEST;
    if (question != self->prediction.question) {
        self->prediction.question = question;
        forget_guess(self);
        g_signal_emit(self, event_chosen, 0, &(LabEvent){0});
    }
    invite_guess(self);
}

/* FALSE, with the error shown, if it cannot be read. */
static gboolean on_chance_typed(LabPredictBar *self)
{
    g_auto(LabValue) value = {0};
    if (!lab_setting_field_read(self->chance, &value))
        return FALSE;
    self->prediction.has_chance = !lab_value_is_blank(&value);
    self->prediction.chance = value.ratio;
    return TRUE;
}

static void on_chance_entered(LabPredictBar *self)
{
    if (on_chance_typed(self) && !self->has_trials)
        gtk_widget_activate_action(GTK_WIDGET(self), "page.run", NULL);
}

void lab_predict_bar_reveal(LabPredictBar *self)
{
    if (is_guessing(self)) {
        if (!on_chance_typed(self)) {
            invite_guess(self);
            return;
        }
        self->revealed = TRUE;
        lab_model_reveal(self->model);
        g_signal_emit(self, changed, 0);
    }
    if (self->revealed) {
        gtk_toggle_button_set_active(self->answers_button, TRUE);
        show_state(self);
        gtk_widget_grab_focus(GTK_WIDGET(self->answers));
    }
}

void lab_predict_bar_close_answers(LabPredictBar *self)
{
    if (!gtk_widget_get_visible(GTK_WIDGET(self->answers)))
        return;
    gtk_toggle_button_set_active(self->answers_button, FALSE);
    gtk_widget_grab_focus(GTK_WIDGET(self->answers_button));
}

LabMysteryState lab_predict_bar_mystery(LabPredictBar *self)
{
    return self->revealed ? LAB_MYSTERY_NONE : self->mystery;
}

void lab_predict_bar_set_mystery(LabPredictBar *self, LabMysteryState mystery)
{
    self->mystery = self->model->experiment->mystery ? mystery : LAB_MYSTERY_NONE;
    forget_guess(self);
    g_signal_emit(self, round_begun, 0);

    /* A page that could not take up a secret model must not seem to keep one. */
    if (!self->model->is_secret) {
        self->mystery = LAB_MYSTERY_NONE;
        show_state(self);
    }
}

/* The form is out of sight before the secret is written into it. */
static void invent(LabPredictBar *self)
{
    g_autoptr(GRand) random = g_rand_new();
    g_auto(GStrv) texts = self->model->experiment->mystery->invent(random);
    self->before_inventing = lab_predict_bar_mystery(self);
    lab_predict_bar_set_mystery(self, LAB_MYSTERY_PICKED);
    if (self->model->is_secret)
        lab_settings_form_enter(self->form, (const char *const *)texts);
}

/* The secret was turned down, and settings that have been on show make no mystery. */
static void on_settings_restored(LabPredictBar *self)
{
    if (lab_predict_bar_mystery(self) == LAB_MYSTERY_PICKED)
        lab_predict_bar_set_mystery(self, self->before_inventing);
}

void lab_predict_bar_next_round(LabPredictBar *self)
{
    if (!self->revealed)
        return;
    if (self->mystery == LAB_MYSTERY_PICKED)
        invent(self);
    else
        lab_predict_bar_set_mystery(self, LAB_MYSTERY_NONE);
    invite_guess(self);
}

static void on_mystery(GtkWidget *bar, const char *name, GVariant *parameter G_GNUC_UNUSED)
{
    LabPredictBar *self = LAB_PREDICT_BAR(bar);
    if (g_str_equal(name, "predict.invent"))
        invent(self);
    else if (!self->model->is_secret && lab_setting_fields_settle(GTK_WIDGET(self->form)))
        lab_predict_bar_set_mystery(self, LAB_MYSTERY_TYPED);
}

/* A mystery goes on whichever way the switch stands. */
static void on_switch(LabPredictBar *self)
{
    if (lab_predict_bar_mystery(self) != LAB_MYSTERY_NONE)
        return;
    self->mystery = LAB_MYSTERY_NONE;
    forget_guess(self);
    if (lab_theory_is_hidden())
        g_signal_emit(self, event_chosen, 0, &(LabEvent){0});
    g_signal_emit(self, changed, 0);
}

void lab_predict_bar_set_up(LabPredictBar *self, LabSettingsForm *form, LabRevealView *answers)
{
    self->form = form;
    self->answers = answers;
    self->card = gtk_box_new(GTK_ORIENTATION_VERTICAL, 4);
    self->subject = GTK_LABEL(lab_centred_label_new(NULL, "heading"));
    gtk_widget_add_css_class(self->card, "mystery");
    gtk_box_append(GTK_BOX(self->card), lab_centred_label_new("?", "sign"));
    gtk_box_append(GTK_BOX(self->card), GTK_WIDGET(self->subject));
    gtk_box_append(GTK_BOX(self->card),
                   lab_centred_label_new(
                       _("Is it fair? Its settings are secret until you press Reveal."), "body"));
    gtk_box_insert_child_after(GTK_BOX(gtk_widget_get_parent(GTK_WIDGET(form))), self->card,
                               GTK_WIDGET(form));
    g_signal_connect_swapped(form, "restored", G_CALLBACK(on_settings_restored), self);
    lab_theory_switch_watch(G_CALLBACK(on_switch), self);
}

static void finalize(GObject *object)
{
    g_clear_pointer(&LAB_PREDICT_BAR(object)->model, lab_model_unref);
    G_OBJECT_CLASS(lab_predict_bar_parent_class)->finalize(object);
}

static guint new_signal(const char *name)
{
    return g_signal_new(name, LAB_TYPE_PREDICT_BAR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                        G_TYPE_NONE, 0);
}

static void lab_predict_bar_class_init(LabPredictBarClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = finalize;
    g_type_ensure(LAB_TYPE_SETTING_FIELD);
    gtk_widget_class_install_action(widget_class, "predict.invent", NULL, on_mystery);
    gtk_widget_class_install_action(widget_class, "predict.hide-settings", NULL, on_mystery);
    gtk_widget_class_set_template_from_resource(widget_class, LAB_RESOURCES "predict-bar.ui");
    gtk_widget_class_bind_template_child(widget_class, LabPredictBar, questions);
    gtk_widget_class_bind_template_child(widget_class, LabPredictBar, ask_likeliest);
    gtk_widget_class_bind_template_child(widget_class, LabPredictBar, ask_chance);
    gtk_widget_class_bind_template_child(widget_class, LabPredictBar, question);
    gtk_widget_class_bind_template_child(widget_class, LabPredictBar, hint);
    gtk_widget_class_bind_template_child(widget_class, LabPredictBar, error);
    gtk_widget_class_bind_template_child(widget_class, LabPredictBar, chance);
    gtk_widget_class_bind_template_child(widget_class, LabPredictBar, mystery_button);
    gtk_widget_class_bind_template_child(widget_class, LabPredictBar, next_round);
    gtk_widget_class_bind_template_child(widget_class, LabPredictBar, reveal_button);
    gtk_widget_class_bind_template_child(widget_class, LabPredictBar, answers_button);
    gtk_widget_class_bind_template_callback(widget_class, on_chance_entered);
    gtk_widget_class_bind_template_callback(widget_class, on_chance_typed);
    gtk_widget_class_bind_template_callback(widget_class, on_question);
    gtk_widget_class_bind_template_callback(widget_class, show_state);
    changed = new_signal("changed");
    round_begun = new_signal("round-begun");
    bar_wanted = new_signal("bar-wanted");
    event_chosen = g_signal_new("event-chosen", LAB_TYPE_PREDICT_BAR, G_SIGNAL_RUN_LAST, 0, NULL,
                                NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void lab_predict_bar_init(LabPredictBar *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    lab_setting_field_set_setting(self->chance, &chance_setting);
    lab_setting_field_put_in_bar(self->chance, _(chance_setting.label), self->error);
}
