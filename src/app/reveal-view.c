#include "app/reveal-view.h"

#include "app/resources.h"
#include "app/style.h"
#include "core/i18n.h"

#include <math.h>

enum {
    LONGEST_LARGE_VALUE = 7 /* characters */
};

static const struct {
    const char *title, *style;
} kinds[LAB_FINDINGS] = {
    [LAB_FINDING_GUESS] = {N_("Your guess"), "guess"},
    [LAB_FINDING_RESULT] = {N_("The result"), "result"},
    [LAB_FINDING_TRUTH] = {N_("The truth"), "truth"},
};

typedef struct {
    GtkProgressBar *bar;
    GtkLabel *value, *note;
} Card;

struct _LabRevealView {
    GtkBox parent;
    GtkLabel *question, *subject, *verdict;
    GtkBox *cards;
    Card card[LAB_FINDINGS];
};

G_DEFINE_FINAL_TYPE(LabRevealView, lab_reveal_view, GTK_TYPE_BOX)

void lab_reveal_view_show(LabRevealView *self, const LabPrediction *prediction,
                          const LabReport *report)
{
    g_autoptr(LabReveal) reveal = lab_reveal_new(prediction, report);
    g_autofree char *question = lab_prediction_question(prediction, report->model);
    g_autoptr(GString) spoken = g_string_new(NULL);
    double tallest = G_MINDOUBLE;
    gboolean is_long = FALSE;
    for (guint i = 0; i < LAB_FINDINGS; i++) {
        tallest = fmax(tallest, reveal->findings[i].share);
        is_long |= lab_text_columns(reveal->findings[i].value) > LONGEST_LARGE_VALUE;
    }
    for (guint i = 0; i < LAB_FINDINGS; i++) {
        const LabFinding *finding = &reveal->findings[i];
        gtk_progress_bar_set_fraction(self->card[i].bar, finding->share / tallest);
        gtk_label_set_text(self->card[i].value, finding->value);
        gtk_label_set_text(self->card[i].note, finding->note.text);
        lab_set_css_class(self->card[i].value, "long", is_long);
        g_string_append_printf(spoken, _("%s: %s"), _(kinds[i].title), finding->value);
        g_string_append_c(spoken, '\n');
    }
    g_string_append(spoken, reveal->verdict);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL, spoken->str,
                                   -1);
    gtk_label_set_text(self->question, question);
    gtk_label_set_text(self->subject, report->model->description);
    gtk_label_set_text(self->verdict, reveal->verdict);
    gtk_widget_set_visible(GTK_WIDGET(self->verdict), *reveal->verdict != '\0');
    lab_set_css_class(self->verdict, "right", reveal->is_right);
}

static void lab_reveal_view_class_init(LabRevealViewClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget_class, LAB_RESOURCES "reveal-view.ui");
    gtk_widget_class_bind_template_child(widget_class, LabRevealView, question);
    gtk_widget_class_bind_template_child(widget_class, LabRevealView, subject);
    gtk_widget_class_bind_template_child(widget_class, LabRevealView, cards);
    gtk_widget_class_bind_template_child(widget_class, LabRevealView, verdict);
}

/* The labels of a row are as tall as each other, so that the bars stand on one line. */
static GtkLabel *add_label(GtkBox *card, GtkSizeGroup *row, const char *style)
{
    GtkWidget *label = lab_centred_label_new(NULL, style);
    gtk_size_group_add_widget(row, label);
    gtk_box_append(card, label);
    return GTK_LABEL(label);
}

static void lab_reveal_view_init(LabRevealView *self)
{
    g_autoptr(GtkSizeGroup) titles = gtk_size_group_new(GTK_SIZE_GROUP_VERTICAL);
    g_autoptr(GtkSizeGroup) values = gtk_size_group_new(GTK_SIZE_GROUP_VERTICAL);
    g_autoptr(GtkSizeGroup) notes = gtk_size_group_new(GTK_SIZE_GROUP_VERTICAL);
    gtk_widget_init_template(GTK_WIDGET(self));
    for (guint i = 0; i < LAB_FINDINGS; i++) {
        GtkBox *box =
            g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 4, NULL);
        Card *card = &self->card[i];
        gtk_widget_add_css_class(GTK_WIDGET(box), "answer");
        gtk_widget_add_css_class(GTK_WIDGET(box), kinds[i].style);
        gtk_label_set_text(add_label(box, titles, "title"), _(kinds[i].title));
        card->value = add_label(box, values, "value");
        card->bar =
            g_object_new(GTK_TYPE_PROGRESS_BAR, "orientation", GTK_ORIENTATION_VERTICAL, "inverted",
                         TRUE, "vexpand", TRUE, "halign", GTK_ALIGN_CENTER, NULL);
        gtk_accessible_update_property(GTK_ACCESSIBLE(card->bar), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                       _(kinds[i].title), -1);
        gtk_box_append(box, GTK_WIDGET(card->bar));
        card->note = add_label(box, notes, "numeric");
        gtk_box_append(self->cards, GTK_WIDGET(box));
    }
}
