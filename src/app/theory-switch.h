/* The one switch that hides the theory on every page: the application's action "hide-theory", whose
 * state is a boolean. */
#pragma once

#include <gio/gio.h>

#define LAB_HIDE_THEORY "hide-theory"

static inline gboolean lab_theory_is_hidden(void)
{
    g_autoptr(GVariant) state = g_action_group_get_action_state(
        G_ACTION_GROUP(g_application_get_default()), LAB_HIDE_THEORY);
    return g_variant_get_boolean(state);
}

/* Calls `changed` with the object after each change, for as long as the object lasts. */
static inline void lab_theory_switch_watch(GCallback changed, gpointer object)
{
    g_signal_connect_object(g_application_get_default(), "action-state-changed::" LAB_HIDE_THEORY,
                            changed, object, G_CONNECT_SWAPPED);
}
