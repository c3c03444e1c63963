#include "app/board-pen.h"

#include "board/pegs.h"
#include "core/i18n.h"

#include <math.h>

enum {
    PAGE_OF_ROWS = 20
};

static gboolean is_peg(const LabPen *pen, LabPlace cell)
{
    return lab_board_is_peg(pen->picture->board, cell.row, cell.column);
}

static void describe_cursor(LabPen *pen)
{
    const LabPlace cell = pen->picture->cursor;
    if (!pen->picture->editing)
        return;
    g_autofree char *words = g_strdup_printf(is_peg(pen, cell) ? _("Row %d, column %d: peg")
                                                               : _("Row %d, column %d: open"),
                                             cell.row, cell.column);
    gtk_accessible_update_property(GTK_ACCESSIBLE(pen->figure), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                   words, -1);
}

static void put_cursor(LabPen *pen, LabPlace cell)
{
    LabBoardPicture *picture = pen->picture;
    const gboolean on_board = lab_board_contains(picture->board, cell.row, cell.column);
    if (on_board == picture->shows_cursor && cell.row == picture->cursor.row &&
        cell.column == picture->cursor.column)
        return;
    picture->shows_cursor = on_board;
    if (on_board)
        picture->cursor = cell;
    describe_cursor(pen);
    gtk_widget_queue_draw(pen->figure);
}

static void draw(LabPen *pen, LabPlace from, LabPlace to)
{
    if (lab_editor_draw(lab_board_document_editor(pen->document), from, to, pen->peg))
        lab_board_document_edited(pen->document, NULL);
}

static void end_stroke(LabPen *pen)
{
    pen->drawing = FALSE;
    lab_editor_end_stroke(lab_board_document_editor(pen->document));
}

static LabPlace cell_at(const LabPen *pen, double x, double y)
{
    const LabViewport *view = &pen->picture->view;
    return (LabPlace){(int)floor(lab_viewport_row(view, y)),
                      (int)floor(lab_viewport_column(view, x))};
}

/* The numbers beside a scrolled board lie over cells that are out of view. */
static LabPlace visible_cell_at(const LabPen *pen, double x, double y)
{
    const LabBox box = lab_pegs_visible(&pen->picture->view);
    return x >= box.x && x < box.x + box.width && y >= box.y && y < box.y + box.height
               ? cell_at(pen, x, y)
               : LAB_NOWHERE;
}

static void on_press(LabPen *pen, double x, double y, GtkGestureSingle *drag)
{
    const LabPlace cell = visible_cell_at(pen, x, y);
    const guint button = gtk_gesture_single_get_current_button(drag);
    if (!pen->picture->editing || cell.row < 0 || button == GDK_BUTTON_MIDDLE)
        return;
    gtk_gesture_set_state(GTK_GESTURE(drag), GTK_EVENT_SEQUENCE_CLAIMED);
    gtk_widget_grab_focus(pen->figure);
    end_stroke(pen);
    pen->drawing = TRUE;
    pen->peg = button != GDK_BUTTON_SECONDARY && !is_peg(pen, cell);
    pen->last = cell;
    put_cursor(pen, cell);
    draw(pen, cell, cell);
}

/* Past an edge where the board goes on, it scrolls a little and the pen stays on that edge, so that
 * nothing is drawn unseen. */
static double hold_in_view(double at, double start, double extent, double whole, double *scroll)
{
    const double beyond = at - CLAMP(at, start, start + extent - 1);
    if (beyond < 0 ? *scroll <= 0 : *scroll + extent >= floor(whole))
        return at;
    *scroll += CLAMP(beyond / 2, -16, 16);
    return at - beyond;
}

static void on_drag(LabPen *pen, double dx, double dy, GtkGestureDrag *drag)
{
    LabViewport *view = &pen->picture->view;
    double x = 0, y = 0, scroll_x = view->scroll_x, scroll_y = view->scroll_y;
    if (!pen->drawing || !pen->picture->editing)
        return;
    gtk_gesture_drag_get_start_point(drag, &x, &y);
    x = hold_in_view(x + dx, view->area.x, view->area.width, view->columns * view->cell, &scroll_x);
    y = hold_in_view(y + dy, view->area.y, view->area.height, view->rows * view->cell, &scroll_y);
    lab_viewport_scroll_to(view, scroll_x, scroll_y);
    pen->moved(pen->figure);

    const LabPlace from = pen->last;
    pen->last = cell_at(pen, x, y);
    put_cursor(pen, pen->last);
    draw(pen, from, pen->last);
}

/* GTK makes up a timeless motion after each layout, which must not undo what the keys chose. */
static void on_motion(LabPen *pen, double x, double y, GtkEventController *motion)
{
    if (pen->picture->editing && !pen->drawing &&
        gtk_event_controller_get_current_event_time(motion) != GDK_CURRENT_TIME)
        put_cursor(pen, visible_cell_at(pen, x, y));
}

static void on_leave(LabPen *pen)
{
    put_cursor(pen, LAB_NOWHERE);
}

static void go_to(LabPen *pen, LabPlace cell)
{
    put_cursor(pen, cell);
    lab_viewport_reveal(&pen->picture->view, cell.row, cell.column);
    pen->moved(pen->figure);
}

static void on_focus(LabPen *pen)
{
    if (pen->picture->editing &&
        gtk_window_get_focus_visible(GTK_WINDOW(gtk_widget_get_root(pen->figure))))
        put_cursor(pen, pen->picture->cursor);
}

static gboolean move(LabPen *pen, guint key, gboolean drawing)
{
    static const struct {
        guint key, keypad;
        int down, across;
    } moves[] = {
        {GDK_KEY_Left, GDK_KEY_KP_Left, 0, -1},
        {GDK_KEY_Right, GDK_KEY_KP_Right, 0, 1},
        {GDK_KEY_Up, GDK_KEY_KP_Up, -1, 0},
        {GDK_KEY_Down, GDK_KEY_KP_Down, 1, 0},
        {GDK_KEY_Home, GDK_KEY_KP_Home, 0, -LAB_BOARD_MOST},
        {GDK_KEY_End, GDK_KEY_KP_End, 0, LAB_BOARD_MOST},
        {GDK_KEY_Page_Up, GDK_KEY_KP_Page_Up, -PAGE_OF_ROWS, 0},
        {GDK_KEY_Page_Down, GDK_KEY_KP_Page_Down, PAGE_OF_ROWS, 0},
    };
    const LabBoard *board = pen->picture->board;
    const LabPlace from = pen->picture->cursor;
    for (guint i = 0; i < G_N_ELEMENTS(moves); i++) {
        if (key != moves[i].key && key != moves[i].keypad)
            continue;
        go_to(pen, (LabPlace){CLAMP(from.row + moves[i].down, 0, board->rows - 1),
                              CLAMP(from.column + moves[i].across, 0, board->columns - 1)});
        if (drawing) {
            pen->peg = is_peg(pen, from);
            draw(pen, from, pen->picture->cursor);
        } else {
            end_stroke(pen);
        }
        return TRUE;
    }
    return FALSE;
}

static gboolean on_key(LabPen *pen, guint key, guint keycode G_GNUC_UNUSED,
                       GdkModifierType modifiers)
{
    const LabPlace cell = pen->picture->cursor;
    const gboolean toggles =
        key == GDK_KEY_space || key == GDK_KEY_Return || key == GDK_KEY_KP_Enter;
    if (!pen->picture->editing || (modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK)))
        return FALSE;
    if (!toggles && key != GDK_KEY_Delete && key != GDK_KEY_BackSpace)
        return move(pen, key, (modifiers & GDK_SHIFT_MASK) != 0);

    end_stroke(pen);
    pen->peg = toggles && !is_peg(pen, cell);
    go_to(pen, cell);
    draw(pen, cell, cell);
    return TRUE;
}

static void watch(LabPen *pen, GtkEventController *controller, const char *signal,
                  GCallback handler)
{
    if (!gtk_event_controller_get_widget(controller))
        gtk_widget_add_controller(pen->figure, controller);
    g_signal_connect_swapped(controller, signal, handler, pen);
}

void lab_pen_attach(LabPen *pen)
{
    GtkEventController *drag = g_object_new(GTK_TYPE_GESTURE_DRAG, "button", 0, NULL);
    GtkEventController *motion = gtk_event_controller_motion_new();
    GtkEventController *focus = gtk_event_controller_focus_new();
    watch(pen, drag, "drag-begin", G_CALLBACK(on_press));
    watch(pen, drag, "drag-update", G_CALLBACK(on_drag));
    watch(pen, drag, "drag-end", G_CALLBACK(end_stroke));
    watch(pen, motion, "motion", G_CALLBACK(on_motion));
    watch(pen, motion, "leave", G_CALLBACK(on_leave));
    watch(pen, focus, "enter", G_CALLBACK(on_focus));
    watch(pen, focus, "leave", G_CALLBACK(on_leave));
    watch(pen, gtk_event_controller_key_new(), "key-pressed", G_CALLBACK(on_key));
    g_signal_connect_swapped(pen->document, "changed", G_CALLBACK(describe_cursor), pen);
}
