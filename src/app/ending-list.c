#include "app/ending-list.h"

#include "app/markup-rows.h"
#include "app/resources.h"
#include "board/trace.h"
#include "core/i18n.h"

typedef struct {
    LabBoard *board;
    LabDropRules rules;
} Order;

struct _LabEndingList {
    AdwBin parent;
    GtkWidget *view;
    GtkSingleSelection *selection;
    GtkStringList *lines;

    const LabBoard *board;
    LabDropRules rules;
    LabAllDrops *paths;
    gboolean working, outdated, following;
};

G_DEFINE_FINAL_TYPE(LabEndingList, lab_ending_list, ADW_TYPE_BIN)

static guint paths_changed, column_chosen;

static const LabDropEnd *end_at(LabEndingList *self, guint line)
{
    return &g_array_index(self->paths->ends, LabDropEnd, line);
}

static void on_selected(LabEndingList *self)
{
    const guint line = gtk_single_selection_get_selected(self->selection);
    if (!self->following && self->paths && line < self->paths->ends->len)
        g_signal_emit(self, column_chosen, 0, end_at(self, line)->start);
}

/* Not while the list is hidden behind the editor, where each stroke would fill it again. */
static void list_endings(LabEndingList *self)
{
    if (!gtk_widget_get_mapped(GTK_WIDGET(self)))
        return;
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    for (guint i = 0; self->paths && i < self->paths->ends->len; i++) {
        const LabDropEnd *end = end_at(self, i);
        g_autofree char *start = g_strdup_printf(_("From column %d"), end->start);
        g_autofree char *ending = lab_drop_end_describe(end);
        g_autofree char *line =
            g_markup_printf_escaped("<b>%s</b>\n<small>%s</small>", start, ending);
        g_strv_builder_add(builder, line);
    }
    g_auto(GStrv) lines = g_strv_builder_end(builder);
    self->following = TRUE;
    gtk_string_list_splice(self->lines, 0, g_list_model_get_n_items(G_LIST_MODEL(self->lines)),
                           (const char *const *)lines);
    self->following = FALSE;
}

static void set_paths(LabEndingList *self, LabAllDrops *paths)
{
    g_autoptr(LabAllDrops) earlier G_GNUC_UNUSED = self->paths;
    self->paths = paths;
    list_endings(self);
    g_signal_emit(self, paths_changed, 0);
}

static void work(GTask *task, gpointer list G_GNUC_UNUSED, gpointer data,
                 GCancellable *cancellable G_GNUC_UNUSED)
{
    const Order *order = data;
    g_autoptr(LabBoard) board = order->board;
    g_task_return_pointer(task, lab_all_drops_new(board, order->rules),
                          (GDestroyNotify)lab_all_drops_free);
}

/* Paths that a stroke has outdated are shown all the same, to keep up with it. */
static void on_worked(GObject *list, GAsyncResult *result, gpointer unused G_GNUC_UNUSED)
{
    LabEndingList *self = LAB_ENDING_LIST(list);
    g_autoptr(LabAllDrops) paths = g_task_propagate_pointer(G_TASK(result), NULL);
    self->working = FALSE;
    if (!gtk_widget_get_root(GTK_WIDGET(self)) || !self->board)
        return;
    if (paths->rows == self->board->rows && paths->columns == self->board->columns)
        set_paths(self, g_steal_pointer(&paths));
    if (self->outdated)
        lab_ending_list_set_board(self, self->board, self->rules);
}

void lab_ending_list_set_board(LabEndingList *self, const LabBoard *board, LabDropRules rules)
{
    self->board = board;
    self->rules = rules;
    self->outdated = self->working;
    if (self->paths &&
        (!board || board->rows != self->paths->rows || board->columns != self->paths->columns))
        set_paths(self, NULL);
    if (!board || self->working)
        return;

    const Order order = {lab_board_copy(board), rules};
    g_autoptr(GTask) task = g_task_new(self, NULL, on_worked, NULL);
    self->working = TRUE;
    g_task_set_task_data(task, g_memdup2(&order, sizeof order), g_free);
    g_task_run_in_thread(task, work);
}

const LabAllDrops *lab_ending_list_paths(LabEndingList *self)
{
    return self->paths;
}

char *lab_ending_list_summary(LabEndingList *self)
{
    return lab_all_drops_describe(self->paths);
}

void lab_ending_list_select(LabEndingList *self, int column)
{
    const guint listed = g_list_model_get_n_items(G_LIST_MODEL(self->lines));
    for (guint i = 0; self->paths && i < MIN(listed, self->paths->ends->len); i++) {
        if (end_at(self, i)->start != column)
            continue;
        self->following = TRUE;
        gtk_single_selection_set_selected(self->selection, i);
        gtk_widget_activate_action(self->view, "list.scroll-to-item", "u", i);
        self->following = FALSE;
    }
}

static void finalize(GObject *object)
{
    g_clear_pointer(&LAB_ENDING_LIST(object)->paths, lab_all_drops_free);
    G_OBJECT_CLASS(lab_ending_list_parent_class)->finalize(object);
}

static void lab_ending_list_class_init(LabEndingListClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = finalize;
    gtk_widget_class_set_template_from_resource(widget_class, LAB_RESOURCES "ending-list.ui");
    gtk_widget_class_bind_template_child(widget_class, LabEndingList, view);
    gtk_widget_class_bind_template_child(widget_class, LabEndingList, selection);
    gtk_widget_class_bind_template_child(widget_class, LabEndingList, lines);
    gtk_widget_class_bind_template_callback(widget_class, list_endings);
    gtk_widget_class_bind_template_callback(widget_class, on_selected);
    paths_changed = g_signal_new("paths-changed", LAB_TYPE_ENDING_LIST, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
    column_chosen = g_signal_new("column-chosen", LAB_TYPE_ENDING_LIST, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 1, G_TYPE_INT);
}

static void lab_ending_list_init(LabEndingList *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    lab_list_show_markup(GTK_LIST_VIEW(self->view));
}
