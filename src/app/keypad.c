#include "app/keypad.h"

#include "core/format.h"
#include "core/i18n.h"
#include "draw/game.h"

typedef struct {
    LabKeyPressed pressed;
    gpointer owner;
    char key;
} Binding;

gunichar lab_typed_character(guint keyval, GdkModifierType modifiers)
{
    if (modifiers & (GDK_ALT_MASK | GDK_CONTROL_MASK))
        return 0;
    return keyval == GDK_KEY_Return || keyval == GDK_KEY_KP_Enter ? LAB_KEY_ENTER
                                                                  : gdk_keyval_to_unicode(keyval);
}

static void on_clicked(const Binding *binding)
{
    binding->pressed(binding->owner, binding->key);
}

static GtkWidget *new_button(Binding binding)
{
    const char key = binding.key;
    GtkWidget *button = key == LAB_KEY_ERASE
                            ? gtk_button_new_from_icon_name("edit-clear-symbolic")
                            : gtk_button_new_with_label(key == LAB_KEY_ENTER ? _("Enter")
                                                        : key == '-'         ? "−"
                                                                     : lab_text("%c", key).text);
    Binding *kept = g_memdup2(&binding, sizeof binding);
    if (key == LAB_KEY_ERASE)
        gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                       _("Erase"), -1);
    if (key == LAB_KEY_ENTER)
        gtk_widget_add_css_class(button, "suggested-action");
    gtk_widget_set_focus_on_click(button, FALSE);
    g_object_set_data_full(G_OBJECT(button), "binding", kept, g_free);
    g_signal_connect_swapped(button, "clicked", G_CALLBACK(on_clicked), kept);
    return button;
}

GtkWidget *lab_keypad_new(const char *keys, LabKeyPressed pressed, gpointer owner)
{
    GtkWidget *keypad = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL,
                                     "homogeneous", TRUE, "spacing", 6, NULL);
    g_auto(GStrv) rows = g_strsplit(keys, "|", 0);
    gtk_widget_add_css_class(keypad, "keypad");
    for (guint i = 0; rows[i]; i++) {
        GtkWidget *row = g_object_new(GTK_TYPE_BOX, "homogeneous", TRUE, "spacing", 6, NULL);
        for (const char *key = rows[i]; *key; key++)
            gtk_box_append(GTK_BOX(row), new_button((Binding){pressed, owner, *key}));
        gtk_box_append(GTK_BOX(keypad), row);
    }
    return keypad;
}
