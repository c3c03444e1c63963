#include "app/rules-view.h"

#include "app/resources.h"
#include "app/style.h"

enum {
    FEW_ROUNDS = 2
};

struct _LabRulesView {
    GtkBox parent;
    GtkWidget *rules;
    GtkCheckButton *few_rounds, *solid_pegs;
};

G_DEFINE_FINAL_TYPE(LabRulesView, lab_rules_view, GTK_TYPE_BOX)

static guint changed;

LabDropRules lab_rules_view_chosen(LabRulesView *self)
{
    return (LabDropRules){
        .rounds = gtk_check_button_get_active(self->few_rounds) ? FEW_ROUNDS : LAB_ALL_ROUNDS,
        .solid_pegs = gtk_check_button_get_active(self->solid_pegs),
    };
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
    gtk_widget_init_template(GTK_WIDGET(self));
}
