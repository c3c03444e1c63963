/* The questions that stand between real results and their loss. */
#pragma once

#include "app/settings-form.h"
#include "app/throws-view.h"

/* Those of all the pages that have been built. */
GPtrArray *lab_find_throws_views(gpointer window);

/* If not, it asks, and then either has the form apply its settings again or puts the old ones back.
 */
gboolean lab_throws_allow_model(LabThrowsView *view, const LabModel *model, LabSettingsForm *form);

/* If not, it asks, and closes the window again if the user agrees. */
gboolean lab_throws_allow_closing(GtkWindow *window);
