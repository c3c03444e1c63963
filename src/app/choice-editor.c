#include "app/choice-editor.h"

#include "core/i18n.h"

enum {
    LIST_CHARACTERS = 30
};

static GtkDropDown *list_of(LabSettingField *field)
{
    return g_object_get_data(G_OBJECT(field), "choices");
}

static const char *text_at(LabSettingField *field, guint position)
{
    const guint first = lab_setting_field_setting(field)->if_blank != NULL;
    GStrv choices = g_object_get_data(G_OBJECT(field), "texts");

    if (position == GTK_INVALID_LIST_POSITION)
        return NULL;
    return position < first ? "" : choices[position - first];
}

static void on_selected(LabSettingField *field)
{
    g_autofree char *text = g_strdup(text_at(field, gtk_drop_down_get_selected(list_of(field))));

    if (text && !g_str_equal(text, lab_setting_field_text(field)))
        lab_setting_field_enter(field, text);
}

/* GTK's own rows would make the form as wide as the longest text. */
static void on_setup(gpointer characters, GtkListItem *item)
{
    GtkWidget *label =
        g_object_new(GTK_TYPE_LABEL, "xalign", 0.0F, "hexpand", TRUE, "ellipsize",
                     PANGO_ELLIPSIZE_END, "max-width-chars", GPOINTER_TO_INT(characters), NULL);

    gtk_list_item_set_child(item, label);
}

static void on_bind(GtkListItemFactory *factory G_GNUC_UNUSED, GtkListItem *item)
{
    gtk_label_set_text(GTK_LABEL(gtk_list_item_get_child(item)),
                       gtk_string_object_get_string(gtk_list_item_get_item(item)));
}

static GtkListItemFactory *new_factory(int characters)
{
    GtkListItemFactory *factory = gtk_signal_list_item_factory_new();

    g_signal_connect_swapped(factory, "setup", G_CALLBACK(on_setup), GINT_TO_POINTER(characters));
    g_signal_connect(factory, "bind", G_CALLBACK(on_bind), NULL);
    return factory;
}

static void describe_choice(GtkWidget *list)
{
    GtkStringObject *choice = gtk_drop_down_get_selected_item(GTK_DROP_DOWN(list));
    if (choice)
        gtk_accessible_update_property(GTK_ACCESSIBLE(gtk_widget_get_first_child(list)),
                                       GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                       gtk_string_object_get_string(choice), -1);
}

/* Later versions of GTK would name it after its choice. */
static void name_control(GtkWidget *control, const char *name)
{
    gtk_accessible_reset_relation(GTK_ACCESSIBLE(control), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
    gtk_accessible_update_property(GTK_ACCESSIBLE(control), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                   -1);
}

GtkWidget *lab_choice_editor_new(LabSettingField *field)
{
    const LabSetting *setting = lab_setting_field_setting(field);
    g_autoptr(GtkListItemFactory) narrow = new_factory(1);
    g_autoptr(GtkListItemFactory) wide = new_factory(LIST_CHARACTERS);
    g_autoptr(GtkStringList) texts = gtk_string_list_new(
        (const char *[]){setting->if_blank ? _(setting->if_blank) : NULL, NULL});
    GtkWidget *list = g_object_new(GTK_TYPE_DROP_DOWN, "factory", narrow, "list-factory", wide,
                                   "model", texts, NULL);

    name_control(list, _(setting->label));
    /* It is the button inside that takes the focus. */
    name_control(gtk_widget_get_first_child(list), _(setting->label));
    g_signal_connect(list, "notify::selected-item", G_CALLBACK(describe_choice), NULL);
    g_object_set_data(G_OBJECT(field), "choices", list);
    g_signal_connect_swapped(list, "notify::selected", G_CALLBACK(on_selected), field);
    lab_setting_field_replace_entry(field, list);
    return GTK_WIDGET(field);
}

void lab_choice_editor_offer(LabSettingField *field, const LabSettings *settings)
{
    const LabSetting *setting = lab_setting_field_setting(field);
    GStrv choices = setting->choices(settings, FALSE);
    g_auto(GStrv) names = setting->choices(settings, TRUE);
    GtkDropDown *list = list_of(field);
    GListModel *texts = gtk_drop_down_get_model(list);
    const guint first = setting->if_blank != NULL, old_length = g_list_model_get_n_items(texts);
    guint kept = first, selected = 0;

    g_object_set_data_full(G_OBJECT(field), "texts", choices, (GDestroyNotify)g_strfreev);
    while (kept < old_length &&
           g_strcmp0(names[kept - first],
                     gtk_string_list_get_string(GTK_STRING_LIST(texts), kept)) == 0)
        kept++;
    for (guint i = 0; choices[i]; i++)
        selected = g_str_equal(choices[i], lab_setting_field_text(field)) ? first + i : selected;

    g_signal_handlers_block_by_func(list, on_selected, field);
    gtk_string_list_splice(GTK_STRING_LIST(texts), kept, old_length - kept,
                           (const char *const *)names + (kept - first));
    gtk_drop_down_set_selected(list, selected);
    g_signal_handlers_unblock_by_func(list, on_selected, field);
}
