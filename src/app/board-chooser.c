#include "app/board-chooser.h"

#include "app/dialogs.h"
#include "app/resources.h"
#include "board/reader.h"
#include "core/format.h"
#include "core/i18n.h"

static const struct {
    const char *id;
    const char *title;
} samples[] = {
    {"classic", N_("Classic")}, {"zigzag", N_("Zigzag")},   {"squeeze", N_("Squeeze")},
    {"trap", N_("Trap")},       {"cascade", N_("Cascade")},
};

typedef struct {
    GFile *file;
    char *name;
    LabBoard *board;
    char *notice;
} Opened;

static void opened_free(Opened *opened)
{
    g_object_unref(opened->file);
    g_free(opened->name);
    g_free(opened->board);
    g_free(opened->notice);
    g_free(opened);
}
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Opened, opened_free)

struct _LabBoardChooser {
    GtkBox parent;
    GtkWidget *button;
    GtkLabel *name, *size;
    GMenu *sample_menu;
    Opened *opened;
    const Opened *awaited; /* a slow file must not replace one that was chosen after it */
};

G_DEFINE_FINAL_TYPE(LabBoardChooser, lab_board_chooser, GTK_TYPE_BOX)

static guint changed;

static void show(LabBoardChooser *self, Opened *opened)
{
    const LabBoard *board = opened->board;
    g_autoptr(Opened) earlier G_GNUC_UNUSED = self->opened;
    const LabText rows = lab_text(ngettext("%s row", "%s rows", (gulong)board->rows),
                                  lab_format_whole(board->rows).text);
    const LabText columns = lab_text(ngettext("%s column", "%s columns", (gulong)board->columns),
                                     lab_format_whole(board->columns).text);
    g_autofree char *size = g_strdup_printf("%s, %s", rows.text, columns.text);
    g_autofree char *spoken = g_strdup_printf(_("Board: %s, %s"), opened->name, size);
    self->opened = opened;
    self->awaited = NULL;
    gtk_label_set_text(self->name, opened->name);
    gtk_label_set_text(self->size, size);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   spoken, -1);
    g_signal_emit(self, changed, 0);
}

static void show_sample(LabBoardChooser *self, guint index)
{
    g_autofree char *uri =
        g_strdup_printf("resource://" LAB_RESOURCES "boards/%s.txt", samples[index].id);
    Opened *opened = g_new0(Opened, 1);
    opened->file = g_file_new_for_uri(uri);
    opened->name = g_strdup(_(samples[index].title));
    opened->board = lab_board_load(opened->file, opened->name, &opened->notice, NULL);
    g_assert(opened->board);
    show(self, opened);
}

static void on_sample(GtkWidget *widget, const char *action G_GNUC_UNUSED, GVariant *index)
{
    show_sample(LAB_BOARD_CHOOSER(widget),
                MIN(g_variant_get_uint32(index), G_N_ELEMENTS(samples) - 1));
}

static void load(GTask *task, gpointer chooser G_GNUC_UNUSED, gpointer data,
                 GCancellable *cancellable G_GNUC_UNUSED)
{
    Opened *opened = data;
    GError *error = NULL;
    opened->board = lab_board_load(opened->file, opened->name, &opened->notice, &error);
    if (error)
        g_task_return_error(task, error);
    else
        g_task_return_boolean(task, TRUE);
}

static void on_loaded(GObject *chooser, GAsyncResult *result, gpointer unused G_GNUC_UNUSED)
{
    LabBoardChooser *self = LAB_BOARD_CHOOSER(chooser);
    g_autoptr(Opened) opened = g_task_get_task_data(G_TASK(result));
    g_autoptr(GError) error = NULL;
    if (opened != self->awaited || !gtk_widget_get_root(GTK_WIDGET(self)))
        return;
    if (g_task_propagate_boolean(G_TASK(result), &error))
        show(self, g_steal_pointer(&opened));
    else
        lab_show_error(self, _("Cannot Open the Board"), error->message);
}

void lab_board_chooser_open(LabBoardChooser *self, GFile *file)
{
    g_autoptr(GTask) task = g_task_new(self, NULL, on_loaded, NULL);
    Opened *opened = g_new0(Opened, 1);
    opened->file = g_object_ref(file);
    opened->name = lab_file_name(file);
    self->awaited = opened;
    g_task_set_task_data(task, opened, NULL);
    g_task_run_in_thread(task, load);
}

const LabBoard *lab_board_chooser_board(LabBoardChooser *self)
{
    return self->opened->board;
}

const char *lab_board_chooser_name(LabBoardChooser *self)
{
    return self->opened->name;
}

const char *lab_board_chooser_notice(LabBoardChooser *self)
{
    return self->opened->notice;
}

static void finalize(GObject *object)
{
    opened_free(LAB_BOARD_CHOOSER(object)->opened);
    G_OBJECT_CLASS(lab_board_chooser_parent_class)->finalize(object);
}

static void lab_board_chooser_class_init(LabBoardChooserClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = finalize;
    gtk_widget_class_install_action(widget_class, "board.sample", "u", on_sample);
    gtk_widget_class_set_template_from_resource(widget_class, LAB_RESOURCES "board-chooser.ui");
    gtk_widget_class_bind_template_child(widget_class, LabBoardChooser, button);
    gtk_widget_class_bind_template_child(widget_class, LabBoardChooser, name);
    gtk_widget_class_bind_template_child(widget_class, LabBoardChooser, size);
    gtk_widget_class_bind_template_child(widget_class, LabBoardChooser, sample_menu);
    changed = g_signal_new("changed", LAB_TYPE_BOARD_CHOOSER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                           NULL, G_TYPE_NONE, 0);
}

static void lab_board_chooser_init(LabBoardChooser *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    for (guint i = 0; i < G_N_ELEMENTS(samples); i++)
        g_menu_append(self->sample_menu, _(samples[i].title),
                      lab_text("board.sample(uint32 %u)", i).text);
    show_sample(self, 0);
}
