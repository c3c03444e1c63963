#include "app/move-list.h"

#include "app/markup-rows.h"
#include "app/resources.h"
#include "board/trace.h"

struct _LabMoveList {
    AdwBin parent;
    GtkWidget *view;
    GtkSingleSelection *selection;
    GtkStringList *moves;
    const LabDrop *drop;
    gboolean following;
    gboolean has_new_rows;
};

G_DEFINE_FINAL_TYPE(LabMoveList, lab_move_list, ADW_TYPE_BIN)

static guint move_chosen;

static void on_selected(LabMoveList *self)
{
    const guint move = gtk_single_selection_get_selected(self->selection);
    if (!self->following && move != GTK_INVALID_LIST_POSITION)
        g_signal_emit(self, move_chosen, 0, move);
}

static guint n_listed(LabMoveList *self)
{
    return g_list_model_get_n_items(G_LIST_MODEL(self->moves));
}

void lab_move_list_set_drop(LabMoveList *self, const LabDrop *drop)
{
    self->drop = drop;
    gtk_string_list_splice(self->moves, 0, n_listed(self), NULL);
}

static void list_up_to(LabMoveList *self, guint last)
{
    g_autoptr(GStrvBuilder) lines = g_strv_builder_new();
    for (guint i = n_listed(self); i <= last; i++) {
        g_autofree char *move = lab_move_describe(lab_drop_move(self->drop, i));
        g_autofree char *cause = lab_move_describe_cause(lab_drop_move(self->drop, i));
        g_autofree char *line =
            g_markup_printf_escaped("<b>%s</b>\n<small>%s</small>", move, cause);
        g_strv_builder_add(lines, line);
    }
    g_auto(GStrv) added = g_strv_builder_end(lines);
    gtk_string_list_splice(self->moves, n_listed(self), 0, (const char *const *)added);
}

static void scroll_to_selected(LabMoveList *self)
{
    const guint move = gtk_single_selection_get_selected(self->selection);
    if (move != GTK_INVALID_LIST_POSITION)
        gtk_widget_activate_action(self->view, "list.scroll-to-item", "u", move);
}

static gboolean scroll_once(GtkWidget *list, GdkFrameClock *clock G_GNUC_UNUSED,
                            gpointer unused G_GNUC_UNUSED)
{
    scroll_to_selected(LAB_MOVE_LIST(list));
    return G_SOURCE_REMOVE;
}

/* New rows can be scrolled to only after they have been laid out. */
static void on_height_changed(LabMoveList *self)
{
    if (self->has_new_rows)
        gtk_widget_add_tick_callback(GTK_WIDGET(self), scroll_once, NULL, NULL);
    self->has_new_rows = FALSE;
}

void lab_move_list_reach(LabMoveList *self, guint move)
{
    if (move == gtk_single_selection_get_selected(self->selection))
        return;
    self->following = TRUE;
    self->has_new_rows |= move >= n_listed(self);
    list_up_to(self, move);
    gtk_single_selection_set_selected(self->selection, move);
    scroll_to_selected(self);
    self->following = FALSE;
}

static void lab_move_list_class_init(LabMoveListClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget_class, LAB_RESOURCES "move-list.ui");
    gtk_widget_class_bind_template_child(widget_class, LabMoveList, view);
    gtk_widget_class_bind_template_child(widget_class, LabMoveList, selection);
    gtk_widget_class_bind_template_child(widget_class, LabMoveList, moves);

    gtk_widget_class_bind_template_callback(widget_class, on_selected);
    move_chosen = g_signal_new("move-chosen", LAB_TYPE_MOVE_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
}

static void lab_move_list_init(LabMoveList *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    lab_list_show_markup(GTK_LIST_VIEW(self->view));
    g_signal_connect_object(gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(self->view)),
                            "notify::upper", G_CALLBACK(on_height_changed), self,
                            G_CONNECT_SWAPPED);
}
