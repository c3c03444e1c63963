#include "app/projector.h"

#include "app/style.h"
#include "core/format.h"

enum {
    /* From this size on the type is larger even without a projector. */
    ROOMY_WIDTH = 1600,
    ROOMY_HEIGHT = 900,
    ROOMY_PERCENT = 130,

    /* A projector shows as much as a window of this size would with ordinary type. */
    PROJECTED_WIDTH = 820,
    PROJECTED_HEIGHT = 480,
    USUAL_EM = 15
};

typedef struct {
    GtkWidget *window;
    GSimpleAction *action;
    GtkCssProvider *style;
    int width, height;
    LabText rule;
} Projector;

/* A projector's size is in pixels, so that large text in the system is not enlarged twice. */
static void size_type(Projector *self)
{
    const int em =
        MIN(USUAL_EM * self->width / PROJECTED_WIDTH, USUAL_EM * self->height / PROJECTED_HEIGHT);
    const gboolean is_roomy = self->width >= ROOMY_WIDTH && self->height >= ROOMY_HEIGHT;
    const LabText rule =
        gtk_widget_has_css_class(self->window, "projector")
            ? lab_text("window { font-size: %dpx; }", MAX(em, USUAL_EM))
            : lab_text("window { font-size: %d%%; }", is_roomy ? ROOMY_PERCENT : 100);

    if (!g_str_equal(rule.text, self->rule.text))
        gtk_css_provider_load_from_data(self->style, rule.text, -1);
    self->rule = rule;
}

static void on_layout(Projector *self, int width, int height)
{
    self->width = width;
    self->height = height;
    size_type(self);
}

static void on_realize(Projector *self)
{
    g_signal_connect_swapped(gtk_native_get_surface(GTK_NATIVE(self->window)), "layout",
                             G_CALLBACK(on_layout), self);
}

static void project(Projector *self, gboolean is_on)
{
    g_simple_action_set_state(self->action, g_variant_new_boolean(is_on));
    lab_set_css_class(self->window, "projector", is_on);
    size_type(self);
}

static void on_switched(Projector *self, GVariant *is_on)
{
    project(self, g_variant_get_boolean(is_on));
    (g_variant_get_boolean(is_on) ? gtk_window_fullscreen
                                  : gtk_window_unfullscreen)(GTK_WINDOW(self->window));
}

/* The desktop has its own ways into full screen and out of it. */
static void on_fullscreened(Projector *self)
{
    project(self, gtk_window_is_fullscreen(GTK_WINDOW(self->window)));
}

void lab_projector_attach(GtkWindow *window)
{
    g_autoptr(GSimpleAction) action =
        g_simple_action_new_stateful("projector", NULL, g_variant_new_boolean(FALSE));
    g_autoptr(GtkCssProvider) style = gtk_css_provider_new();
    Projector *self = g_new(Projector, 1);

    *self = (Projector){.window = GTK_WIDGET(window), .action = action, .style = style};
    g_object_set_data_full(G_OBJECT(window), "projector", self, g_free);
    g_action_map_add_action(G_ACTION_MAP(window), G_ACTION(action));
    gtk_style_context_add_provider(gtk_widget_get_style_context(self->window),
                                   GTK_STYLE_PROVIDER(style),
                                   GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
    g_signal_connect_swapped(action, "change-state", G_CALLBACK(on_switched), self);
    g_signal_connect_swapped(window, "realize", G_CALLBACK(on_realize), self);
    g_signal_connect_swapped(window, "notify::fullscreened", G_CALLBACK(on_fullscreened), self);
}
