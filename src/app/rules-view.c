#include "app/rules-view.h"

#include "app/resources.h"
#include "app/style.h"
#include "core/i18n.h"

enum {
    FEW_ROUNDS = 2
};

struct _LabRulesView {
    GtkBox parent;
    GtkWidget *rules;
    GtkCheckButton *few_rounds, *solid_pegs;
    int rounds; /* that the first of those stops after */
};

G_DEFINE_FINAL_TYPE(LabRulesView, lab_rules_view, GTK_TYPE_BOX)

static guint changed;

LabDropRules lab_rules_view_chosen(LabRulesView *self)
{
    return (LabDropRules){
        .rounds = gtk_check_button_get_active(self->few_rounds) ? self->rounds : LAB_ALL_ROUNDS,
        .solid_pegs = gtk_check_button_get_active(self->solid_pegs),
    };
}

void lab_rules_view_choose(LabRulesView *self, LabDropRules rules)
{
    self->rounds = rules.rounds == LAB_ALL_ROUNDS ? FEW_ROUNDS : rules.rounds;

    g_autofree char *label = g_strdup_printf(
        ngettext("Stop after %d round", "Stop after %d rounds", (gulong)self->rounds),
        self->rounds);
    gtk_check_button_set_label(self->few_rounds,
                               self->rounds == FEW_ROUNDS ? _("Stop after two rounds") : label);
    gtk_check_button_set_active(self->few_rounds, rules.rounds != LAB_ALL_ROUNDS);
    gtk_check_button_set_active(self->solid_pegs, rules.solid_pegs);
    g_signal_emit(self, changed, 0); /* the number of rounds may be all that differs */
}

void lab_rules_view_light(LabRulesView *self, LabRule rule)
{
    LabRule listed = LAB_RULE_DOWN;
    for (GtkWidget *row = gtk_widget_get_first_child(self->rules); row;
         row = gtk_widget_get_next_sibling(row))
        lab_set_css_class(row, "current", listed++ == rule);
}

static void on_toggled(LabRulesView *self)
{
    g_signal_emit(self, changed, 0);
}

static void lab_rules_view_class_init(LabRulesViewClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget_class, LAB_RESOURCES "rules-view.ui");
    gtk_widget_class_bind_template_child(widget_class, LabRulesView, rules);
    gtk_widget_class_bind_template_child(widget_class, LabRulesView, few_rounds);
    gtk_widget_class_bind_template_child(widget_class, LabRulesView, solid_pegs);
    gtk_widget_class_bind_template_callback(widget_class, on_toggled);
    changed = g_signal_new("changed", LAB_TYPE_RULES_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                           G_TYPE_NONE, 0);
}

static void lab_rules_view_init(LabRulesView *self)
{
    self->rounds = FEW_ROUNDS;
    gtk_widget_init_template(GTK_WIDGET(self));
}
