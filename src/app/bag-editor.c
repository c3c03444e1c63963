/* A few rows of widgets show a part of the list, so that a thousand kinds cost no more than four.
 * The field's own entry stays hidden: it holds the labels, and people see and type the names. */
#include "app/bag-editor.h"

#include "app/colour-button.h"
#include "app/resources.h"
#include "app/style.h"
#include "core/format.h"
#include "core/i18n.h"
#include "experiments/draws/draft.h"

#include <math.h>

enum {
    ROWS = 4,
    LEAST_DIGITS = 2,
    MOST_DIGITS = 7
};

typedef struct {
    LabBagEditor *editor;
    GtkWidget *box, *colour, *label, *count, *remove;
} Row;

struct _LabBagEditor {
    GtkBox parent;
    GtkBox *list;
    GtkWidget *scrollbar;
    GtkAdjustment *scroll; /* in kinds */
    GtkLabel *total;
    GtkEditable *text; /* the whole bag */

    LabSettingField *field;
    LabBag *known; /* the last that could be read */
    LabDraft *draft;
    Row rows[ROWS];
    gboolean is_filling;
};

G_DEFINE_FINAL_TYPE(LabBagEditor, lab_bag_editor, GTK_TYPE_BOX)

static guint first_shown(const LabBagEditor *self)
{
    return (guint)lround(gtk_adjustment_get_value(self->scroll));
}

static guint index_of(const Row *row)
{
    return first_shown(row->editor) + (guint)(row - row->editor->rows);
}

static void fill_entry(GtkWidget *entry, const char *text, const char *name)
{
    if (!g_str_equal(text, gtk_editable_get_text(GTK_EDITABLE(entry))))
        gtk_editable_set_text(GTK_EDITABLE(entry), text);
    gtk_accessible_update_property(GTK_ACCESSIBLE(entry), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

static void fill_row(const Row *row, const LabDraftKind *kind, guint number)
{
    lab_colour_button_set_colour(LAB_COLOUR_BUTTON(row->colour), kind->colour);
    /* Translators: these name the controls in a numbered row of the bag's list. */
    lab_colour_button_set_name(LAB_COLOUR_BUTTON(row->colour),
                               lab_text(_("Colour %u"), number).text);
    fill_entry(row->label, kind->name, lab_text(_("Label %u"), number).text);
    fill_entry(row->count, kind->count, lab_text(_("Count %u"), number).text);
    gtk_accessible_update_property(GTK_ACCESSIBLE(row->remove), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   lab_text(_("Remove Kind %u"), number).text, -1);
    gtk_widget_set_sensitive(row->remove, row->editor->draft->len > 1);
}

static void fill_rows(LabBagEditor *self)
{
    glong digits = LEAST_DIGITS;

    for (guint i = 0; i < self->draft->len; i++)
        digits = MAX(digits, g_utf8_strlen(lab_draft_at(self->draft, i)->count, -1));
    self->is_filling = TRUE;
    for (const Row *row = self->rows; row < self->rows + ROWS; row++) {
        const int width = (int)MIN(digits, MOST_DIGITS);

        g_object_set(row->count, "width-chars", width, "max-width-chars", width, NULL);
        gtk_widget_set_visible(row->box, index_of(row) < self->draft->len);
        if (index_of(row) < self->draft->len)
            fill_row(row, lab_draft_at(self->draft, index_of(row)), index_of(row) + 1);
    }
    self->is_filling = FALSE;
}

static void show_draft(LabBagEditor *self)
{
    const guint length = self->draft->len, shown = MIN(length, ROWS);

    gtk_adjustment_configure(self->scroll, MIN(first_shown(self), length - shown), 0, length, 1,
                             shown, shown);
    gtk_widget_set_visible(self->scrollbar, length > ROWS);
    fill_rows(self);
}

static void show_text(LabBagEditor *self, const LabBag *bag)
{
    g_autofree char *text = lab_bag_show(bag);

    self->is_filling = TRUE;
    if (!g_str_equal(text, gtk_editable_get_text(self->text))) {
        gtk_editable_set_text(self->text, text);
        gtk_editable_set_position(self->text, -1);
    }
    self->is_filling = FALSE;
}

/* Text that the list wrote leaves it as it was typed, with equal labels still apart. */
static void follow_field(LabBagEditor *self)
{
    const char *text = lab_setting_field_text(self->field);
    g_autoptr(GError) error = NULL;
    g_autoptr(LabBag) bag = lab_bag_parse(text, &error);
    g_autofree char *own_text = lab_draft_format(self->draft);

    lab_set_css_class(self->text, "error", !bag);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->text), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                   error ? error->message : "", -1);
    if (!bag)
        return;
    if (g_str_equal(text, own_text)) {
        lab_draft_take_looks(self->draft, bag);
    } else {
        lab_draft_load(self->draft, bag);
        gtk_adjustment_set_value(self->scroll, 0);
    }
    gtk_label_set_text(self->total, lab_text(ngettext("%s item", "%s items", bag->items),
                                             lab_format_whole(bag->items).text)
                                        .text);
    show_draft(self);
    show_text(self, bag);
    g_clear_pointer(&self->known, lab_bag_free);
    self->known = g_steal_pointer(&bag);
}

static void enter_draft(LabBagEditor *self)
{
    g_autofree char *text = lab_draft_format(self->draft);

    show_draft(self);
    lab_setting_field_enter(self->field, text);
}

static void on_typed(Row *row)
{
    LabBagEditor *self = row->editor;

    if (self->is_filling)
        return;
    lab_draft_retype(self->draft, self->known, index_of(row),
                     gtk_editable_get_text(GTK_EDITABLE(row->label)),
                     gtk_editable_get_text(GTK_EDITABLE(row->count)));

    g_autofree char *text = lab_draft_format(self->draft);

    lab_setting_field_type(self->field, text);
}

static void on_text_typed(LabBagEditor *self)
{
    if (self->is_filling)
        return;

    g_autofree char *text = lab_draft_read_text(self->known, gtk_editable_get_text(self->text));

    lab_setting_field_type(self->field, text);
}

static void on_colour(Row *row, const char *word)
{
    lab_draft_choose_colour(row->editor->draft, index_of(row), word);
    enter_draft(row->editor);
}

/* Scrolls as little as it takes. */
static Row *bring_into_view(LabBagEditor *self, guint index)
{
    const guint first = first_shown(self);

    gtk_adjustment_set_value(self->scroll, CLAMP(first, MAX(index + 1, ROWS) - ROWS, index));
    return &self->rows[index - first_shown(self)];
}

static void on_remove(Row *row)
{
    LabBagEditor *self = row->editor;
    const guint index = index_of(row);

    /* The focus must not stay on a row that goes. */
    gtk_widget_grab_focus(self->rows[0].label);
    g_array_remove_index(self->draft, index);
    enter_draft(self);
    gtk_widget_grab_focus(bring_into_view(self, MIN(index, self->draft->len - 1))->label);
}

static void on_add(LabBagEditor *self)
{
    lab_draft_add_kind(self->draft);
    enter_draft(self);
    gtk_widget_grab_focus(bring_into_view(self, self->draft->len - 1)->label);
}

/* The rows that a key moves by. Tab needs help only at the ends of what is shown. */
static int rows_for_key(const Row *row, GtkWidget *control, guint keyval)
{
    const Row *rows = row->editor->rows;

    if (keyval == GDK_KEY_Tab)
        return control == row->remove && row == rows + ROWS - 1;
    if (keyval == GDK_KEY_ISO_Left_Tab)
        return -(control == row->colour && row == rows);
    if (!GTK_IS_ENTRY(control))
        return 0;
    return (keyval == GDK_KEY_Down) - (keyval == GDK_KEY_Up) +
           ROWS * ((keyval == GDK_KEY_Page_Down) - (keyval == GDK_KEY_Page_Up));
}

static gboolean on_key(GtkEventController *keys, guint keyval, guint keycode G_GNUC_UNUSED,
                       GdkModifierType modifiers G_GNUC_UNUSED, Row *row)
{
    LabBagEditor *self = row->editor;
    GtkWidget *control = gtk_event_controller_get_widget(keys);
    const int from = (int)index_of(row), wanted = from + rows_for_key(row, control, keyval),
              to = CLAMP(wanted, 0, (int)self->draft->len - 1);

    if (to == from ||
        gtk_widget_get_ancestor(gtk_root_get_focus(gtk_widget_get_root(control)), GTK_TYPE_POPOVER))
        return FALSE;

    const Row *next = bring_into_view(self, (guint)to);

    lab_setting_fields_settle(GTK_WIDGET(self->field));
    if (control == row->remove)
        return gtk_widget_child_focus(next->colour, GTK_DIR_TAB_FORWARD);
    return gtk_widget_grab_focus(control == row->colour  ? next->remove
                                 : control == row->label ? next->label
                                                         : next->count);
}

static gboolean on_scroll(LabBagEditor *self, double across G_GNUC_UNUSED, double down)
{
    gtk_adjustment_set_value(self->scroll, gtk_adjustment_get_value(self->scroll) + down);
    return self->draft->len > ROWS;
}

/* Text that cannot be read is not left behind where nobody sees it. */
static void on_text_toggled(LabBagEditor *self, GtkToggleButton *button)
{
    g_autofree char *tidy = lab_setting_field_tidy_text(self->field);

    gtk_widget_set_visible(GTK_WIDGET(self->text), gtk_toggle_button_get_active(button));
    if (gtk_toggle_button_get_active(button))
        gtk_widget_grab_focus(GTK_WIDGET(self->text));
    else if (!tidy)
        enter_draft(self);
}

static GtkWidget *add_control(Row *row, GtkWidget *control)
{
    GtkEventController *keys = gtk_event_controller_key_new();

    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    g_signal_connect(keys, "key-pressed", G_CALLBACK(on_key), row);
    gtk_widget_add_controller(control, keys);
    gtk_box_append(GTK_BOX(row->box), control);
    return control;
}

static GtkWidget *add_entry(Row *row, gboolean is_label)
{
    GtkWidget *entry = g_object_new(GTK_TYPE_ENTRY, "width-chars", 2, "max-width-chars", 2,
                                    "hexpand", is_label, "xalign", is_label ? 0.0F : 1.0F,
                                    "tooltip-text", is_label ? _("Label") : _("How Many"), NULL);

    g_signal_connect_swapped(entry, "changed", G_CALLBACK(on_typed), row);
    lab_setting_field_share_entry(row->editor->field, GTK_ENTRY(entry));
    return add_control(row, entry);
}

static void build_row(LabBagEditor *self, Row *row)
{
    *row = (Row){.editor = self, .box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 3)};
    row->colour = add_control(row, g_object_new(LAB_TYPE_COLOUR_BUTTON, NULL));
    row->label = add_entry(row, TRUE);
    row->count = add_entry(row, FALSE);
    row->remove =
        add_control(row, g_object_new(GTK_TYPE_BUTTON, "icon-name", "window-close-symbolic",
                                      "has-frame", FALSE, "tooltip-text", _("Remove"), NULL));
    g_signal_connect_swapped(row->colour, "chosen", G_CALLBACK(on_colour), row);
    g_signal_connect_swapped(row->remove, "clicked", G_CALLBACK(on_remove), row);
    gtk_box_append(self->list, row->box);
}

GtkWidget *lab_add_bag_editor(LabSettingField *field)
{
    LabBagEditor *self = g_object_new(LAB_TYPE_BAG_EDITOR, NULL);

    self->field = field;
    for (guint i = 0; i < ROWS; i++)
        build_row(self, &self->rows[i]);
    lab_setting_field_replace_entry(field, GTK_WIDGET(self));
    gtk_widget_set_tooltip_text(GTK_WIDGET(self->text), _(lab_setting_field_setting(field)->help));
    gtk_widget_set_tooltip_text(GTK_WIDGET(self), NULL);
    lab_setting_field_share_entry(field, GTK_ENTRY(self->text));
    g_signal_connect_swapped(field, "committed", G_CALLBACK(follow_field), self);
    follow_field(self);
    return GTK_WIDGET(field);
}

static void finalize(GObject *object)
{
    g_array_unref(LAB_BAG_EDITOR(object)->draft);
    g_clear_pointer(&LAB_BAG_EDITOR(object)->known, lab_bag_free);
    G_OBJECT_CLASS(lab_bag_editor_parent_class)->finalize(object);
}

static void lab_bag_editor_class_init(LabBagEditorClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

    G_OBJECT_CLASS(class)->finalize = finalize;
    gtk_widget_class_set_template_from_resource(widget_class, LAB_RESOURCES "bag-editor.ui");
    gtk_widget_class_bind_template_child(widget_class, LabBagEditor, list);
    gtk_widget_class_bind_template_child(widget_class, LabBagEditor, scrollbar);
    gtk_widget_class_bind_template_child(widget_class, LabBagEditor, scroll);
    gtk_widget_class_bind_template_child(widget_class, LabBagEditor, total);
    gtk_widget_class_bind_template_child(widget_class, LabBagEditor, text);
    gtk_widget_class_bind_template_callback(widget_class, on_text_typed);
    gtk_widget_class_bind_template_callback(widget_class, fill_rows);
    gtk_widget_class_bind_template_callback(widget_class, on_add);
    gtk_widget_class_bind_template_callback(widget_class, on_scroll);
    gtk_widget_class_bind_template_callback(widget_class, on_text_toggled);
}

static void lab_bag_editor_init(LabBagEditor *self)
{
    self->draft = lab_draft_new();
    gtk_widget_init_template(GTK_WIDGET(self));
}
