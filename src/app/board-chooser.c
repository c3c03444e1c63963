#include "app/board-chooser.h"

#include "app/recent-boards.h"
#include "app/resources.h"
#include "app/sample-boards.h"
#include "core/format.h"
#include "core/i18n.h"

struct _LabBoardChooser {
    GtkBox parent;
    GtkMenuButton *button;
    GtkLabel *name, *size;
    GMenu *sample_menus[LAB_SAMPLE_GROUPS], *recent_menu;
    LabBoardDocument *document;
};

G_DEFINE_FINAL_TYPE(LabBoardChooser, lab_board_chooser, GTK_TYPE_BOX)

static void follow_document(LabBoardChooser *self)
{
    const LabBoard *board = lab_board_document_board(self->document);
    const char *name = lab_board_document_name(self->document);
    const gboolean modified = lab_board_document_is_modified(self->document);
    const LabText rows = lab_text(ngettext("%s row", "%s rows", (gulong)board->rows),
                                  lab_format_whole(board->rows).text);
    const LabText columns = lab_text(ngettext("%s column", "%s columns", (gulong)board->columns),
                                     lab_format_whole(board->columns).text);
    g_autofree char *size = g_strdup_printf("%s, %s", rows.text, columns.text);
    g_autofree char *shown = g_strdup_printf(modified ? _("%s (edited)") : "%s", name);
    g_autofree char *spoken = g_strdup_printf(_("Board: %s, %s"), shown, size);
    gtk_label_set_label(self->name, shown);
    gtk_label_set_label(self->size, size);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   spoken, -1);
}

static void on_sample(GtkWidget *widget, const char *action G_GNUC_UNUSED, GVariant *id)
{
    const LabSampleBoard *sample = lab_sample_board(g_variant_get_string(id, NULL));
    g_autoptr(GFile) file = sample ? lab_sample_board_file(sample) : NULL;
    if (file)
        lab_board_document_open(LAB_BOARD_CHOOSER(widget)->document, file, _(sample->title));
}

static void list_recent(GtkMenuButton *button G_GNUC_UNUSED, gpointer menu)
{
    lab_recent_boards_list(menu, "board.open-uri");
}

LabBoardDocument *lab_board_chooser_new_document(LabBoardChooser *self, GtkWidget *page)
{
    g_autoptr(GFile) file = lab_sample_board_file(lab_sample_boards);
    self->document = lab_board_document_new(page, file, _(lab_sample_boards->title));
    g_signal_connect_object(self->document, "changed", G_CALLBACK(follow_document), self,
                            G_CONNECT_SWAPPED);
    follow_document(self);
    return self->document;
}

static void lab_board_chooser_class_init(LabBoardChooserClass *class)
{
    static const char *const menus[LAB_SAMPLE_GROUPS] = {"plain_menu", "galton_menu"};
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_install_action(widget_class, "chooser.sample", "s", on_sample);
    gtk_widget_class_set_template_from_resource(widget_class, LAB_RESOURCES "board-chooser.ui");
    gtk_widget_class_bind_template_child(widget_class, LabBoardChooser, button);
    gtk_widget_class_bind_template_child(widget_class, LabBoardChooser, name);
    gtk_widget_class_bind_template_child(widget_class, LabBoardChooser, size);
    gtk_widget_class_bind_template_child(widget_class, LabBoardChooser, recent_menu);
    for (gsize group = 0; group < LAB_SAMPLE_GROUPS; group++)
        gtk_widget_class_bind_template_child_full(
            widget_class, menus[group], FALSE,
            (gssize)(offsetof(LabBoardChooser, sample_menus) + group * sizeof(GMenu *)));
}

static void lab_board_chooser_init(LabBoardChooser *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    for (const LabSampleBoard *sample = lab_sample_boards; sample->id; sample++)
        g_menu_append(self->sample_menus[sample->group], _(sample->title),
                      lab_text("chooser.sample('%s')", sample->id).text);
    gtk_menu_button_set_create_popup_func(self->button, list_recent, self->recent_menu, NULL);
}
