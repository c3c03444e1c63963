#include "app/quiz-page.h"

#include "app/keypad.h"
#include "app/page.h"
#include "app/quiz-card.h"
#include "app/quiz-review.h"
#include "app/resources.h"
#include "app/seed-field.h"
#include "app/settings-form.h"
#include "app/worksheet-saver.h"
#include "core/i18n.h"
#include "quiz/worksheet.h"

struct _LabQuizPage {
    GtkBox parent;
    GtkWidget *sidebar;
    LabSettingsForm *form;
    LabSeedField *seed;
    GtkLabel *place, *score, *feedback;
    GtkProgressBar *progress;
    GtkStack *stages;
    LabQuizCard *card;
    LabQuizReview *review;
    LabSettingField *versions;
    GtkLabel *versions_error;
    GtkWidget *save;

    LabQuiz quiz;
    LabRound *first, *retry; /* no retry until one is asked for */
    gboolean had_tables;
};

static void implement_page(LabPageInterface *page);

G_DEFINE_FINAL_TYPE_WITH_CODE(LabQuizPage, lab_quiz_page, GTK_TYPE_BOX,
                              G_IMPLEMENT_INTERFACE(LAB_TYPE_PAGE, implement_page))

static LabRound *current_round(LabQuizPage *self)
{
    return self->retry ? self->retry : self->first;
}

static void give_feedback(LabQuizPage *self, const char *style, const char *text)
{
    gtk_widget_set_css_classes(GTK_WIDGET(self->feedback),
                               (const char *[]){"feedback", style, NULL});
    gtk_label_set_text(self->feedback, text);
}

static void show_round(LabQuizPage *self)
{
    const LabRound *round = current_round(self);
    const LabQuestion *question = lab_round_current(round);
    const guint done = round->answers->len, length = round->questions->len;
    g_autofree char *place = g_strdup_printf(
        self->retry ? _("Missed question %s of %s") : _("Question %s of %s"),
        lab_format_whole(MIN(done + 1, length)).text, lab_format_whole(length).text);
    g_autofree char *score = g_strdup_printf(
        _("Score: %s out of %s"), lab_format_whole(round->right).text, lab_format_whole(done).text);

    gtk_label_set_text(self->place, place);
    gtk_label_set_text(self->score, score);
    gtk_progress_bar_set_fraction(self->progress, (double)done / length);
    if (question)
        lab_quiz_card_ask(self->card, question, gtk_label_get_text(self->feedback));
    else
        lab_quiz_review_show(self->review, round, self->first);
    gtk_stack_set_visible_child(self->stages,
                                question ? GTK_WIDGET(self->card) : GTK_WIDGET(self->review));
}

static gboolean grab_focus(GtkWidget *page)
{
    return gtk_widget_grab_focus(gtk_stack_get_visible_child(LAB_QUIZ_PAGE(page)->stages));
}

static void start_round(LabQuizPage *self)
{
    give_feedback(self, NULL, _("Type your answer and press Enter."));
    show_round(self);
}

static void start_quiz(LabQuizPage *self)
{
    g_clear_pointer(&self->first, lab_round_free);
    g_clear_pointer(&self->retry, lab_round_free);
    self->first = lab_round_new(lab_quiz_questions(&self->quiz, lab_seed_field_seed(self->seed)));
    start_round(self);
}

static gboolean apply_settings(gpointer page, const LabSettings *settings, GError **error)
{
    LabQuizPage *self = page;
    if (!lab_quiz_init(&self->quiz, settings, error))
        return FALSE;
    if (self->first && self->first->answers->len > 0)
        lab_seed_field_refresh(self->seed);
    start_quiz(self);
    return TRUE;
}

/* One who picks a first times table means to multiply. */
static void on_tables(LabQuizPage *self, LabSettingField *field)
{
    LabSettingField *operators = lab_settings_form_field(self->form, LAB_QUIZ_OPERATORS);
    g_autofree char *tables = lab_setting_field_tidy_text(field);
    const gboolean has_tables = tables && *tables;
    if (has_tables && !self->had_tables &&
        g_str_equal(lab_setting_field_text(operators), lab_operations[LAB_ADD].id))
        lab_setting_field_enter(operators, lab_operations[LAB_MULTIPLY].id);
    self->had_tables = has_tables;
}

/* A digit or minus that no field wants belongs to the answer. */
static gboolean on_stray_key(LabQuizPage *self, guint keyval, guint keycode G_GNUC_UNUSED,
                             GdkModifierType modifiers)
{
    const gunichar key = lab_typed_character(keyval, modifiers);
    if (!gtk_widget_get_mapped(GTK_WIDGET(self->card)) ||
        !(key == '-' || (key >= '0' && key <= '9')))
        return FALSE;
    gtk_widget_grab_focus(GTK_WIDGET(self->card));
    lab_quiz_card_press(self->card, (char)key);
    return TRUE;
}

/* On the window, so that it works wherever the focus is, and when it is nowhere. */
static void on_realize(GtkWidget *page)
{
    GtkEventController *keys = gtk_event_controller_key_new();
    g_signal_connect_object(keys, "key-pressed", G_CALLBACK(on_stray_key), page, G_CONNECT_SWAPPED);
    gtk_widget_add_controller(GTK_WIDGET(gtk_widget_get_root(page)), keys);
}

static void on_setting_entered(LabQuizPage *self)
{
    if (lab_setting_fields_settle(self->sidebar))
        grab_focus(GTK_WIDGET(self));
}

static void on_answered(LabQuizPage *self, gint64 answer)
{
    LabRound *round = current_round(self);
    if (!lab_round_current(round))
        return;
    g_autofree char *solved = lab_question_spell_solved(lab_round_current(round), LAB_AS_PRINTED);
    const gboolean right = lab_round_answer(round, answer);
    g_autofree char *feedback = g_strdup_printf(
        right ? _("That is correct! %s") : _("Sorry! The correct answer is %s"), solved);
    give_feedback(self, right ? "right" : "wrong", feedback);
    show_round(self);
    if (!lab_round_current(round))
        grab_focus(GTK_WIDGET(self));
}

static void on_slipped(LabQuizPage *self, const char *message)
{
    give_feedback(self, "slip", message);
}

static void on_retry(GtkWidget *page, const char *name G_GNUC_UNUSED,
                     GVariant *parameter G_GNUC_UNUSED)
{
    LabQuizPage *self = LAB_QUIZ_PAGE(page);
    const LabRound *round = current_round(self);
    if (lab_round_current(round) || round->right == round->questions->len)
        return;
    LabRound *retry = lab_round_new_retry(round);
    g_clear_pointer(&self->retry, lab_round_free);
    self->retry = retry;
    start_round(self);
    grab_focus(page);
}

static void on_new_quiz(GtkWidget *page, const char *name G_GNUC_UNUSED,
                        GVariant *parameter G_GNUC_UNUSED)
{
    LabQuizPage *self = LAB_QUIZ_PAGE(page);
    if (!lab_setting_fields_settle(self->sidebar))
        return;
    /* A kept seed would give the same questions, which is not what the button says. */
    lab_seed_field_renew(self->seed);
    grab_focus(page);
}

static void on_versions(LabQuizPage *self)
{
    lab_setting_field_read_whole(self->versions, &(gint64){0});
}

static void on_save(LabQuizPage *self)
{
    gint64 versions = 0;
    if (lab_setting_fields_settle(GTK_WIDGET(self)) &&
        lab_setting_field_read_whole(self->versions, &versions))
        lab_save_worksheet(self->save, &self->quiz, lab_seed_field_seed(self->seed),
                           (guint)versions);
}

static Lab *save(LabPage *page)
{
    LabQuizPage *self = LAB_QUIZ_PAGE(page);
    Lab *lab = lab_new_with(LAB_PAGE_QUIZ, lab_settings_form_settings(self->form));

    lab->has_seed = TRUE;
    lab->seed = lab_seed_field_seed(self->seed);
    return lab;
}

static void load(LabPage *page, const Lab *lab)
{
    LabQuizPage *self = LAB_QUIZ_PAGE(page);

    self->had_tables = TRUE; /* so that the lab's operations stand */
    lab_settings_form_load(self->form, lab->settings);
    lab_seed_field_load(self->seed, lab);
    start_quiz(self);
}

static void implement_page(LabPageInterface *page)
{
    page->save = save;
    page->load = load;
}

static void finalize(GObject *object)
{
    LabQuizPage *self = LAB_QUIZ_PAGE(object);
    g_clear_pointer(&self->first, lab_round_free);
    g_clear_pointer(&self->retry, lab_round_free);
    G_OBJECT_CLASS(lab_quiz_page_parent_class)->finalize(object);
}

static void lab_quiz_page_class_init(LabQuizPageClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = finalize;
    widget_class->grab_focus = grab_focus;
    gtk_widget_class_install_action(widget_class, "page.reset", NULL, on_new_quiz);
    gtk_widget_class_install_action(widget_class, "quiz.retry", NULL, on_retry);

    g_type_ensure(LAB_TYPE_QUIZ_CARD);
    g_type_ensure(LAB_TYPE_QUIZ_REVIEW);
    g_type_ensure(LAB_TYPE_SEED_FIELD);
    g_type_ensure(LAB_TYPE_SETTING_FIELD);
    g_type_ensure(LAB_TYPE_SETTINGS_FORM);
    g_type_ensure(LAB_TYPE_INSTRUCTIONS);
    gtk_widget_class_set_template_from_resource(widget_class, LAB_RESOURCES "quiz-page.ui");
    gtk_widget_class_bind_template_child(widget_class, LabQuizPage, sidebar);
    gtk_widget_class_bind_template_child(widget_class, LabQuizPage, form);
    gtk_widget_class_bind_template_child(widget_class, LabQuizPage, seed);
    gtk_widget_class_bind_template_child(widget_class, LabQuizPage, place);
    gtk_widget_class_bind_template_child(widget_class, LabQuizPage, score);
    gtk_widget_class_bind_template_child(widget_class, LabQuizPage, feedback);
    gtk_widget_class_bind_template_child(widget_class, LabQuizPage, progress);
    gtk_widget_class_bind_template_child(widget_class, LabQuizPage, stages);
    gtk_widget_class_bind_template_child(widget_class, LabQuizPage, card);
    gtk_widget_class_bind_template_child(widget_class, LabQuizPage, review);
    gtk_widget_class_bind_template_child(widget_class, LabQuizPage, versions);
    gtk_widget_class_bind_template_child(widget_class, LabQuizPage, versions_error);
    gtk_widget_class_bind_template_child(widget_class, LabQuizPage, save);
    gtk_widget_class_bind_template_callback(widget_class, on_answered);
    gtk_widget_class_bind_template_callback(widget_class, on_realize);
    gtk_widget_class_bind_template_callback(widget_class, on_save);
    gtk_widget_class_bind_template_callback(widget_class, on_setting_entered);
    gtk_widget_class_bind_template_callback(widget_class, on_slipped);
    gtk_widget_class_bind_template_callback(widget_class, on_versions);
    gtk_widget_class_bind_template_callback(widget_class, start_quiz);
}

static void lab_quiz_page_init(LabQuizPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    lab_setting_field_set_setting(self->versions, &lab_versions_setting);
    lab_setting_field_put_in_bar(self->versions, _(lab_versions_setting.label),
                                 self->versions_error);
    lab_settings_form_fill(self->form, lab_quiz_settings, apply_settings, self);
    g_signal_connect_swapped(lab_settings_form_field(self->form, LAB_QUIZ_TABLES), "committed",
                             G_CALLBACK(on_tables), self);
}
