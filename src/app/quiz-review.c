#include "app/quiz-review.h"

#include "app/markup-rows.h"
#include "app/resources.h"
#include "core/i18n.h"

enum {
    SETTLING_MILLISECONDS = 1200
};

struct _LabQuizReview {
    GtkBox parent;
    GtkLabel *score, *remark;
    GtkListView *list;
    GtkStringList *lines;
    GtkWidget *verdict, *retry, *fresh;
    guint settling;
};

G_DEFINE_FINAL_TYPE(LabQuizReview, lab_quiz_review, GTK_TYPE_BOX)

static char *describe_answer(const LabRound *round, guint index)
{
    const LabText number = lab_format_whole(index + 1);
    g_autofree char *solved =
        lab_question_spell_solved(lab_round_question(round, index), LAB_AS_PRINTED);
    if (lab_round_was_right(round, index))
        return g_markup_printf_escaped("<span color='#1a9c6b'>✔</span>  <small>(%s)</small>\t%s",
                                       number.text, solved);
    g_autofree char *given = g_strdup_printf(
        _("You said %s"), lab_spell_number(lab_round_given(round, index), LAB_AS_PRINTED).text);
    return g_markup_printf_escaped(
        "<span color='#e66100'>✘</span>  <small>(%s)</small>\t<b>%s</b>\t<small>%s</small>",
        number.text, solved, given);
}

void lab_quiz_review_show(LabQuizReview *self, const LabRound *finished, const LabRound *first)
{
    const gboolean all_right = finished->right == finished->questions->len;
    g_autofree char *score = lab_round_describe_score(finished);
    g_autofree char *remark = finished == first
                                  ? g_strdup(all_right ? _("Every one right. Well done!") : "")
                                  : g_strdup_printf(_("The first time you got %s out of %s."),
                                                    lab_format_whole(first->right).text,
                                                    lab_format_whole(first->questions->len).text);
    g_auto(GStrv) lines = g_new0(char *, finished->answers->len + 1);
    for (guint i = 0; i < finished->answers->len; i++)
        lines[i] = describe_answer(finished, i);

    gtk_string_list_splice(self->lines, 0, g_list_model_get_n_items(G_LIST_MODEL(self->lines)),
                           (const char *const *)lines);
    gtk_label_set_text(self->score, score);
    gtk_label_set_text(self->remark, remark);
    gtk_widget_set_visible(self->retry, !all_right);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->verdict), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   score, -1);
}

static void on_settled(gpointer review)
{
    LabQuizReview *self = review;
    self->settling = 0;
    if (gtk_widget_is_focus(self->verdict))
        gtk_widget_grab_focus(gtk_widget_get_visible(self->retry) ? self->retry : self->fresh);
}

/* The buttons get the focus only after a moment, so that one Enter too many does not skip all this.
 */
static gboolean grab_focus(GtkWidget *review)
{
    LabQuizReview *self = LAB_QUIZ_REVIEW(review);
    g_clear_handle_id(&self->settling, g_source_remove);
    self->settling = g_timeout_add_once(SETTLING_MILLISECONDS, on_settled, self);
    return gtk_widget_grab_focus(self->verdict);
}

static void dispose(GObject *object)
{
    g_clear_handle_id(&LAB_QUIZ_REVIEW(object)->settling, g_source_remove);
    G_OBJECT_CLASS(lab_quiz_review_parent_class)->dispose(object);
}

static void lab_quiz_review_class_init(LabQuizReviewClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = dispose;
    widget_class->grab_focus = grab_focus;
    gtk_widget_class_set_template_from_resource(widget_class, LAB_RESOURCES "quiz-review.ui");
    gtk_widget_class_bind_template_child(widget_class, LabQuizReview, score);
    gtk_widget_class_bind_template_child(widget_class, LabQuizReview, remark);
    gtk_widget_class_bind_template_child(widget_class, LabQuizReview, list);
    gtk_widget_class_bind_template_child(widget_class, LabQuizReview, lines);
    gtk_widget_class_bind_template_child(widget_class, LabQuizReview, verdict);
    gtk_widget_class_bind_template_child(widget_class, LabQuizReview, retry);
    gtk_widget_class_bind_template_child(widget_class, LabQuizReview, fresh);
}

static void lab_quiz_review_init(LabQuizReview *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    lab_list_show_markup(self->list);
}
