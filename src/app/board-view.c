#include "app/board-view.h"

#include "app/board-pen.h"
#include "app/figure-view.h"
#include "board/picture.h"
#include "core/i18n.h"

#include <math.h>

#define ZOOM_PER_NOTCH 1.25

struct _LabBoardView {
    GtkWidget parent;
    GtkWidget *figure;
    LabBoardPicture *picture;
    LabPen pen;
    GtkAdjustment *adjustments[2]; /* by GtkOrientation */
    gboolean configuring;
    double pointer_x, pointer_y;
};

G_DEFINE_FINAL_TYPE_WITH_CODE(LabBoardView, lab_board_view, GTK_TYPE_WIDGET,
                              G_IMPLEMENT_INTERFACE(GTK_TYPE_SCROLLABLE, NULL))

enum {
    HADJUSTMENT = 1,
    VADJUSTMENT,
    HSCROLL_POLICY,
    VSCROLL_POLICY
};

static guint column_chosen;

static void configure(GtkAdjustment *adjustment, double scroll, double whole, double shown)
{
    if (adjustment)
        gtk_adjustment_configure(adjustment, scroll, 0, fmax(floor(whole), shown), shown / 10,
                                 0.9 * shown, shown);
}

static void show_viewport(LabBoardView *self)
{
    const LabViewport *view = &self->picture->view;
    self->configuring = TRUE;
    configure(self->adjustments[GTK_ORIENTATION_HORIZONTAL], view->scroll_x,
              view->columns * view->cell, view->area.width);
    configure(self->adjustments[GTK_ORIENTATION_VERTICAL], view->scroll_y, view->rows * view->cell,
              view->area.height);
    self->configuring = FALSE;
    gtk_widget_queue_draw(self->figure);
}

static void on_scrolled(LabBoardView *self)
{
    if (self->configuring)
        return;
    lab_viewport_scroll_to(&self->picture->view,
                           gtk_adjustment_get_value(self->adjustments[GTK_ORIENTATION_HORIZONTAL]),
                           gtk_adjustment_get_value(self->adjustments[GTK_ORIENTATION_VERTICAL]));
    gtk_widget_queue_draw(self->figure);
}

static void place(LabBoardView *self, int width, int height)
{
    lab_board_picture_place(self->picture, width, height, lab_widget_look(self->figure).em);
    show_viewport(self);
}

static void size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    LabBoardView *self = LAB_BOARD_VIEW(widget);
    gtk_widget_measure(self->figure, GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL, NULL);
    gtk_widget_allocate(self->figure, width, height, baseline, NULL);
    place(self, width, height);
}

static void on_edited(LabBoardView *self, LabBoardDocument *document)
{
    lab_board_picture_update(self->picture, lab_board_document_board(document));
    place(self, gtk_widget_get_width(self->figure), gtk_widget_get_height(self->figure));
}

static void on_changed(LabBoardView *self, LabBoardDocument *document)
{
    lab_board_picture_set_name(self->picture, lab_board_document_name(document),
                               lab_board_document_is_modified(document));
}

static void on_opened(LabBoardView *self, LabBoardDocument *document)
{
    lab_board_picture_set_board(self->picture, lab_board_document_board(document));
    on_edited(self, document);
    on_changed(self, document);
}

static void on_pen_moved(GtkWidget *figure)
{
    show_viewport(LAB_BOARD_VIEW(gtk_widget_get_parent(figure)));
}

void lab_board_view_set_document(LabBoardView *self, LabBoardDocument *document)
{
    self->pen = (LabPen){self->figure, self->picture, document, .moved = on_pen_moved};
    lab_pen_attach(&self->pen);
    g_signal_connect_object(document, "opened", G_CALLBACK(on_opened), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(document, "edited", G_CALLBACK(on_edited), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(document, "changed", G_CALLBACK(on_changed), self, G_CONNECT_SWAPPED);
    on_opened(self, document);
}

void lab_board_view_set_editing(LabBoardView *self, gboolean editing)
{
    lab_board_picture_set_editing(self->picture, editing);
    gtk_widget_set_cursor_from_name(self->figure, editing ? "crosshair" : "pointer");
    gtk_accessible_update_property(
        GTK_ACCESSIBLE(self->figure), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
        editing ? _("The arrow keys pick a cell, and Space places or clears a peg.") : "", -1);
    gtk_widget_queue_draw(self->figure);
}

void lab_board_view_show_paths(LabBoardView *self, const LabAllDrops *paths)
{
    lab_board_picture_set_paths(self->picture, paths);
    gtk_widget_queue_draw(self->figure);
}

void lab_board_view_show_mark(LabBoardView *self, const LabMark *mark)
{
    self->picture->mark = mark;
    if (mark)
        lab_board_picture_follow(self->picture);
    show_viewport(self);
}

void lab_board_view_show_ball(LabBoardView *self, const LabDrop *drop, double moment)
{
    if (drop && drop == self->picture->drop && moment == self->picture->moment)
        return;
    self->picture->drop = drop;
    self->picture->moment = moment;
    if (drop && !self->picture->editing)
        lab_board_picture_follow(self->picture);
    show_viewport(self);
}

void lab_board_view_zoom(LabBoardView *self, double factor)
{
    const LabBox area = self->picture->view.area;
    lab_viewport_zoom(&self->picture->view, factor, area.x + area.width / 2,
                      area.y + area.height / 2);
    if (self->picture->drop && !self->picture->editing)
        lab_board_picture_follow(self->picture);
    show_viewport(self);
}

static void on_motion(LabBoardView *self, double x, double y)
{
    self->pointer_x = x;
    self->pointer_y = y;
}

static gboolean on_wheel(LabBoardView *self, double dx G_GNUC_UNUSED, double dy,
                         GtkEventController *wheel)
{
    if (!(gtk_event_controller_get_current_event_state(wheel) & GDK_CONTROL_MASK))
        return FALSE;
    lab_viewport_zoom(&self->picture->view, pow(ZOOM_PER_NOTCH, -CLAMP(dy, -1, 1)), self->pointer_x,
                      self->pointer_y);
    show_viewport(self);
    return TRUE;
}

static void on_column_reached(LabBoardView *self, int column)
{
    lab_viewport_reveal(&self->picture->view, 0, column);
    show_viewport(self);
}

static void on_column_activated(LabBoardView *self, int column)
{
    g_signal_emit(self, column_chosen, 0, column);
}

static gboolean grab_focus(GtkWidget *view)
{
    return gtk_widget_grab_focus(LAB_BOARD_VIEW(view)->figure);
}

static void get_property(GObject *object, guint id, GValue *value, GParamSpec *spec G_GNUC_UNUSED)
{
    if (id <= VADJUSTMENT)
        g_value_set_object(value, LAB_BOARD_VIEW(object)->adjustments[id - HADJUSTMENT]);
    else
        g_value_set_enum(value, GTK_SCROLL_MINIMUM);
}

static void set_property(GObject *object, guint id, const GValue *value,
                         GParamSpec *spec G_GNUC_UNUSED)
{
    LabBoardView *self = LAB_BOARD_VIEW(object);
    if (id > VADJUSTMENT)
        return;
    GtkAdjustment **adjustment = &self->adjustments[id - HADJUSTMENT];
    if (g_set_object(adjustment, g_value_get_object(value)) && *adjustment)
        g_signal_connect_object(*adjustment, "value-changed", G_CALLBACK(on_scrolled), self,
                                G_CONNECT_SWAPPED);
}

static void dispose(GObject *object)
{
    LabBoardView *self = LAB_BOARD_VIEW(object);
    g_clear_pointer(&self->figure, gtk_widget_unparent);
    g_clear_pointer(&self->picture, lab_board_picture_free);
    g_clear_object(&self->adjustments[GTK_ORIENTATION_HORIZONTAL]);
    g_clear_object(&self->adjustments[GTK_ORIENTATION_VERTICAL]);
    G_OBJECT_CLASS(lab_board_view_parent_class)->dispose(object);
}

static void lab_board_view_class_init(LabBoardViewClass *class)
{
    GObjectClass *object_class = G_OBJECT_CLASS(class);
    object_class->get_property = get_property;
    object_class->set_property = set_property;
    object_class->dispose = dispose;
    GTK_WIDGET_CLASS(class)->grab_focus = grab_focus;
    GTK_WIDGET_CLASS(class)->size_allocate = size_allocate;
    g_object_class_override_property(object_class, HADJUSTMENT, "hadjustment");
    g_object_class_override_property(object_class, VADJUSTMENT, "vadjustment");
    g_object_class_override_property(object_class, HSCROLL_POLICY, "hscroll-policy");
    g_object_class_override_property(object_class, VSCROLL_POLICY, "vscroll-policy");
    column_chosen = g_signal_new("column-chosen", LAB_TYPE_BOARD_VIEW, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 1, G_TYPE_INT);
}

static void lab_board_view_init(LabBoardView *self)
{
    GtkEventController *motion = gtk_event_controller_motion_new();
    GtkEventController *wheel =
        gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_VERTICAL);
    g_signal_connect_swapped(motion, "motion", G_CALLBACK(on_motion), self);
    g_signal_connect_swapped(wheel, "scroll", G_CALLBACK(on_wheel), self);
    gtk_widget_add_controller(GTK_WIDGET(self), motion);
    gtk_widget_add_controller(GTK_WIDGET(self), wheel);

    self->picture = lab_board_picture_new();
    self->figure = g_object_new(LAB_TYPE_FIGURE_VIEW, NULL);
    lab_figure_view_set_figure(LAB_FIGURE_VIEW(self->figure), &self->picture->figure);
    gtk_widget_set_cursor_from_name(self->figure, "pointer");
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->figure), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   _("Board of pegs"), -1);
    g_signal_connect_swapped(self->figure, "part-reached", G_CALLBACK(on_column_reached), self);
    g_signal_connect_swapped(self->figure, "part-activated", G_CALLBACK(on_column_activated), self);
    gtk_widget_set_parent(self->figure, GTK_WIDGET(self));
}
