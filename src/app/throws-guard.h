/* The question that stands between real results and settings that would lose them. */
#pragma once

#include "app/settings-form.h"
#include "app/throws-view.h"

/* If not, it asks, and then either has the form apply its settings again or puts the old ones back.
 */
gboolean lab_throws_allow_model(LabThrowsView *view, const LabModel *model, LabSettingsForm *form);

/* As if the user had cancelled. Until then no model is allowed. */
void lab_throws_withdraw_question(LabThrowsView *view);
