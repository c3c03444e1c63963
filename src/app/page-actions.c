#include "app/page-actions.h"

/* No text field has a use for any of these keys. */
static const struct {
    const char *name;
    const char *keys;
} actions[LAB_PAGE_ACTIONS] = {
    [LAB_PAGE_STEP] = {"page.step", "F6"},
    [LAB_PAGE_BACK] = {"page.back", "<Shift>F6"},
    [LAB_PAGE_PLAY] = {"page.play", "F5"},
    [LAB_PAGE_RUN] = {"page.run", "F7"},
    [LAB_PAGE_ADD] = {"page.add", "<Shift>F7"},
    [LAB_PAGE_STOP] = {"page.stop", "Escape"},
    [LAB_PAGE_RESET] = {"page.reset", "<Control>r"},
    [LAB_PAGE_REVEAL] = {"page.reveal", "F9"},
    [LAB_PAGE_NEXT_ROUND] = {"page.next-round", "<Shift>F9"},
};

void lab_page_install_actions(GtkWidgetClass *page_class, GtkWidgetActionActivateFunc activate)
{
    for (LabPageAction action = 0; action < LAB_PAGE_ACTIONS; action++)
        gtk_widget_class_install_action(page_class, actions[action].name, NULL, activate);
}

LabPageAction lab_page_action(const char *name)
{
    LabPageAction action = 0;
    while (action < LAB_PAGE_ACTIONS && !g_str_equal(actions[action].name, name))
        action++;
    return action;
}

void lab_page_bind_keys(GtkWidgetClass *window_class, GtkShortcutFunc forward)
{
    for (LabPageAction action = 0; action < LAB_PAGE_ACTIONS; action++) {
        g_autoptr(GtkShortcut) shortcut = gtk_shortcut_new_with_arguments(
            gtk_shortcut_trigger_parse_string(actions[action].keys),
            gtk_callback_action_new(forward, NULL, NULL), "s", actions[action].name);
        gtk_widget_class_add_shortcut(window_class, shortcut);
    }
}
