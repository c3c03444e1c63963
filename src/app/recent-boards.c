#include "app/recent-boards.h"

#include "app/dialogs.h"
#include "core/i18n.h"

/* Tells boards from the other files that our dialogs touch. A group would do that, but GTK 4.8
 * drops it if its address happens to end in a zero byte. */
#define OWNER "chancelab-board"

enum {
    MOST_LISTED = 8
};

void lab_recent_boards_add(GFile *file)
{
    g_autofree char *uri = g_file_get_uri(file);
    const GtkRecentData data = {
        .mime_type = "text/plain", .app_name = OWNER, .app_exec = "chancelab %u"};
    gtk_recent_manager_add_full(gtk_recent_manager_get_default(), uri, &data);
}

static int compare_ages(gconstpointer one, gconstpointer other)
{
    return g_date_time_compare(gtk_recent_info_get_modified((GtkRecentInfo *)other),
                               gtk_recent_info_get_modified((GtkRecentInfo *)one));
}

static void append(GMenu *menu, const char *action, const char *uri)
{
    g_autoptr(GFile) file = g_file_new_for_uri(uri);
    g_autoptr(GFile) folder = g_file_get_parent(file);
    g_autofree char *name = lab_file_name(file);
    g_autofree char *place = lab_file_name(folder ? folder : file);
    g_autoptr(GString) label = g_string_new(NULL);
    /* Translators: a file, and the folder that it is in. */
    g_string_printf(label, _("%s (%s)"), name, place);
    g_string_replace(label, "_", "__", 0); /* not a mnemonic */

    g_autoptr(GMenuItem) item = g_menu_item_new(label->str, NULL);
    g_menu_item_set_action_and_target(item, action, "s", uri);
    g_menu_append_item(menu, item);
}

void lab_recent_boards_list(GMenu *menu, const char *action)
{
    GList *all =
        g_list_sort(gtk_recent_manager_get_items(gtk_recent_manager_get_default()), compare_ages);
    guint listed = 0;
    g_menu_remove_all(menu);
    for (const GList *at = all; at && listed < MOST_LISTED; at = at->next) {
        GtkRecentInfo *info = at->data;
        if (gtk_recent_info_has_application(info, OWNER) &&
            (!gtk_recent_info_is_local(info) || gtk_recent_info_exists(info))) {
            append(menu, action, gtk_recent_info_get_uri(info));
            listed++;
        }
    }
    if (listed == 0)
        g_menu_append(menu, _("No Recent Boards"), "none.none");
    g_list_free_full(all, (GDestroyNotify)gtk_recent_info_unref);
}
