#include "app/notation-editor.h"

#include "app/descendants.h"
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
    GtkLabel *reading;

    /* Any other notation leaves the plain controls blank. Its first term then stands in for them.
     */
    gboolean is_plain;
    guint first_dice, first_sides;
};

G_DEFINE_FINAL_TYPE(LabNotationEditor, lab_notation_editor, GTK_TYPE_BOX)

static void mark_sides(LabNotationEditor *self, gint64 sides)
{
    for (guint i = 0; i < G_N_ELEMENTS(usual_sides); i++)
        gtk_toggle_button_set_active(self->buttons[i], usual_sides[i] == sides);
}

static void follow_notation(LabNotationEditor *self)
{
    g_autoptr(LabNotation) notation =
        lab_notation_parse(lab_setting_field_text(self->notation), NULL);
    g_autofree char *words = notation ? lab_notation_in_words(notation) : NULL;
    gtk_label_set_text(self->reading, words ? words : "");
    gtk_widget_set_visible(GTK_WIDGET(self->reading), words != NULL);
    if (!notation)
        return;

    self->is_plain = lab_notation_is_plain(notation);
    self->first_dice = notation->terms[0].dice;
    self->first_sides = notation->terms[0].sides;
    lab_setting_field_set_text(self->dice,
                               self->is_plain ? lab_format_whole(self->first_dice).text : "");
    lab_setting_field_set_text(self->sides,
                               self->is_plain ? lab_format_whole(self->first_sides).text : "");
    mark_sides(self, self->is_plain ? self->first_sides : 0);
}

static gboolean is_unused(const LabNotationEditor *self, LabSettingField *field)
{
    return !self->is_plain && !*lab_setting_field_text(field);
}

static gboolean read_control(LabNotationEditor *self, LabSettingField *field, gint64 *whole)
{
    return is_unused(self, field) ? lab_setting_field_report(field, NULL)
                                  : lab_setting_field_read_whole(field, whole);
}

static void write_notation(LabNotationEditor *self)
{
    gint64 dice = self->first_dice, sides = self->first_sides;
    const gboolean has_dice = read_control(self, self->dice, &dice);
    const gboolean has_sides = read_control(self, self->sides, &sides);
    mark_sides(self, has_sides && !is_unused(self, self->sides) ? sides : 0);
    if (!has_dice || !has_sides || (is_unused(self, self->dice) && is_unused(self, self->sides)))
        return;
    LabTerm term = {.dice = (guint)dice, .kept = (guint)dice, .sides = (guint)sides};
    g_autofree char *text = lab_notation_format(&(LabNotation){.n_terms = 1, .terms = &term});
    lab_setting_field_enter(self->notation, text);
}

/* A blank field has no number to count on from, so - and + first bring back plain dice. */
static void on_nudged(LabNotationEditor *self, GtkWidget *button)
{
    LabSettingField *field =
        LAB_SETTING_FIELD(gtk_widget_get_ancestor(button, LAB_TYPE_SETTING_FIELD));
    if (is_unused(self, field))
        lab_setting_field_enter(
            field,
            lab_format_whole(field == self->dice ? self->first_dice : self->first_sides).text);
}

static void watch_nudges(LabNotationEditor *self, GtkWidget *field)
{
    g_autoptr(GPtrArray) buttons = lab_descendants(field, GTK_TYPE_BUTTON);

    for (guint i = 0; i < buttons->len; i++)
        g_signal_connect_swapped(buttons->pdata[i], "clicked", G_CALLBACK(on_nudged), self);
}

static void on_usual_sides(LabNotationEditor *self, GtkButton *button)
{
    lab_setting_field_enter(self->sides, gtk_button_get_label(button));
}

static LabSettingField *add_field(LabNotationEditor *self, const LabSetting *setting)
{
    LabSettingField *field = lab_setting_field_new(setting);
    g_signal_connect_swapped(field, "committed", G_CALLBACK(write_notation), self);
    watch_nudges(self, GTK_WIDGET(field));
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
    self->reading = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0F, "wrap", TRUE, "wrap-mode",
                                 PANGO_WRAP_WORD_CHAR, "max-width-chars", 1, "css-classes",
                                 (const char *[]){"caption", NULL}, NULL);
    gtk_box_append(GTK_BOX(notation), GTK_WIDGET(self->reading));
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(notation));
    g_signal_connect_swapped(notation, "committed", G_CALLBACK(follow_notation), self);
    follow_notation(self);
    return GTK_WIDGET(self);
}
