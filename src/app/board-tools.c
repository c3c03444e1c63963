#include "app/board-tools.h"

#include "app/resources.h"
#include "core/format.h"
#include "core/i18n.h"

struct _LabBoardTools {
    GtkBox parent;
    GtkSpinButton *rows, *columns, *density;
    GtkWidget *scatter;
    LabBoardDocument *document;
    gboolean following;
};

G_DEFINE_FINAL_TYPE(LabBoardTools, lab_board_tools, GTK_TYPE_BOX)

static void on_size(LabBoardTools *self)
{
    if (self->following)
        return;
    const int cut_off = lab_editor_resize(lab_board_document_editor(self->document),
                                          gtk_spin_button_get_value_as_int(self->rows),
                                          gtk_spin_button_get_value_as_int(self->columns));
    g_autofree char *notice =
        g_strdup_printf(ngettext("%s peg was cut off. Undo brings it back.",
                                 "%s pegs were cut off. Undo brings them back.", (gulong)cut_off),
                        lab_format_whole(cut_off).text);
    lab_board_document_edited(self->document, cut_off > 0 ? notice : "");
}

static void on_scatter(LabBoardTools *self)
{
    gtk_spin_button_update(self->density);
    gtk_widget_activate_action(GTK_WIDGET(self), "board.random", "u",
                               (guint)gtk_spin_button_get_value_as_int(self->density));
}

/* For a screen reader, which does not see the notice over the board. */
static void describe(GtkSpinButton *field, const char *notice)
{
    gtk_accessible_update_property(GTK_ACCESSIBLE(field), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                   notice ? notice : "", -1);
}

static void follow_document(LabBoardTools *self)
{
    const LabBoard *board = lab_board_document_board(self->document);
    const char *notice = lab_board_document_notice(self->document);
    self->following = TRUE;
    gtk_spin_button_set_value(self->rows, board->rows);
    gtk_spin_button_set_value(self->columns, board->columns);
    self->following = FALSE;
    describe(self->rows, notice);
    describe(self->columns, notice);
    gtk_widget_set_sensitive(self->scatter, board->rows > 2);
}

void lab_board_tools_set_document(LabBoardTools *self, LabBoardDocument *document)
{
    self->document = document;
    g_signal_connect_object(document, "changed", G_CALLBACK(follow_document), self,
                            G_CONNECT_SWAPPED);
    follow_document(self);
}

static void lab_board_tools_class_init(LabBoardToolsClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget_class, LAB_RESOURCES "board-tools.ui");
    gtk_widget_class_bind_template_child(widget_class, LabBoardTools, rows);
    gtk_widget_class_bind_template_child(widget_class, LabBoardTools, columns);
    gtk_widget_class_bind_template_child(widget_class, LabBoardTools, density);
    gtk_widget_class_bind_template_child(widget_class, LabBoardTools, scatter);
    gtk_widget_class_bind_template_callback(widget_class, on_size);
    gtk_widget_class_bind_template_callback(widget_class, on_scatter);
}

static void lab_board_tools_init(LabBoardTools *self)
{
    self->following = TRUE;
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_spin_button_set_range(self->rows, 1, LAB_BOARD_MOST);
    gtk_spin_button_set_range(self->columns, 1, LAB_BOARD_MOST);
}
