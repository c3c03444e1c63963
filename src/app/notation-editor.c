#include "app/notation-editor.h"

#include "core/format.h"
#include "core/i18n.h"
#include "experiments/dice/notation.h"

static const guint usual_sides[] = {4, 6, 8, 10, 12, 20, 30};

static const LabSetting dice_setting = {
    .label = N_("Dice per roll"),
    .help = N_("How many dice are rolled together and added up"),
    .type = &lab_type_whole,
    .lowest = 1,
    .highest = LAB_DICE_MOST,
};

static const LabSetting sides_setting = {
    .label = N_("Sides"),
    .help = N_("How many sides each die has"),
    .type = &lab_type_whole,
    .lowest = 1,
    .highest = LAB_DICE_MOST_SIDES,
};

struct _LabNotationEditor {
    GtkBox parent;
    LabSettingField *notation, *dice, *sides;
    GtkToggleButton *buttons[G_N_ELEMENTS(usual_sides)];
};

G_DEFINE_FINAL_TYPE(LabNotationEditor, lab_notation_editor, GTK_TYPE_BOX)

static void mark_sides(LabNotationEditor *self, gint64 sides)
{
    for (guint i = 0; i < G_N_ELEMENTS(usual_sides); i++)
        gtk_toggle_button_set_active(self->buttons[i], usual_sides[i] == sides);
}

static void follow_notation(LabNotationEditor *self)
{
    LabNotation notation = {0};
    if (!lab_notation_parse(lab_setting_field_text(self->notation), &notation, NULL))
        return;
    lab_setting_field_set_text(self->dice, lab_format_whole(notation.dice).text);
    lab_setting_field_set_text(self->sides, lab_format_whole(notation.sides).text);
    mark_sides(self, notation.sides);
}

static void write_notation(LabNotationEditor *self)
{
    gint64 dice = 0, sides = 0;
    const gboolean has_sides = lab_setting_field_read_whole(self->sides, &sides);
    mark_sides(self, sides);
    if (!lab_setting_field_read_whole(self->dice, &dice) || !has_sides)
        return;
    g_autofree char *text = lab_notation_format(&(LabNotation){(guint)dice, (guint)sides});
    lab_setting_field_enter(self->notation, text);
}

static void on_usual_sides(LabNotationEditor *self, GtkButton *button)
{
    lab_setting_field_enter(self->sides, gtk_button_get_label(button));
}

static LabSettingField *add_field(LabNotationEditor *self, const LabSetting *setting)
{
    LabSettingField *field = lab_setting_field_new(setting);
    g_signal_connect_swapped(field, "committed", G_CALLBACK(write_notation), self);
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(field));
    return field;
}

static void lab_notation_editor_init(LabNotationEditor *self)
{
    self->dice = add_field(self, &dice_setting);
    self->sides = add_field(self, &sides_setting);
    GtkWidget *row = lab_setting_field_add_row(self->sides);
    for (guint i = 0; i < G_N_ELEMENTS(usual_sides); i++) {
        GtkWidget *button = gtk_toggle_button_new_with_label(lab_format_whole(usual_sides[i]).text);
        g_signal_connect_swapped(button, "clicked", G_CALLBACK(on_usual_sides), self);
        gtk_box_append(GTK_BOX(row), button);
        self->buttons[i] = GTK_TOGGLE_BUTTON(button);
    }
}

static void lab_notation_editor_class_init(LabNotationEditorClass *class G_GNUC_UNUSED)
{
}

GtkWidget *lab_notation_editor_new(LabSettingField *notation)
{
    LabNotationEditor *self = g_object_new(LAB_TYPE_NOTATION_EDITOR, "orientation",
                                           GTK_ORIENTATION_VERTICAL, "spacing", 10, NULL);
    self->notation = notation;
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(notation));
    g_signal_connect_swapped(notation, "committed", G_CALLBACK(follow_notation), self);
    follow_notation(self);
    return GTK_WIDGET(self);
}
