#include "app/export-menu.h"

#include "app/csv-export.h"
#include "app/descendants.h"
#include "app/figure-export.h"
#include "app/results-view.h"
#include "app/throws-view.h"
#include "core/i18n.h"

#include <adwaita.h>

static const char *const save_labels[LAB_EXPORT_FORMATS] = {
    [LAB_EXPORT_SVG] = N_("Save as _SVG…"),
    [LAB_EXPORT_PDF] = N_("Save as P_DF…"),
    [LAB_EXPORT_PNG] = N_("Save as P_NG…"),
};

/* The widgets of a type that are on screen, in the window that holds `widget`. */
static GPtrArray *find_on_screen(gpointer widget, GType type)
{
    GPtrArray *found = lab_descendants(gtk_widget_get_root(widget), type);

    for (guint i = found->len; i-- > 0;)
        if (!gtk_widget_get_mapped(found->pdata[i]))
            g_ptr_array_remove_index(found, i);
    return found;
}

/* News is shown over the pages, and the button is not among them. */
static GtkWidget *find_pages(gpointer button)
{
    g_autoptr(GPtrArray) overlays = find_on_screen(button, ADW_TYPE_TOAST_OVERLAY);
    return overlays->pdata[0];
}

static LabReport *find_report(gpointer widget)
{
    g_autoptr(GPtrArray) views = find_on_screen(widget, LAB_TYPE_RESULTS_VIEW);
    return views->len > 0 ? lab_results_view_report(views->pdata[0]) : NULL;
}

static void print_views(gpointer widget, gpointer *views, guint n_views)
{
    g_autoptr(GPtrArray) figures = g_ptr_array_new();
    for (guint i = 0; i < n_views; i++)
        g_ptr_array_add(figures, lab_figure_view_figure(views[i]));
    lab_print_figures(widget, figures);
}

static void on_save(GSimpleAction *action G_GNUC_UNUSED, GVariant *format, gpointer view)
{
    lab_save_figure(view, lab_figure_view_figure(view),
                    (LabExportFormat)g_variant_get_int32(format));
}

static void on_copy(GSimpleAction *action G_GNUC_UNUSED, GVariant *unused G_GNUC_UNUSED,
                    gpointer view)
{
    lab_copy_figure(view, lab_figure_view_figure(view));
}

static void on_print(GSimpleAction *action G_GNUC_UNUSED, GVariant *unused G_GNUC_UNUSED,
                     gpointer view)
{
    print_views(view, &view, 1);
}

static void on_print_page(GSimpleAction *action G_GNUC_UNUSED, GVariant *unused G_GNUC_UNUSED,
                          gpointer button)
{
    g_autoptr(GPtrArray) throws = find_on_screen(button, LAB_TYPE_THROWS_VIEW);
    if (throws->len > 0)
        lab_throws_view_settle(throws->pdata[0]);

    g_autoptr(GPtrArray) views = find_on_screen(button, LAB_TYPE_FIGURE_VIEW);
    print_views(find_pages(button), views->pdata, views->len);
}

static void on_save_csv(GSimpleAction *action G_GNUC_UNUSED, GVariant *each, gpointer button)
{
    LabReport *report = find_report(button);
    if (report && g_variant_get_boolean(each))
        lab_save_trials(find_pages(button), report);
    else if (report)
        lab_save_table(find_pages(button), report);
}

static void add_actions(gpointer widget, const char *prefix, const GActionEntry *entries,
                        int n_entries, gpointer data)
{
    g_autoptr(GSimpleActionGroup) group = g_simple_action_group_new();
    g_action_map_add_action_entries(G_ACTION_MAP(group), entries, n_entries, data);
    gtk_widget_insert_action_group(widget, prefix, G_ACTION_GROUP(group));
}

static void add_figure_actions(gpointer widget, const char *prefix, LabFigureView *view)
{
    static const GActionEntry entries[] = {
        {.name = "save", .activate = on_save, .parameter_type = "i"},
        {.name = "copy", .activate = on_copy},
        {.name = "print", .activate = on_print},
    };
    add_actions(widget, prefix, entries, G_N_ELEMENTS(entries), view);
}

static void add_keys(gpointer widget, GtkShortcutScope scope, const char *keys,
                     GtkShortcutAction *action)
{
    GtkEventController *controller = gtk_shortcut_controller_new();
    gtk_shortcut_controller_set_scope(GTK_SHORTCUT_CONTROLLER(controller), scope);
    gtk_shortcut_controller_add_shortcut(
        GTK_SHORTCUT_CONTROLLER(controller),
        gtk_shortcut_new(gtk_shortcut_trigger_parse_string(keys), action));
    gtk_widget_add_controller(widget, controller);
}

/* The menu keeps the section. */
static GMenu *add_section(GMenu *menu)
{
    GMenu *section = g_menu_new();
    g_menu_append_section(menu, NULL, G_MENU_MODEL(section));
    g_object_unref(section);
    return section;
}

static void add_figure_items(GMenu *menu, const char *prefix)
{
    for (LabExportFormat format = 0; format < LAB_EXPORT_FORMATS; format++)
        g_menu_append(menu, _(save_labels[format]), lab_text("%s.save(%u)", prefix, format).text);
    g_menu_append(menu, _("_Copy as an Image"), lab_text("%s.copy", prefix).text);
}

static void list_figures(GMenu *menu, GtkMenuButton *button)
{
    g_autoptr(GPtrArray) views = find_on_screen(button, LAB_TYPE_FIGURE_VIEW);
    for (guint i = 0; i < views->len; i++) {
        const LabFigure *figure = lab_figure_view_figure(views->pdata[i]);
        g_autoptr(LabCaption) caption = figure->caption(figure);
        const LabText prefix = lab_text("figure%u", i);
        if (!caption)
            continue;

        g_autoptr(GMenu) items = g_menu_new();
        add_figure_actions(button, prefix.text, views->pdata[i]);
        add_figure_items(items, prefix.text);
        if (views->len > 1)
            g_menu_append_submenu(menu, caption->title, G_MENU_MODEL(items));
        else
            g_menu_append_section(menu, NULL, G_MENU_MODEL(items));
    }
}

/* An item whose action does not exist is greyed out. */
static void fill_button_menu(GtkMenuButton *button, gpointer unused G_GNUC_UNUSED)
{
    const LabReport *report = find_report(button);
    g_autoptr(GMenu) menu = g_menu_new();
    GMenu *figures = add_section(menu), *tables = add_section(menu);

    list_figures(figures, button);
    if (report) {
        g_menu_append(tables, _("Save the _Table as CSV…"), "export.csv(false)");
        g_menu_append(tables, _("Save _Every Trial as CSV…"),
                      report->tally->trials > 0 && !lab_report_is_real(report) ? "export.csv(true)"
                                                                               : "export.none");
    }
    g_menu_append(add_section(menu), _("_Print the Page…"),
                  g_menu_model_get_n_items(G_MENU_MODEL(figures)) > 0 ? "export.print"
                                                                      : "export.none");
    gtk_menu_button_set_menu_model(button, G_MENU_MODEL(menu));
}

static gboolean open_button_menu(GtkWidget *button, GVariant *arguments G_GNUC_UNUSED,
                                 gpointer unused G_GNUC_UNUSED)
{
    gtk_menu_button_popup(GTK_MENU_BUTTON(button));
    return TRUE;
}

void lab_export_button_set_up(GtkMenuButton *button)
{
    static const GActionEntry entries[] = {
        {.name = "csv", .activate = on_save_csv, .parameter_type = "b"},
        {.name = "print", .activate = on_print_page},
    };
    add_actions(button, "export", entries, G_N_ELEMENTS(entries), button);
    add_keys(button, GTK_SHORTCUT_SCOPE_GLOBAL, "<Control>p", gtk_named_action_new("export.print"));
    add_keys(button, GTK_SHORTCUT_SCOPE_GLOBAL, "<Control><Shift>e",
             gtk_callback_action_new(open_button_menu, NULL, NULL));
    gtk_menu_button_set_create_popup_func(button, fill_button_menu, NULL, NULL);
}

/* The menu is made when it is first wanted, and is the view's only child. */
static void open_figure_menu(GtkWidget *view, double x, double y)
{
    GtkWidget *popover = gtk_widget_get_first_child(view);
    if (!popover) {
        g_autoptr(GMenu) menu = g_menu_new();
        add_figure_items(add_section(menu), "figure");
        g_menu_append(add_section(menu), _("_Print This Figure…"), "figure.print");
        popover = gtk_popover_menu_new_from_model(G_MENU_MODEL(menu));
        gtk_popover_set_has_arrow(GTK_POPOVER(popover), FALSE);
        gtk_widget_set_halign(popover, GTK_ALIGN_START);
        gtk_widget_set_parent(popover, view);
    }
    gtk_widget_grab_focus(view);
    gtk_popover_set_pointing_to(GTK_POPOVER(popover), &(GdkRectangle){(int)x, (int)y, 1, 1});
    gtk_popover_popup(GTK_POPOVER(popover));
}

static void on_right_click(GtkWidget *view, int presses G_GNUC_UNUSED, double x, double y)
{
    open_figure_menu(view, x, y);
}

static gboolean on_menu_key(GtkWidget *view, GVariant *arguments G_GNUC_UNUSED,
                            gpointer unused G_GNUC_UNUSED)
{
    open_figure_menu(view, gtk_widget_get_width(view) / 3.0, gtk_widget_get_height(view) / 3.0);
    return TRUE;
}

void lab_export_menu_attach(LabFigureView *view)
{
    GtkEventController *click = g_object_new(GTK_TYPE_GESTURE_CLICK, "button", GDK_BUTTON_SECONDARY,
                                             "propagation-phase", GTK_PHASE_CAPTURE, NULL);
    /* It hears the press first and acts on release, so a pen that claims the button cancels it. */
    g_signal_connect_swapped(click, "released", G_CALLBACK(on_right_click), view);
    gtk_widget_add_controller(GTK_WIDGET(view), click);
    add_figure_actions(view, "figure", view);
    add_keys(view, GTK_SHORTCUT_SCOPE_LOCAL, "Menu|<Shift>F10",
             gtk_callback_action_new(on_menu_key, NULL, NULL));
    add_keys(view, GTK_SHORTCUT_SCOPE_LOCAL, "<Control><Shift>c",
             gtk_named_action_new("figure.copy"));
    gtk_widget_set_focusable(GTK_WIDGET(view), TRUE);
}
