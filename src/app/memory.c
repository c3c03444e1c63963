#include "app/memory.h"

#include "app/descendants.h"
#include "app/theory-switch.h"
#include "config.h"
#include "core/places.h"
#include "lab/file.h"

#include <string.h>

/* A large board belongs in a file. */
enum {
    LONGEST_SETTINGS = 20000
};

static GSettings *memory(void)
{
    static GSettings *settings;

    if (!settings) {
        g_autofree char *folder = lab_find_place("data", LAB_SCHEMA_DIR);
        GSettingsSchemaSource *system = g_settings_schema_source_get_default();
        g_autoptr(GSettingsSchemaSource) own =
            g_settings_schema_source_new_from_directory(folder, system, TRUE, NULL);
        g_autoptr(GSettingsSchema) schema =
            g_settings_schema_source_lookup(own ? own : system, LAB_APPLICATION_ID, TRUE);

        settings = g_settings_new_full(schema, NULL, NULL);
    }
    return settings;
}

static void follow_colours(GSettings *settings, const char *key)
{
    adw_style_manager_set_color_scheme(adw_style_manager_get_default(),
                                       (AdwColorScheme)g_settings_get_enum(settings, key));
}

static void on_theory_switched(void)
{
    g_settings_set_boolean(memory(), LAB_HIDE_THEORY, lab_theory_is_hidden());
}

void lab_memory_add_actions(GActionMap *application)
{
    g_autoptr(GAction) colours = g_settings_create_action(memory(), "colours");

    /* Not bound to the key, so that a switch in one running program leaves another alone. */
    g_autoptr(GSimpleAction) theory = g_simple_action_new_stateful(
        LAB_HIDE_THEORY, NULL,
        g_variant_new_boolean(g_settings_get_boolean(memory(), LAB_HIDE_THEORY)));

    g_action_map_add_action(application, colours);
    g_action_map_add_action(application, G_ACTION(theory));
    g_signal_connect(theory, "notify::state", G_CALLBACK(on_theory_switched), NULL);
    g_signal_connect(memory(), "changed::colours", G_CALLBACK(follow_colours), NULL);
    follow_colours(memory(), "colours");
}

/* Only the settings: no results, and nothing of a mystery. */
static void remember_page(GVariantDict *pages, const Lab *whole)
{
    g_autoptr(Lab) lab = lab_new_with(whole->page, whole->settings);

    g_variant_dict_remove(pages, whole->page);

    lab->model = whole->model ? lab_model_ref(whole->model) : NULL;
    lab->waits = TRUE;

    g_autoptr(GBytes) text = whole->mystery ? NULL : lab_file_write(lab, NULL);
    if (text && g_bytes_get_size(text) <= LONGEST_SETTINGS)
        g_variant_dict_insert_value(pages, whole->page,
                                    g_variant_new_take_string(g_strndup(
                                        g_bytes_get_data(text, NULL), g_bytes_get_size(text))));
}

static void remember_window(GtkWindow *window)
{
    g_autoptr(GPtrArray) built = lab_descendants(window, LAB_TYPE_PAGE);
    g_autoptr(GVariant) known = g_settings_get_value(memory(), "pages");
    g_autoptr(GVariantDict) pages = g_variant_dict_new(known);
    LabPage *shown = lab_window_page(LAB_WINDOW(window));
    int width = 0, height = 0;

    for (guint i = 0; i < built->len; i++) {
        g_autoptr(Lab) lab = lab_page_save(built->pdata[i]);

        if (!g_str_equal(lab->page, LAB_PAGE_BOARD))
            remember_page(pages, lab);
        if (built->pdata[i] == shown)
            g_settings_set_string(memory(), "page", lab->page);
    }
    gtk_window_get_default_size(window, &width, &height);
    g_settings_set_value(memory(), "pages", g_variant_dict_end(pages));
    g_settings_set(memory(), "window-size", "(ii)", width, height);
    g_settings_set_boolean(memory(), "maximized", gtk_window_is_maximized(window));
    g_settings_sync();
}

void lab_memory_restore_window(LabWindow *window)
{
    g_autofree char *page = g_settings_get_string(memory(), "page");
    int width = 0, height = 0;

    g_settings_get(memory(), "window-size", "(ii)", &width, &height);
    if (MIN(width, height) > 0 && MAX(width, height) <= G_MAXINT16 / 4)
        gtk_window_set_default_size(GTK_WINDOW(window), width, height);
    g_object_set(window, "maximized", g_settings_get_boolean(memory(), "maximized"), NULL);
    if (lab_page_settings(page))
        lab_window_show_page(window, page);
    g_signal_connect(window, "unrealize", G_CALLBACK(remember_window), NULL);
}

GtkWidget *lab_memory_restore_page(GtkWidget *page, const char *id)
{
    g_autoptr(GVariant) pages = g_settings_get_value(memory(), "pages");
    const char *text = "";

    g_variant_lookup(pages, id, "&s", &text);

    g_autoptr(Lab) lab = lab_file_parse(text, strlen(text), id, NULL);
    if (lab && g_str_equal(lab->page, id))
        lab_page_load(LAB_PAGE(page), lab);
    return page;
}
