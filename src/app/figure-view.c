#include "app/figure-view.h"

#include "app/export-menu.h"
#include "app/theory-switch.h"

#include <adwaita.h>
#include <math.h>

enum {
    PAGE_OF_PARTS = 20,
    CLICK_WOBBLE = 8, /* pixels */
};

struct _LabFigureView {
    GtkDrawingArea parent;
    LabFigure *figure;
    int last_lit; /* where the keys carry on from */
    int anchor;   /* where a range begins */
    gboolean dragged;
};

G_DEFINE_FINAL_TYPE(LabFigureView, lab_figure_view, GTK_TYPE_DRAWING_AREA)

static guint part_reached, part_activated, range_chosen;

const LabPalette *lab_system_palette(void)
{
    AdwStyleManager *style = adw_style_manager_get_default();
    return lab_palette(adw_style_manager_get_dark(style),
                       adw_style_manager_get_high_contrast(style));
}

LabLook lab_widget_look(gpointer widget)
{
    const PangoFontDescription *font =
        pango_context_get_font_description(gtk_widget_get_pango_context(widget));
    const double size = pango_units_to_double(pango_font_description_get_size(font));
    return (LabLook){
        .palette = lab_system_palette(),
        .font_family = g_intern_string(pango_font_description_get_family(font)),
        .em = pango_font_description_get_size_is_absolute(font) ? size : size * 96 / 72,
        .scale = gtk_widget_get_scale_factor(widget),
    };
}

/* Only while a part is lit, since its words may hold theory that is later hidden. */
static void describe(LabFigureView *self)
{
    const LabFigure *figure = self->figure;
    g_autofree char *description =
        figure->part_at && figure->lit_part != LAB_NO_PART && figure->lit_part < figure->n_parts
            ? figure->describe_part(figure, figure->lit_part)
            : g_strdup("");
    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                   description, -1);
}

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height,
                 gpointer unused G_GNUC_UNUSED)
{
    LabFigureView *self = LAB_FIGURE_VIEW(area);
    const LabLook look = lab_widget_look(self);
    g_auto(LabCanvas) canvas = {0};
    lab_canvas_init(&canvas, cr, width, height, &look);
    self->figure->draw(self->figure, &canvas);
}

static void light(LabFigureView *self, int part)
{
    if (part == self->figure->lit_part)
        return;
    self->figure->lit_part = part;
    gtk_widget_queue_draw(GTK_WIDGET(self));
    describe(self);
    if (part != LAB_NO_PART)
        self->last_lit = part;
}

/* GTK makes up a timeless motion after each layout, which must not undo what the keys chose. */
static void on_motion(LabFigureView *self, double x, double y, GtkEventController *motion)
{
    if (gtk_event_controller_get_current_event_time(motion) != GDK_CURRENT_TIME)
        light(self, self->figure->part_at(self->figure, x, y));
}

static void on_leave(LabFigureView *self)
{
    light(self, LAB_NO_PART);
}

static void on_press(LabFigureView *self, double x, double y)
{
    gtk_widget_grab_focus(GTK_WIDGET(self));
    light(self, self->figure->part_at(self->figure, x, y));
    self->anchor = self->figure->lit_part;
    self->dragged = FALSE;
}

static void on_drag(LabFigureView *self, double dx, double dy, GtkGestureDrag *drag)
{
    double x = 0, y = 0;
    gtk_gesture_drag_get_start_point(drag, &x, &y);
    const int part = self->figure->part_at(self->figure, x + dx, y + dy);
    self->dragged |= hypot(dx, dy) > CLICK_WOBBLE;
    self->anchor = self->anchor == LAB_NO_PART ? part : self->anchor;
    if (self->dragged && self->anchor != LAB_NO_PART)
        g_signal_emit(self, range_chosen, 0, self->anchor,
                      part != LAB_NO_PART ? part
                      : dx < 0            ? 0
                                          : self->figure->n_parts - 1);
}

static void on_release(LabFigureView *self, double dx, double dy)
{
    if (!self->dragged && hypot(dx, dy) <= CLICK_WOBBLE && self->anchor != LAB_NO_PART)
        g_signal_emit(self, part_activated, 0, self->anchor);
}

static gboolean reach(LabFigureView *self, int steps)
{
    const int from = MIN(self->last_lit, self->figure->n_parts - 1);
    if (from < 0)
        return FALSE;
    light(self, CLAMP(from + steps, 0, self->figure->n_parts - 1));
    g_signal_emit(self, part_reached, 0, self->figure->lit_part);
    return TRUE;
}

static void on_focus(LabFigureView *self)
{
    if (gtk_window_get_focus_visible(GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(self)))))
        reach(self, 0);
}

static gboolean move(LabFigureView *self, guint key)
{
    const int stride = self->figure->lit_part != LAB_NO_PART;
    switch (key) {
    case GDK_KEY_Left:
    case GDK_KEY_KP_Left:
        return reach(self, -stride);
    case GDK_KEY_Right:
    case GDK_KEY_KP_Right:
        return reach(self, stride);
    case GDK_KEY_Page_Up:
        return reach(self, -PAGE_OF_PARTS);
    case GDK_KEY_Page_Down:
        return reach(self, PAGE_OF_PARTS);
    case GDK_KEY_Home:
        return reach(self, -self->figure->n_parts);
    case GDK_KEY_End:
        return reach(self, self->figure->n_parts);

    default:
        return FALSE;
    }
}

static gboolean on_key(LabFigureView *self, guint key, guint keycode G_GNUC_UNUSED,
                       GdkModifierType modifiers)
{
    const gboolean activates =
        key == GDK_KEY_Return || key == GDK_KEY_KP_Enter || key == GDK_KEY_space;
    if (!(activates ? reach(self, 0) : move(self, key)))
        return FALSE;
    if (!(modifiers & GDK_SHIFT_MASK) || self->anchor == LAB_NO_PART)
        self->anchor = self->figure->lit_part;
    if (activates)
        g_signal_emit(self, part_activated, 0, self->figure->lit_part);
    else if (modifiers & GDK_SHIFT_MASK)
        g_signal_emit(self, range_chosen, 0, self->anchor, self->figure->lit_part);
    return TRUE;
}

static void listen_for_parts(LabFigureView *self)
{
    GtkEventController *motion = gtk_event_controller_motion_new();
    GtkEventController *focus = gtk_event_controller_focus_new();
    GtkEventController *keys = gtk_event_controller_key_new();
    GtkEventController *drag = GTK_EVENT_CONTROLLER(gtk_gesture_drag_new());
    g_signal_connect_swapped(motion, "motion", G_CALLBACK(on_motion), self);
    g_signal_connect_swapped(motion, "leave", G_CALLBACK(on_leave), self);
    g_signal_connect_swapped(focus, "enter", G_CALLBACK(on_focus), self);
    g_signal_connect_swapped(focus, "leave", G_CALLBACK(on_leave), self);
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key), self);
    g_signal_connect_swapped(drag, "drag-begin", G_CALLBACK(on_press), self);
    g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(on_drag), self);
    g_signal_connect_swapped(drag, "drag-end", G_CALLBACK(on_release), self);
    gtk_widget_add_controller(GTK_WIDGET(self), motion);
    gtk_widget_add_controller(GTK_WIDGET(self), focus);
    gtk_widget_add_controller(GTK_WIDGET(self), keys);
    gtk_widget_add_controller(GTK_WIDGET(self), drag);
    lab_theory_switch_watch(G_CALLBACK(on_leave), self);
}

void lab_figure_view_set_figure(LabFigureView *self, LabFigure *figure)
{
    g_assert(!self->figure && figure->caption);
    self->figure = figure;
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self), draw, NULL, NULL);
    if (figure->part_at)
        listen_for_parts(self);
    lab_export_menu_attach(self);
}

void lab_figure_view_swap_figure(LabFigureView *self, LabFigure *figure)
{
    g_assert(!self->figure->part_at == !figure->part_at);
    figure->lit_part = LAB_NO_PART;
    self->figure = figure;
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

LabFigure *lab_figure_view_figure(LabFigureView *self)
{
    return self->figure;
}

/* The only child is the menu. */
static void size_allocate(GtkWidget *view, int width, int height, int baseline)
{
    GTK_WIDGET_CLASS(lab_figure_view_parent_class)->size_allocate(view, width, height, baseline);
    if (gtk_widget_get_first_child(view))
        gtk_popover_present(GTK_POPOVER(gtk_widget_get_first_child(view)));
}

static void dispose(GObject *view)
{
    if (gtk_widget_get_first_child(GTK_WIDGET(view)))
        gtk_widget_unparent(gtk_widget_get_first_child(GTK_WIDGET(view)));
    G_OBJECT_CLASS(lab_figure_view_parent_class)->dispose(view);
}

static void lab_figure_view_class_init(LabFigureViewClass *class)
{
    G_OBJECT_CLASS(class)->dispose = dispose;
    GTK_WIDGET_CLASS(class)->size_allocate = size_allocate;
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(class), "figure");
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_IMG);
    part_reached = g_signal_new("part-reached", LAB_TYPE_FIGURE_VIEW, G_SIGNAL_RUN_LAST, 0, NULL,
                                NULL, NULL, G_TYPE_NONE, 1, G_TYPE_INT);
    range_chosen = g_signal_new("range-chosen", LAB_TYPE_FIGURE_VIEW, G_SIGNAL_RUN_LAST, 0, NULL,
                                NULL, NULL, G_TYPE_NONE, 2, G_TYPE_INT, G_TYPE_INT);
    part_activated = g_signal_new("part-activated", LAB_TYPE_FIGURE_VIEW, G_SIGNAL_RUN_LAST, 0,
                                  NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_INT);
}

static void lab_figure_view_init(LabFigureView *self)
{
    g_signal_connect_object(adw_style_manager_get_default(), "notify",
                            G_CALLBACK(gtk_widget_queue_draw), self, G_CONNECT_SWAPPED);
}
