#include "app/quiz-card.h"

#include "app/keypad.h"
#include "app/resources.h"
#include "core/i18n.h"
#include "draw/game.h"

#include <math.h>

#define LARGEST_SCALE 5.0
#define CHARACTERS_AT_SCALE_ONE 44.0

struct _LabQuizCard {
    GtkBox parent;
    GtkLabel *question;
    GtkEditable *answer;
};

G_DEFINE_FINAL_TYPE(LabQuizCard, lab_quiz_card, GTK_TYPE_BOX)

static guint answered, slipped;

void lab_quiz_card_ask(LabQuizCard *self, const LabQuestion *question, const char *feedback)
{
    const LabText sum = lab_question_spell(question, LAB_AS_PRINTED);
    const LabText shown = lab_text("%s =", sum.text);
    g_autofree char *spoken = g_strdup_printf(_("What is %s?"), sum.text);
    g_autoptr(PangoAttrList) large = pango_attr_list_new();
    pango_attr_list_insert(large, pango_attr_scale_new(fmin(
                                      LARGEST_SCALE, CHARACTERS_AT_SCALE_ONE /
                                                         (double)g_utf8_strlen(shown.text, -1))));

    gtk_label_set_text(self->question, shown.text);
    gtk_label_set_attributes(self->question, large);
    gtk_editable_set_text(self->answer, "");
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->answer),
                                   GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, feedback,
                                   GTK_ACCESSIBLE_PROPERTY_LABEL, spoken, -1);
}

static void on_enter(LabQuizCard *self)
{
    g_autoptr(GError) slip = NULL;
    gint64 answer = 0;
    if (lab_answer_parse(gtk_editable_get_text(self->answer), &answer, &slip)) {
        g_signal_emit(self, answered, 0, answer);
        return;
    }
    gtk_editable_select_region(self->answer, 0, -1);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->answer),
                                   GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, slip->message, -1);
    g_signal_emit(self, slipped, 0, slip->message);
}

static gboolean grab_focus(GtkWidget *card)
{
    return gtk_entry_grab_focus_without_selecting(GTK_ENTRY(LAB_QUIZ_CARD(card)->answer));
}

static void change_sign(GtkEditable *answer)
{
    const char *text = gtk_editable_get_text(answer);
    if (*text == '-' || g_str_has_prefix(text, "−"))
        gtk_editable_delete_text(answer, 0, 1);
    else
        gtk_editable_insert_text(answer, "−", -1, &(int){0});
}

void lab_quiz_card_press(gpointer card, char key)
{
    LabQuizCard *self = card;
    if (!gtk_widget_get_focus_child(card))
        grab_focus(card);
    if (key == LAB_KEY_ENTER) {
        on_enter(self);
        return;
    }
    const gboolean selected = gtk_editable_get_selection_bounds(self->answer, NULL, NULL);
    gtk_editable_delete_selection(self->answer);
    int end = gtk_entry_get_text_length(GTK_ENTRY(self->answer));
    if (key == '-')
        change_sign(self->answer);
    else if (key != LAB_KEY_ERASE)
        gtk_editable_insert_text(self->answer, (char[]){key, 0}, 1, &end);
    else if (!selected && end > 0)
        gtk_editable_delete_text(self->answer, end - 1, end);
    gtk_editable_set_position(self->answer, -1);
}

static void lab_quiz_card_class_init(LabQuizCardClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    widget_class->grab_focus = grab_focus;
    gtk_widget_class_set_template_from_resource(widget_class, LAB_RESOURCES "quiz-card.ui");
    gtk_widget_class_bind_template_child(widget_class, LabQuizCard, question);
    gtk_widget_class_bind_template_child(widget_class, LabQuizCard, answer);
    gtk_widget_class_bind_template_callback(widget_class, on_enter);
    answered = g_signal_new("answered", LAB_TYPE_QUIZ_CARD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                            G_TYPE_NONE, 1, G_TYPE_INT64);
    slipped = g_signal_new("slipped", LAB_TYPE_QUIZ_CARD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                           G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void lab_quiz_card_init(LabQuizCard *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_box_append(GTK_BOX(self), lab_keypad_new("789|456|123|-0\b|\n", lab_quiz_card_press, self));
}
