#include "app/list-buttons.h"

#include "core/i18n.h"
#include "quiz/quiz.h"

enum {
    TABLES_IN_A_ROW = 6,
    USUAL_TABLES = 12
};

static GStrv listed_items(LabSettingField *field)
{
    g_autofree char *text = lab_setting_field_tidy_text(field);
    return g_strsplit(text ? text : "", ",", 0);
}

static void follow_field(GtkToggleButton *button, LabSettingField *field)
{
    g_auto(GStrv) items = listed_items(field);
    gtk_toggle_button_set_active(
        button,
        g_strv_contains((const char *const *)items, g_object_get_data(G_OBJECT(button), "item")));
}

static void on_clicked(GtkToggleButton *button, LabSettingField *field)
{
    const char *item = g_object_get_data(G_OBJECT(button), "item");
    g_auto(GStrv) items = listed_items(field);
    g_autoptr(GString) list = g_string_new(gtk_toggle_button_get_active(button) ? item : "");
    for (guint i = 0; items[i]; i++)
        if (!g_str_equal(items[i], item))
            g_string_append_printf(list, ",%s", items[i]);

    lab_setting_field_set_text(field, list->str);
    g_autofree char *tidy = lab_setting_field_tidy_text(field);
    lab_setting_field_enter(field, tidy ? tidy : list->str);
}

static void add_button(LabSettingField *field, GtkWidget *row, const char *item, const char *label,
                       const char *name)
{
    GtkWidget *button = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "child", gtk_label_new(label),
                                     "tooltip-text", name, "focus-on-click", FALSE, NULL);
    gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
    g_object_set_data_full(G_OBJECT(button), "item", g_strdup(item), g_free);
    g_signal_connect(button, "clicked", G_CALLBACK(on_clicked), field);
    g_signal_connect_object(field, "committed", G_CALLBACK(follow_field), button,
                            G_CONNECT_SWAPPED);
    follow_field(GTK_TOGGLE_BUTTON(button), field);
    gtk_box_append(GTK_BOX(row), button);
}

GtkWidget *lab_add_operator_buttons(LabSettingField *field)
{
    GtkWidget *row = lab_setting_field_add_row(field);
    gtk_widget_add_css_class(row, "signs");
    lab_setting_field_hide_entry(field);
    for (const LabOperationNames *names = lab_operations; names < lab_operations + LAB_OPERATIONS;
         names++)
        add_button(field, row, names->id, names->sign, _(names->name));
    return GTK_WIDGET(field);
}

GtkWidget *lab_add_table_buttons(LabSettingField *field)
{
    GtkWidget *row = NULL;
    for (guint table = 1; table <= USUAL_TABLES; table++) {
        row = table % TABLES_IN_A_ROW == 1 ? lab_setting_field_add_row(field) : row;
        add_button(field, row, lab_text("%u", table).text, lab_text("%u", table).text,
                   lab_text(_("%u Times Table"), table).text);
    }
    return GTK_WIDGET(field);
}
