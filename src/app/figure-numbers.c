#include "app/figure-numbers.h"

#include "app/descendants.h"
#include "app/dialogs.h"
#include "app/resources.h"
#include "core/i18n.h"

#include <adwaita.h>

static void on_setup(GtkListItemFactory *factory G_GNUC_UNUSED, GtkListItem *item)
{
    gtk_list_item_set_activatable(item, FALSE);
    gtk_list_item_set_child(item, g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, NULL));
}

static void on_bind(GtkListItemFactory *factory G_GNUC_UNUSED, GtkListItem *item, gpointer column)
{
    g_auto(GStrv) cells =
        g_strsplit(gtk_string_object_get_string(gtk_list_item_get_item(item)), "\t", -1);
    gtk_label_set_text(GTK_LABEL(gtk_list_item_get_child(item)), cells[GPOINTER_TO_UINT(column)]);
}

static GtkWidget *table_new(const char *text, const char *name)
{
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    g_auto(GStrv) titles = g_strsplit(lines[0], "\t", -1);
    GtkStringList *rows = gtk_string_list_new((const char *const *)lines + 1);
    GtkWidget *table =
        gtk_column_view_new(GTK_SELECTION_MODEL(gtk_no_selection_new(G_LIST_MODEL(rows))));

    for (guint i = 0; titles[i]; i++) {
        GtkListItemFactory *factory = gtk_signal_list_item_factory_new();
        g_signal_connect(factory, "setup", G_CALLBACK(on_setup), NULL);
        g_signal_connect(factory, "bind", G_CALLBACK(on_bind), GUINT_TO_POINTER(i));
        g_autoptr(GtkColumnViewColumn) column = gtk_column_view_column_new(titles[i], factory);
        gtk_column_view_column_set_expand(column, TRUE);
        gtk_column_view_append_column(GTK_COLUMN_VIEW(table), column);
    }
    gtk_column_view_set_reorderable(GTK_COLUMN_VIEW(table), FALSE);
    gtk_widget_add_css_class(table, "data-table");
    gtk_widget_add_css_class(table, "numeric");
    lab_name_table(GTK_COLUMN_VIEW(table), name);
    return g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", table, "hexpand", TRUE,
                        "propagate-natural-width", TRUE, "overlay-scrolling", FALSE, NULL);
}

void lab_show_figure_numbers(LabFigureView *view)
{
    const LabFigure *figure = lab_figure_view_figure(view);
    g_autoptr(LabCaption) caption = figure->caption(figure);
    if (!caption || figure->n_parts == 0) {
        lab_show_toast(view, _("The chart has no numbers yet"));
        return;
    }

    g_autoptr(GtkBuilder) builder =
        gtk_builder_new_from_resource(LAB_RESOURCES "figure-numbers.ui");
    GtkWindow *dialog = GTK_WINDOW(gtk_builder_get_object(builder, "dialog"));
    GtkBox *box = GTK_BOX(gtk_builder_get_object(builder, "tables"));
    g_autofree char *text = figure->tabulate(figure);
    g_auto(GStrv) tables = g_strsplit(text, "\n\n", -1);

    for (guint i = 0; tables[i]; i++)
        gtk_box_append(box, table_new(tables[i], caption->title));
    gtk_window_set_title(dialog, caption->title);
    gtk_window_set_transient_for(dialog, GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(view))));
    gtk_window_present(dialog);
}
