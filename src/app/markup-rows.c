#include "app/markup-rows.h"

/* GTK measures 200 rows at once, at their least and their natural width. One width for both is
 * quick, where breaking a row up letter by letter is not. */
enum {
    ASKED_CHARACTERS = 22
};

static void on_setup(GtkListItemFactory *factory G_GNUC_UNUSED, GtkListItem *item)
{
    gtk_list_item_set_child(item,
                            g_object_new(GTK_TYPE_LABEL, "xalign", 0.0F, "wrap", TRUE, "wrap-mode",
                                         PANGO_WRAP_WORD_CHAR, "width-chars", ASKED_CHARACTERS,
                                         "max-width-chars", ASKED_CHARACTERS, NULL));
}

static void on_bind(GtkListItemFactory *factory G_GNUC_UNUSED, GtkListItem *item)
{
    GtkLabel *label = GTK_LABEL(gtk_list_item_get_child(item));
    gtk_label_set_markup(label, gtk_string_object_get_string(gtk_list_item_get_item(item)));
    /* GTK 4.14 would have a screen reader say the tags. */
    gtk_accessible_update_property(GTK_ACCESSIBLE(label), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   gtk_label_get_text(label), -1);
}

void lab_list_show_markup(GtkListView *list)
{
    g_autoptr(GtkListItemFactory) factory = gtk_signal_list_item_factory_new();
    g_signal_connect(factory, "setup", G_CALLBACK(on_setup), NULL);
    g_signal_connect(factory, "bind", G_CALLBACK(on_bind), NULL);
    gtk_list_view_set_factory(list, factory);
}
