#include "app/mark-list.h"

#include "app/dialogs.h"
#include "app/markup-rows.h"
#include "app/resources.h"
#include "core/error.h"
#include "core/i18n.h"

typedef struct {
    GFile *file;
    char *name;
    LabMark *mark;
    GError *error; /* in place of the mark */
} Output;

typedef struct {
    LabBoard *board;
    int column;
    LabDropRules rules;
    GArray *outputs;
} Pile;

struct _LabMarkList {
    GtkBox parent;
    GtkLabel *summary, *caption;
    GtkListView *view;
    GtkSingleSelection *selection;
    GtkStringList *lines;

    GListModel *files;
    const LabBoard *board;
    int column;
    LabDropRules rules;
    GCancellable *under_way;
    GArray *outputs; /* those that are listed */
};

G_DEFINE_FINAL_TYPE(LabMarkList, lab_mark_list, GTK_TYPE_BOX)

static guint changed, column_chosen;

static void clear_output(gpointer data)
{
    Output *output = data;
    g_object_unref(output->file);
    g_free(output->name);
    g_clear_pointer(&output->mark, lab_mark_free);
    g_clear_error(&output->error);
}

static void pile_free(gpointer data)
{
    Pile *pile = data;
    g_free(pile->board);
    g_array_unref(pile->outputs);
    g_free(pile);
}

static Output *output_at(const Pile *pile, guint index)
{
    return &g_array_index(pile->outputs, Output, index);
}

static int compare_names(gconstpointer one, gconstpointer other)
{
    g_autofree char *first = g_utf8_collate_key_for_filename(((const Output *)one)->name, -1);
    g_autofree char *second = g_utf8_collate_key_for_filename(((const Output *)other)->name, -1);
    return strcmp(first, second);
}

static Pile *pile_new(LabMarkList *self)
{
    Pile *pile = g_new(Pile, 1);
    *pile = (Pile){lab_board_copy(self->board), self->column, self->rules,
                   g_array_new(FALSE, FALSE, sizeof(Output))};
    g_array_set_clear_func(pile->outputs, clear_output);
    for (guint i = 0; i < g_list_model_get_n_items(self->files); i++) {
        GFile *file = g_list_model_get_item(self->files, i);
        const Output output = {file, .name = lab_file_name(file)};
        g_array_append_val(pile->outputs, output);
    }
    return pile;
}

static int find_commonest_start(const Pile *pile, int tried)
{
    g_autofree guint *votes = g_new0(guint, (gsize)pile->board->columns);
    int best = tried;
    for (guint i = 0; i < pile->outputs->len; i++) {
        const LabMark *mark = output_at(pile, i)->mark;
        if (!mark ||
            (mark->move == 0 && mark->kind != LAB_MARK_MATCH && mark->kind != LAB_MARK_WRONG_START))
            continue;
        const int start = mark->kind == LAB_MARK_WRONG_START ? mark->found.column : tried;
        if (!lab_board_is_peg(pile->board, 0, start) && ++votes[start] > votes[best])
            best = start;
    }
    return best;
}

/* Returns the column, or LAB_ANY_COLUMN if no ball can start. */
static void work(GTask *task, gpointer list G_GNUC_UNUSED, gpointer data, GCancellable *cancellable)
{
    const Pile *pile = data;
    int column = MAX(pile->column, 0);
    while (lab_board_is_peg(pile->board, 0, column))
        column++;
    g_autoptr(LabDrop) drop = lab_drop_new(pile->board, column, pile->rules, NULL);

    g_array_sort(pile->outputs, compare_names);
    for (guint i = 0; drop && i < pile->outputs->len && !g_cancellable_is_cancelled(cancellable);
         i++) {
        Output *output = output_at(pile, i);
        output->mark = lab_mark_load(pile->board, drop, output->file, &output->error);
    }
    g_task_return_int(task, !drop                            ? LAB_ANY_COLUMN
                            : pile->column == LAB_ANY_COLUMN ? find_commonest_start(pile, column)
                                                             : column);
}

static const char *sentence_of(const Output *output)
{
    return output->mark ? output->mark->sentence : output->error->message;
}

static void list_marks(LabMarkList *self, const Pile *pile)
{
    const guint count = pile->outputs->len;
    guint matches = 0;
    for (guint i = 0; i < count; i++) {
        const Output *output = output_at(pile, i);
        const gboolean match = output->mark && output->mark->kind == LAB_MARK_MATCH;
        matches += match;
        gtk_string_list_take(self->lines,
                             g_markup_printf_escaped("<b>%s %s</b>\n<small>%s</small>",
                                                     match          ? "✓"
                                                     : output->mark ? "✗"
                                                                    : "?",
                                                     output->name, sentence_of(output)));
    }
    g_autofree char *summary =
        g_strdup_printf(ngettext("%u of %u matches", "%u of %u match", matches), matches, count);
    g_autofree char *caption = g_strdup_printf(
        _("For a ball from column %d. Click another column to change that."), pile->column);
    gtk_label_set_text(self->summary, summary);
    gtk_label_set_text(self->caption, caption);
}

static void on_worked(GObject *list, GAsyncResult *result, gpointer unused G_GNUC_UNUSED)
{
    LabMarkList *self = LAB_MARK_LIST(list);
    const Pile *pile = g_task_get_task_data(G_TASK(result));
    if (g_task_had_error(G_TASK(result)) || !gtk_widget_get_root(GTK_WIDGET(self)))
        return;

    const int column = (int)g_task_propagate_int(G_TASK(result), NULL);
    if (column == LAB_ANY_COLUMN) {
        gtk_label_set_text(self->summary, _("No ball can start"));
    } else if (pile->column == LAB_ANY_COLUMN) {
        g_signal_emit(self, column_chosen, 0, column);
    } else {
        self->outputs = g_array_ref(pile->outputs);
        list_marks(self, pile);
    }
}

/* Not while the list is hidden behind the editor, where each stroke would read the files again. */
static void start_if_due(LabMarkList *self)
{
    if (!self->files || self->under_way || !gtk_widget_get_mapped(GTK_WIDGET(self)))
        return;
    self->under_way = g_cancellable_new();
    g_autoptr(GTask) task = g_task_new(self, self->under_way, on_worked, NULL);
    g_task_set_task_data(task, pile_new(self), pile_free);
    g_task_run_in_thread(task, work);
}

static void start_over(LabMarkList *self)
{
    g_autoptr(GArray) earlier G_GNUC_UNUSED = g_steal_pointer(&self->outputs);
    g_cancellable_cancel(self->under_way);
    g_clear_object(&self->under_way);
    gtk_string_list_splice(self->lines, 0, g_list_model_get_n_items(G_LIST_MODEL(self->lines)),
                           NULL);
    gtk_label_set_text(self->summary, _("Marking…"));
    gtk_label_set_text(self->caption, "");
    g_signal_emit(self, changed, 0);
    start_if_due(self);
}

void lab_mark_list_set_task(LabMarkList *self, const LabBoard *board, int column,
                            LabDropRules rules)
{
    self->board = board;
    self->column = column;
    self->rules = rules;
    if (self->files)
        start_over(self);
}

void lab_mark_list_open(LabMarkList *self, GListModel *files)
{
    if (g_set_object(&self->files, files))
        start_over(self);
}

gboolean lab_mark_list_is_open(LabMarkList *self)
{
    return self->files != NULL;
}

static const Output *selected_output(LabMarkList *self)
{
    const guint line = gtk_single_selection_get_selected(self->selection);
    return self->outputs && line < self->outputs->len ? &g_array_index(self->outputs, Output, line)
                                                      : NULL;
}

const LabMark *lab_mark_list_selected(LabMarkList *self)
{
    return selected_output(self) ? selected_output(self)->mark : NULL;
}

void lab_mark_list_unselect(LabMarkList *self)
{
    gtk_single_selection_set_selected(self->selection, GTK_INVALID_LIST_POSITION);
}

char *lab_mark_list_headline(LabMarkList *self)
{
    const Output *output = selected_output(self);
    g_autofree char *name = lab_excerpt(output->name, -1);
    if (output->mark->kind == LAB_MARK_MATCH)
        return g_strdup_printf(_("%s matches."), name);
    if (output->mark->move == 0)
        return g_strdup_printf(_("%s differs at the start."), name);
    return g_strdup_printf(_("%s differs at move %u."), name, output->mark->move);
}

static void on_selected(LabMarkList *self)
{
    g_signal_emit(self, changed, 0);
}

static void on_copy(LabMarkList *self)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint i = 0; self->outputs && i < self->outputs->len; i++) {
        const Output *output = &g_array_index(self->outputs, Output, i);
        g_string_append_printf(text, "%s: %s\n", output->name, sentence_of(output));
    }
    lab_copy_text(self, text->str, _("Copied the marks"));
}

static void on_close(LabMarkList *self)
{
    lab_mark_list_open(self, NULL);
}

static void finalize(GObject *object)
{
    LabMarkList *self = LAB_MARK_LIST(object);
    g_clear_object(&self->files);
    g_clear_object(&self->under_way);
    g_clear_pointer(&self->outputs, g_array_unref);
    G_OBJECT_CLASS(lab_mark_list_parent_class)->finalize(object);
}

static void lab_mark_list_class_init(LabMarkListClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = finalize;
    gtk_widget_class_set_template_from_resource(widget_class, LAB_RESOURCES "mark-list.ui");
    gtk_widget_class_bind_template_child(widget_class, LabMarkList, summary);
    gtk_widget_class_bind_template_child(widget_class, LabMarkList, caption);
    gtk_widget_class_bind_template_child(widget_class, LabMarkList, view);
    gtk_widget_class_bind_template_child(widget_class, LabMarkList, selection);
    gtk_widget_class_bind_template_child(widget_class, LabMarkList, lines);
    gtk_widget_class_bind_template_callback(widget_class, start_if_due);
    gtk_widget_class_bind_template_callback(widget_class, on_selected);
    gtk_widget_class_bind_template_callback(widget_class, on_copy);
    gtk_widget_class_bind_template_callback(widget_class, on_close);
    changed = g_signal_new("changed", LAB_TYPE_MARK_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                           G_TYPE_NONE, 0);
    column_chosen = g_signal_new("column-chosen", LAB_TYPE_MARK_LIST, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 1, G_TYPE_INT);
}

static void lab_mark_list_init(LabMarkList *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    lab_list_show_markup(self->view);
}
