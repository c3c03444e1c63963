#include "app/throws-grid-private.h"

#include "app/figure-view.h"
#include "app/resources.h"
#include "app/style.h"
#include "core/i18n.h"

#include <adwaita.h>
#include <math.h>

G_DEFINE_FINAL_TYPE(LabThrowsGrid, lab_throws_grid, GTK_TYPE_BOX)

static guint changed;

gboolean lab_throws_grid_is_on_name(LabThrowsGrid *self)
{
    return self->sheet.cursor.row == LAB_NAME_ROW;
}

guint lab_throws_grid_group(LabThrowsGrid *self)
{
    return (guint)self->sheet.cursor.group;
}

static guint current_outcome(const LabThrowsGrid *self)
{
    return lab_throws_sheet_outcome(&self->sheet, self->sheet.cursor.row);
}

static guint64 current_count(LabThrowsGrid *self)
{
    return lab_throws_count(self->throws, lab_throws_grid_group(self), current_outcome(self));
}

static gboolean report_error(LabThrowsGrid *self, const GError *error)
{
    gtk_label_set_text(self->error, error ? error->message : "");
    gtk_widget_set_visible(GTK_WIDGET(self->error), error != NULL);
    lab_set_css_class(self->entry, "error", error != NULL);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->entry), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                   gtk_label_get_text(self->error), -1);
    return !error;
}

static void fill_entry(LabThrowsGrid *self)
{
    const gboolean is_name = lab_throws_grid_is_on_name(self);
    const guint64 count = is_name ? 0 : current_count(self);
    g_autofree char *title =
        lab_groups_title(lab_throws_groups(self->throws), lab_throws_grid_group(self));
    g_autofree char *label =
        is_name ? g_strdup_printf(_("Name of %s"), title)
                : g_strdup_printf(_("%s: %s"), title,
                                  lab_model_label(self->sheet.model, current_outcome(self)).text);

    gtk_editable_set_text(self->entry, is_name     ? title
                                       : count > 0 ? lab_format_whole((gint64)count).text
                                                   : "");
    gtk_editable_set_alignment(self->entry, is_name ? 0.5F : 1);
    gtk_editable_select_region(self->entry, 0, -1);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->entry), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   label, -1);
    self->edited = self->in_text = FALSE;
    report_error(self, NULL);
}

static void on_scrolled(LabThrowsGrid *self)
{
    self->sheet.first = (LabPlace){(int)round(gtk_adjustment_get_value(self->down)),
                                   (int)round(gtk_adjustment_get_value(self->across))};
    gtk_widget_queue_draw(self->area);
    gtk_widget_queue_allocate(self->overlay);
}

/* A bar keeps its room when it has nothing to scroll, so that the cells hold still. */
static void fit_bar(GtkWidget *bar, GtkAdjustment *adjustment, int all, int in_view)
{
    gtk_adjustment_configure(adjustment, gtk_adjustment_get_value(adjustment), 0, MAX(all, in_view),
                             1, in_view, in_view);
    gtk_widget_set_opacity(bar, all > in_view ? 1 : 0);
}

static void lay_out(LabThrowsGrid *self)
{
    LabThrowsSheet *sheet = &self->sheet;
    if (!self->throws)
        return;
    lab_throws_sheet_lay_out(sheet, gtk_widget_get_width(self->area),
                             gtk_widget_get_height(self->area), lab_widget_look(self->area).em);
    fit_bar(self->down_bar, self->down, last_row(self) + 1, sheet->rows_in_view);
    fit_bar(self->across_bar, self->across,
            MAX(lab_throws_sheet_columns(sheet), sheet->cursor.group + 1), sheet->groups_in_view);
    sheet->first = (LabPlace){(int)round(gtk_adjustment_get_value(self->down)),
                              (int)round(gtk_adjustment_get_value(self->across))};
}

void lab_throws_grid_move_to(LabThrowsGrid *self, int row, int group)
{
    LabThrowsSheet *sheet = &self->sheet;
    const int columns =
        MIN(MAX(lab_throws_sheet_columns(sheet), sheet->first.group + sheet->groups_in_view),
            LAB_MOST_GROUPS);
    sheet->cursor =
        (LabPlace){CLAMP(row, LAB_NAME_ROW, last_row(self)), CLAMP(group, 0, columns - 1)};
    self->tabbed_from = -1;
    fill_entry(self);
    lay_out(self);
    if (gtk_widget_get_width(self->area) > 0) {
        gtk_adjustment_clamp_page(self->across, sheet->cursor.group, sheet->cursor.group + 1);
        gtk_adjustment_clamp_page(self->down, MAX(sheet->cursor.row, 0),
                                  MAX(sheet->cursor.row, 0) + 1);
    }
    on_scrolled(self);
}

static gboolean finish_edit(LabThrowsGrid *self, const GError *error)
{
    if (!report_error(self, error))
        return FALSE;
    fill_entry(self);
    g_signal_emit(self, changed, 0);
    return TRUE;
}

gboolean lab_throws_grid_settle(LabThrowsGrid *self)
{
    g_autofree char *text = g_strstrip(g_strdup(gtk_editable_get_text(self->entry)));
    g_autoptr(GError) error = NULL;
    gint64 count = 0;
    if (!self->edited)
        return TRUE;
    if (lab_throws_grid_is_on_name(self))
        lab_throws_rename(self->throws, lab_throws_grid_group(self), text, &error);
    else if (!*text || lab_parse_whole(text, 0, LAB_MOST_TRIALS, &count, &error))
        lab_throws_set_count(self->throws, lab_throws_grid_group(self), current_outcome(self),
                             (guint64)count, &error);
    return finish_edit(self, error);
}

gboolean lab_throws_grid_revert(LabThrowsGrid *self)
{
    const gboolean was_edited = self->edited;
    fill_entry(self);
    return was_edited;
}

void lab_throws_grid_enter(LabThrowsGrid *self, const char *text)
{
    gtk_editable_set_text(self->entry, text);
    self->edited = TRUE;
    lab_throws_grid_settle(self);
}

void lab_throws_grid_nudge(LabThrowsGrid *self, int by)
{
    g_autoptr(GError) error = NULL;
    if (!lab_throws_grid_settle(self) || (by < 0 && current_count(self) == 0))
        return;
    lab_throws_set_count(self->throws, lab_throws_grid_group(self), current_outcome(self),
                         current_count(self) + (guint64)by, &error);
    finish_edit(self, error);
}

static void on_typed(LabThrowsGrid *self)
{
    self->edited = TRUE;
}

static void on_entry_clicked(LabThrowsGrid *self)
{
    self->in_text = lab_throws_grid_is_on_name(self);
}

/* Switching to another window is no reason to enter half a number. */
static void on_focus_left(LabThrowsGrid *self)
{
    if (lab_is_in_active_window(self))
        lab_throws_grid_settle(self);
}

static void on_pressed(LabThrowsGrid *self, int presses G_GNUC_UNUSED, double x, double y,
                       GtkGestureSingle *gesture)
{
    LabPlace place;
    gboolean on_plus = FALSE;
    if (!lab_throws_sheet_hit(&self->sheet, x, y, &place, &on_plus) ||
        !lab_throws_grid_settle(self))
        return;
    gtk_widget_grab_focus(GTK_WIDGET(self->entry));
    lab_throws_grid_move_to(self, place.row, place.group);
    if (on_plus)
        lab_throws_grid_nudge(
            self, gtk_gesture_single_get_current_button(gesture) == GDK_BUTTON_SECONDARY ? -1 : 1);
}

static gboolean on_wheel(LabThrowsGrid *self, double dx, double dy, GtkEventController *wheel)
{
    const gboolean sideways =
        (gtk_event_controller_get_current_event_state(wheel) & GDK_SHIFT_MASK) ||
        self->sheet.rows_in_view > last_row(self);
    gtk_adjustment_set_value(self->across,
                             gtk_adjustment_get_value(self->across) + dx + (sideways ? dy : 0));
    gtk_adjustment_set_value(self->down,
                             gtk_adjustment_get_value(self->down) + (sideways ? 0 : 3 * dy));
    return TRUE;
}

/* Out of view, the entry keeps the focus beyond the edge. */
static gboolean place_entry(LabThrowsGrid *self, GtkWidget *entry G_GNUC_UNUSED,
                            GdkRectangle *place)
{
    LabBox box;
    lay_out(self);
    const gboolean in_view = lab_throws_sheet_text_box(&self->sheet, self->sheet.cursor, &box);
    *place = (GdkRectangle){in_view ? (int)box.x : -G_MAXINT16, in_view ? (int)box.y : 0,
                            MAX((int)box.width + 1, 1), MAX((int)box.height + 1, 1)};
    return TRUE;
}

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer grid)
{
    const LabLook look = lab_widget_look(GTK_WIDGET(area));
    g_auto(LabCanvas) canvas = {0};
    lab_canvas_init(&canvas, cr, width, height, &look);
    lab_throws_sheet_draw(&LAB_THROWS_GRID(grid)->sheet, &canvas);
}

void lab_throws_grid_show(LabThrowsGrid *self, LabThrows *throws, LabReport *report)
{
    LabThrowsSheet *sheet = &self->sheet;
    const gboolean is_other = throws != self->throws;
    const guint outcome = is_other || lab_throws_grid_is_on_name(self) ? 0 : current_outcome(self);
    int row = 0;

    lab_report_hold(&self->report, report);
    sheet->model = report->model;
    sheet->throws = self->throws = throws;
    g_array_set_size(sheet->outcomes, 0);
    for (guint i = 0; i < report->tally->n_outcomes; i++)
        if (lab_report_lists(report, i) || report->tally->counts[i] > 0) {
            row += i < outcome;
            g_array_append_val(sheet->outcomes, i);
        }

    if (is_other) {
        sheet->first = (LabPlace){0};
        lab_throws_grid_move_to(self, 0, 0);
        return;
    }
    sheet->cursor.row = lab_throws_grid_is_on_name(self) ? LAB_NAME_ROW : MIN(row, last_row(self));
    if (!self->edited && !self->in_text)
        fill_entry(self);
    lay_out(self);
    on_scrolled(self);
}

void lab_throws_grid_go_to(LabThrowsGrid *self, guint group, gboolean to_name)
{
    int row = 0;
    while (row <= last_row(self) &&
           lab_throws_count(self->throws, group, lab_throws_sheet_outcome(&self->sheet, row)) == 0)
        row++;
    if (gtk_widget_get_mapped(GTK_WIDGET(self)))
        gtk_widget_grab_focus(GTK_WIDGET(self->entry));
    /* From the end, so that the first count comes to the top of a long sheet. */
    lab_throws_grid_move_to(self, last_row(self), (int)group);
    lab_throws_grid_move_to(self,
                            to_name                ? LAB_NAME_ROW
                            : row > last_row(self) ? 0
                                                   : row,
                            (int)group);
}

static gboolean grab_focus(GtkWidget *grid)
{
    return gtk_widget_grab_focus(GTK_WIDGET(LAB_THROWS_GRID(grid)->entry));
}

static void finalize(GObject *object)
{
    LabThrowsGrid *self = LAB_THROWS_GRID(object);
    g_array_unref(self->sheet.outcomes);
    g_clear_pointer(&self->report, lab_report_unref);
    G_OBJECT_CLASS(lab_throws_grid_parent_class)->finalize(object);
}

static void lab_throws_grid_class_init(LabThrowsGridClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = finalize;
    widget_class->grab_focus = grab_focus;
    gtk_widget_class_set_template_from_resource(widget_class, LAB_RESOURCES "throws-grid.ui");
    gtk_widget_class_bind_template_child(widget_class, LabThrowsGrid, overlay);
    gtk_widget_class_bind_template_child(widget_class, LabThrowsGrid, area);
    gtk_widget_class_bind_template_child(widget_class, LabThrowsGrid, entry);
    gtk_widget_class_bind_template_child(widget_class, LabThrowsGrid, down);
    gtk_widget_class_bind_template_child(widget_class, LabThrowsGrid, down_bar);
    gtk_widget_class_bind_template_child(widget_class, LabThrowsGrid, across);
    gtk_widget_class_bind_template_child(widget_class, LabThrowsGrid, across_bar);
    gtk_widget_class_bind_template_child(widget_class, LabThrowsGrid, error);
    gtk_widget_class_bind_template_callback(widget_class, on_entry_clicked);
    gtk_widget_class_bind_template_callback(widget_class, on_focus_left);
    gtk_widget_class_bind_template_callback(widget_class, lab_throws_grid_on_key);
    gtk_widget_class_bind_template_callback(widget_class, on_pressed);
    gtk_widget_class_bind_template_callback(widget_class, on_scrolled);
    gtk_widget_class_bind_template_callback(widget_class, on_typed);
    gtk_widget_class_bind_template_callback(widget_class, on_wheel);
    gtk_widget_class_bind_template_callback(widget_class, place_entry);
    changed = g_signal_new("changed", LAB_TYPE_THROWS_GRID, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                           G_TYPE_NONE, 0);
}

static void lab_throws_grid_init(LabThrowsGrid *self)
{
    self->sheet.outcomes = g_array_new(FALSE, FALSE, sizeof(guint));
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_widget_set_valign(GTK_WIDGET(gtk_editable_get_delegate(self->entry)), GTK_ALIGN_CENTER);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->area), draw, self, NULL);
    g_signal_connect_object(adw_style_manager_get_default(), "notify",
                            G_CALLBACK(gtk_widget_queue_draw), self->area, G_CONNECT_SWAPPED);
}
