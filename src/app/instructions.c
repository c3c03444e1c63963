#include "app/instructions.h"

#include "app/resources.h"

struct _LabInstructions {
    GtkBox parent;
    GtkLabel *title, *text;
    GtkEntryBuffer *title_buffer;
    GtkTextBuffer *text_buffer;
    char *saved_title, *saved_text;
};

G_DEFINE_FINAL_TYPE(LabInstructions, lab_instructions, GTK_TYPE_BOX)

static gboolean are_blank(LabInstructions *self)
{
    return !*gtk_label_get_text(self->title) && !*gtk_label_get_text(self->text);
}

static void on_changed(LabInstructions *self)
{
    g_autofree char *text = NULL;

    g_object_get(self->text_buffer, "text", &text, NULL);
    gtk_label_set_text(self->title, gtk_entry_buffer_get_text(self->title_buffer));
    gtk_label_set_text(self->text, g_strchomp(text));
    gtk_widget_set_visible(GTK_WIDGET(self->text), *text != '\0');
    gtk_widget_set_visible(GTK_WIDGET(self), !are_blank(self));
}

void lab_instructions_mark_saved(LabInstructions *self, const Lab *lab)
{
    g_free(self->saved_title);
    g_free(self->saved_text);
    self->saved_title = g_strdup(lab->title);
    self->saved_text = g_strdup(lab->instructions);
}

gboolean lab_instructions_are_unsaved(LabInstructions *self)
{
    return !are_blank(self) &&
           (g_strcmp0(self->saved_title, gtk_label_get_text(self->title)) != 0 ||
            g_strcmp0(self->saved_text, gtk_label_get_text(self->text)) != 0);
}

void lab_instructions_load(LabInstructions *self, const Lab *lab)
{
    gtk_entry_buffer_set_text(self->title_buffer, lab->title, -1);
    gtk_text_buffer_set_text(self->text_buffer, lab->instructions, -1);
    lab_instructions_mark_saved(self, lab);
}

void lab_instructions_save(LabInstructions *self, Lab *lab)
{
    g_free(lab->title);
    g_free(lab->instructions);
    lab->title = g_strdup(gtk_label_get_text(self->title));
    lab->instructions = g_strdup(gtk_label_get_text(self->text));
}

void lab_instructions_edit(LabInstructions *self)
{
    g_autoptr(GtkBuilder) builder =
        gtk_builder_new_from_resource(LAB_RESOURCES "instructions-dialog.ui");
    GtkWindow *dialog = GTK_WINDOW(gtk_builder_get_object(builder, "dialog"));
    GtkEntry *title = GTK_ENTRY(gtk_builder_get_object(builder, "title"));
    GtkTextView *text = GTK_TEXT_VIEW(gtk_builder_get_object(builder, "text"));

    gtk_entry_set_buffer(title, self->title_buffer);
    gtk_text_view_set_buffer(text, self->text_buffer);
    g_signal_connect_swapped(title, "activate", G_CALLBACK(gtk_widget_grab_focus), text);
    gtk_window_set_transient_for(dialog, GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(self))));
    gtk_window_present(dialog);
    gtk_entry_grab_focus_without_selecting(title);
}

static void finalize(GObject *object)
{
    LabInstructions *self = LAB_INSTRUCTIONS(object);

    g_object_unref(self->title_buffer);
    g_object_unref(self->text_buffer);
    g_free(self->saved_title);
    g_free(self->saved_text);
    G_OBJECT_CLASS(lab_instructions_parent_class)->finalize(object);
}

static void lab_instructions_class_init(LabInstructionsClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

    G_OBJECT_CLASS(class)->finalize = finalize;
    gtk_widget_class_set_template_from_resource(widget_class, LAB_RESOURCES "instructions.ui");
    gtk_widget_class_bind_template_child(widget_class, LabInstructions, title);
    gtk_widget_class_bind_template_child(widget_class, LabInstructions, text);
    gtk_widget_class_bind_template_callback(widget_class, lab_instructions_edit);
}

static void lab_instructions_init(LabInstructions *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->title_buffer = g_object_new(GTK_TYPE_ENTRY_BUFFER, "max-length", LAB_LONGEST_TITLE, NULL);
    self->text_buffer = gtk_text_buffer_new(NULL);
    g_signal_connect_object(self->title_buffer, "notify::text", G_CALLBACK(on_changed), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(self->text_buffer, "changed", G_CALLBACK(on_changed), self,
                            G_CONNECT_SWAPPED);
}
