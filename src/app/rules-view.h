/* The three rules of a drop, and the options that vary them. It signals "changed" for those. */
#pragma once

#include "board/drop.h"

#include <gtk/gtk.h>

#define LAB_TYPE_RULES_VIEW (lab_rules_view_get_type())
G_DECLARE_FINAL_TYPE(LabRulesView, lab_rules_view, LAB, RULES_VIEW, GtkBox)

LabDropRules lab_rules_view_chosen(LabRulesView *self);
void lab_rules_view_choose(LabRulesView *self, LabDropRules rules);

/* LAB_RULE_START lights none. */
void lab_rules_view_light(LabRulesView *self, LabRule rule);
