/* What the monkey does. It works the controls through GTK, and the pictures with xdotool. */
#include "monkey.h"

#include "app/descendants.h"
#include "app/window.h"

#include <gdk/x11/gdkx.h>

static gboolean is_in_reach(GtkWidget *widget)
{
    return gtk_widget_get_mapped(widget) && gtk_widget_is_sensitive(widget) &&
           !gtk_widget_get_ancestor(widget, GTK_TYPE_WINDOW_CONTROLS) &&
           !gtk_widget_get_ancestor(widget, GTK_TYPE_POPOVER_MENU);
}

static gpointer pick_widget(gpointer within, GType type)
{
    g_autoptr(GPtrArray) widgets = lab_descendants(within, type);

    for (guint i = widgets->len; i-- > 0;)
        if (!is_in_reach(widgets->pdata[i]))
            g_ptr_array_remove_index(widgets, i);
    return widgets->len > 0 ? widgets->pdata[monkey_below(widgets->len)] : NULL;
}

static gpointer pick_in_page(GtkWindow *window, GType type)
{
    return pick_widget(lab_window_page(LAB_WINDOW(window)), type);
}

static void xdotool(GtkWindow *window, const char *words)
{
    const Window id = gdk_x11_surface_get_xid(gtk_native_get_surface(GTK_NATIVE(window)));
    g_autofree char *command = g_strdup_printf("xdotool windowfocus %lu %s", id, words);
    g_autoptr(GError) error = NULL;
    g_autofree char *complaint = NULL;

    g_print("%s\n", words);
    g_spawn_command_line_sync(command, NULL, &complaint, NULL, &error);
    g_assert_no_error(error);
}

static void choose_from(GtkWidget *button, GMenuModel *menu)
{
    const int length = menu ? g_menu_model_get_n_items(menu) : 0;
    if (length == 0)
        return;

    const int item = (int)monkey_below((guint)length);
    g_autoptr(GMenuModel) section = g_menu_model_get_item_link(menu, item, G_MENU_LINK_SECTION);
    g_autoptr(GMenuModel) submenu = g_menu_model_get_item_link(menu, item, G_MENU_LINK_SUBMENU);
    g_autoptr(GVariant) target = g_menu_model_get_item_attribute_value(menu, item, "target", NULL);
    g_autofree char *action = NULL;

    if (section || submenu) {
        choose_from(button, section ? section : submenu);
    } else if (g_menu_model_get_item_attribute(menu, item, "action", "s", &action) &&
               !g_str_equal(action, "window.close")) {
        g_print("menu %s\n", action);
        gtk_widget_activate_action_variant(button, action, target);
    }
}

static void use_menu(GtkWindow *window)
{
    GtkMenuButton *button = pick_widget(window, GTK_TYPE_MENU_BUTTON);

    gtk_widget_grab_focus(GTK_WIDGET(button));
    gtk_menu_button_popup(button);
    if (gtk_menu_button_get_menu_model(button)) {
        gtk_menu_button_popdown(button);
        choose_from(GTK_WIDGET(button), gtk_menu_button_get_menu_model(button));
    }
}

static void press_button(GtkWindow *window)
{
    GtkButton *button = pick_in_page(window, GTK_TYPE_BUTTON);

    if (button) {
        const char *label = gtk_button_get_label(button);
        g_print("press %s\n", label ? label : G_OBJECT_TYPE_NAME(button));
        if (gtk_widget_get_focus_on_click(GTK_WIDGET(button)))
            gtk_widget_grab_focus(GTK_WIDGET(button));
        g_signal_emit_by_name(button, "clicked");
    }
}

static void adjust(GtkWindow *window)
{
    const GType types[] = {GTK_TYPE_CHECK_BUTTON, GTK_TYPE_DROP_DOWN, GTK_TYPE_RANGE};
    gpointer control = pick_in_page(window, MONKEY_PICK(types));

    g_print("adjust %s\n", control ? G_OBJECT_TYPE_NAME(control) : "nothing");
    if (GTK_IS_RANGE(control)) {
        GtkAdjustment *range = gtk_range_get_adjustment(control);
        gtk_range_set_value(control, gtk_adjustment_get_upper(range) * monkey_below(5) / 4);
    } else if (GTK_IS_DROP_DOWN(control)) {
        const guint length = g_list_model_get_n_items(gtk_drop_down_get_model(control));
        gtk_drop_down_set_selected(control, monkey_below(MAX(length, 1)));
    } else if (control) {
        gtk_widget_activate(control);
    }
}

static void type(GtkWindow *window)
{
    static const char *const texts[] = {"",    "0",      "1",    "2",     "3",          "5",
                                        "12",  "40",     "200",  "1000",  "1e5",        "1e12",
                                        "-1",  "1/3",    "0,25", "100%",  "2d6",        "4d6kh3",
                                        "d20", "d{1,5}", "1??4", "<b>&ü", "red:2,b,c:9"};
    GtkText *field = pick_in_page(window, GTK_TYPE_TEXT);
    const char *text = MONKEY_PICK(texts);

    if (!field || !gtk_editable_get_editable(GTK_EDITABLE(field)))
        return;
    g_print("type %s\n", text);
    gtk_widget_grab_focus(GTK_WIDGET(field));
    gtk_editable_set_text(GTK_EDITABLE(field), text);
    if (monkey_below(4) > 0)
        g_signal_emit_by_name(field, "activate");
}

static void press_keys(GtkWindow *window)
{
    static const char *const keys[] = {
        "F5",         "F6",       "F7",          "shift+F6",   "shift+F7",     "Escape",
        "ctrl+r",     "F9",       "shift+F9",    "ctrl+h",     "ctrl+e",       "ctrl+z",
        "ctrl+v",     "ctrl+c",   "ctrl+s",      "ctrl+n",     "ctrl+shift+z", "Tab Tab",
        "Left",       "Right",    "shift+Right", "Down Down",  "End",          "Delete",
        "4 2 Return", "1 Return", "plus plus",   "F2 a Return"};
    g_autofree char *words = g_strconcat("key ", MONKEY_PICK(keys), NULL);

    xdotool(window, words);
}

static void use_pointer(GtkWindow *window)
{
    static const char *const moves[] = {
        "click 1", "click 1 key space", "click 1 key 7 Return", "click 5",
        "mousedown 1 mousemove_relative 40 15 mousemove_relative 20 5 mouseup 1"};
    const guint x = monkey_below((guint)gtk_widget_get_width(GTK_WIDGET(window)) - 20);
    const guint y = monkey_below((guint)gtk_widget_get_height(GTK_WIDGET(window)) - 20);

    /* Clear of the edges and the header bar, which need a window manager or close the window. */
    g_autofree char *words =
        g_strdup_printf("mousemove %u %u %s", MAX(x, 20), MAX(y, 80), MONKEY_PICK(moves));
    xdotool(window, words);
}

static void resize(GtkWindow *window)
{
    static const char *const sizes[] = {"1024 600", "1280 800", "1700 950", "1100 640"};
    g_autofree char *words = g_strconcat("getwindowfocus windowsize ", MONKEY_PICK(sizes), NULL);

    xdotool(window, words);
}

static void turn_page(GtkWindow *window)
{
    g_autofree char *words = g_strdup_printf("key alt+%u", 1 + monkey_below(8));
    xdotool(window, words);
}

void monkey_start_run(GtkWindow *window)
{
    static const char *const actions[] = {"page.run", "page.play", "page.add"};
    const char *action = MONKEY_PICK(actions);

    g_print("%s\n", action);
    gtk_widget_activate_action(GTK_WIDGET(lab_window_page(LAB_WINDOW(window))), action, NULL);
}

static void open_file(GtkWindow *window)
{
    g_autoptr(GFile) file = monkey_pick_file();
    lab_window_open(LAB_WINDOW(window), file);
}

static void copy_text(GtkWindow *window)
{
    static const char *const texts[] = {"heads,3\ntails,4\n", "1\n2\n", "3\n4\n1\n2\n6\n5\n",
                                        "000\n010\n000\n", "red red blue"};
    gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(window)), MONKEY_PICK(texts));
}

void monkey_act(GtkWindow *window)
{
    static const struct {
        void (*act)(GtkWindow *window);
        guint weight;
    } habits[] = {{press_button, 30}, {type, 14},     {use_pointer, 12},
                  {press_keys, 12},   {use_menu, 10}, {monkey_start_run, 8},
                  {adjust, 6},        {turn_page, 3}, {open_file, 3},
                  {copy_text, 1},     {resize, 1}};
    guint habit = 0;

    for (guint roll = monkey_below(100); roll >= habits[habit].weight; habit++)
        roll -= habits[habit].weight;
    habits[habit].act(window);
}
