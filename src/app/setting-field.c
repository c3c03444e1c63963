#include "app/setting-field.h"

#include "app/descendants.h"
#include "app/resources.h"
#include "app/style.h"
#include "core/format.h"
#include "core/i18n.h"

#include <string.h>

struct _LabSettingField {
    GtkBox parent;
    GtkLabel *title;
    GtkBox *controls;
    GtkEditable *entry;
    GtkWidget *less, *more;
    GtkLabel *errors;

    const LabSetting *setting;
    LabValue held; /* unless its text is NULL */
    gboolean edited;
    gboolean faulty;
};

G_DEFINE_FINAL_TYPE(LabSettingField, lab_setting_field, GTK_TYPE_BOX)

static guint committed, entered;

const char *lab_setting_field_text(LabSettingField *self)
{
    return gtk_editable_get_text(self->entry);
}

const LabSetting *lab_setting_field_setting(LabSettingField *self)
{
    return self->setting;
}

char *lab_setting_field_tidy_text(LabSettingField *self)
{
    g_auto(LabValue) value = {0};

    lab_setting_parse(self->setting, lab_setting_field_text(self), &value, NULL);
    return g_steal_pointer(&value.text);
}

gboolean lab_setting_field_report(LabSettingField *self, const GError *error)
{
    self->faulty = error != NULL;
    gtk_label_set_text(self->errors, error ? error->message : "");
    gtk_widget_set_visible(GTK_WIDGET(self->errors), self->faulty);
    lab_set_css_class(self->entry, "error", self->faulty);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->entry), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                   gtk_label_get_text(self->errors), -1);
    return !error;
}

gboolean lab_setting_field_read_whole(LabSettingField *self, gint64 *whole)
{
    g_autoptr(GError) error = NULL;
    lab_setting_parse_whole(self->setting, lab_setting_field_text(self), whole, &error);
    return lab_setting_field_report(self, error);
}

gboolean lab_setting_field_read(LabSettingField *self, LabValue *value)
{
    g_autoptr(GError) error = NULL;

    if (self->held.text)
        *value = lab_value_copy(&self->held);
    else
        lab_setting_parse(self->setting, lab_setting_field_text(self), value, &error);
    return lab_setting_field_report(self, error);
}

void lab_setting_field_set_text(LabSettingField *self, const char *text)
{
    if (!g_str_equal(text, lab_setting_field_text(self)))
        gtk_editable_set_text(self->entry, text);
    self->edited = FALSE;
    lab_setting_field_report(self, NULL);
}

static void on_edited(LabSettingField *self)
{
    lab_value_clear(&self->held);
    self->edited = TRUE;
}

static void commit(LabSettingField *self)
{
    if (!self->edited)
        return;
    self->edited = FALSE;
    g_signal_emit(self, committed, 0);
}

/* Switching to another window is no reason to end a tally with half a number. */
static void on_focus_left(LabSettingField *self)
{
    if (lab_is_in_active_window(self)) {
        gtk_editable_set_position(self->entry, -1);
        commit(self);
    }
}

void lab_setting_field_enter(LabSettingField *self, const char *text)
{
    lab_setting_field_set_text(self, text);
    g_signal_emit(self, committed, 0);
}

void lab_setting_field_enter_value(LabSettingField *self, const LabValue *value)
{
    g_autofree char *text = lab_setting_spell(self->setting, value);

    lab_setting_field_set_text(self, text);
    lab_value_clear(&self->held);
    self->held = lab_value_copy(value);
    g_signal_emit(self, committed, 0);
}

const GBytes *lab_setting_field_held_data(LabSettingField *self)
{
    return self->held.data;
}

static void on_nudge(LabSettingField *self, GtkWidget *button)
{
    gint64 whole = 0;
    if (!lab_setting_field_read_whole(self, &whole))
        return;
    whole += button == self->more ? 1 : -1;
    if (whole < self->setting->lowest || whole > self->setting->highest)
        gtk_widget_error_bell(button);
    else
        lab_setting_field_enter(self, lab_format_whole(whole).text);
}

static void on_activate(LabSettingField *self)
{
    commit(self);
    g_signal_emit(self, entered, 0);
}

void lab_setting_field_type(LabSettingField *self, const char *text)
{
    gtk_editable_set_text(self->entry, text);
}

void lab_setting_field_share_entry(LabSettingField *self, GtkEntry *entry)
{
    GtkEventController *focus = gtk_event_controller_focus_new();

    g_signal_connect_swapped(entry, "activate", G_CALLBACK(on_activate), self);
    g_signal_connect_swapped(focus, "leave", G_CALLBACK(on_focus_left), self);
    gtk_widget_add_controller(GTK_WIDGET(entry), focus);
}

static void set_title(LabSettingField *self, const char *title)
{
    gtk_label_set_text(self->title, title);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->entry), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   title, -1);
}

static void show_nudges(LabSettingField *self, gboolean shown)
{
    gtk_widget_set_visible(self->less, shown);
    gtk_widget_set_visible(self->more, shown);
}

void lab_setting_field_set_setting(LabSettingField *self, const LabSetting *setting)
{
    self->setting = setting;
    set_title(self, _(setting->label));
    gtk_widget_set_tooltip_text(GTK_WIDGET(self->entry), _(setting->help));
    gtk_entry_set_placeholder_text(GTK_ENTRY(self->entry),
                                   setting->if_blank ? _(setting->if_blank) : NULL);
    show_nudges(self,
                setting->type == &lab_type_whole && !setting->shares_row && !setting->if_blank);
    lab_setting_field_set_text(self, setting->initial ? setting->initial : "");
}

LabSettingField *lab_setting_field_new(const LabSetting *setting)
{
    LabSettingField *self = g_object_new(LAB_TYPE_SETTING_FIELD, NULL);
    lab_setting_field_set_setting(self, setting);
    return self;
}

void lab_setting_field_put_in_bar(LabSettingField *self, const char *label, GtkLabel *errors)
{
    gtk_orientable_set_orientation(GTK_ORIENTABLE(self), GTK_ORIENTATION_HORIZONTAL);
    const int widest = (int)strlen(lab_format_whole(self->setting->highest).text);
    gtk_editable_set_width_chars(self->entry, MIN(widest, 13));
    gtk_editable_set_max_width_chars(self->entry, widest);
    gtk_label_set_wrap(self->title, FALSE);
    set_title(self, label);
    show_nudges(self, FALSE);
    self->errors = errors;
}

void lab_setting_field_set_button(LabSettingField *self, GtkWidget *button)
{
    show_nudges(self, FALSE);
    gtk_box_append(self->controls, button);
}

GtkWidget *lab_setting_field_add_row(LabSettingField *self)
{
    GtkWidget *row = g_object_new(GTK_TYPE_BOX, "homogeneous", TRUE, "css-classes",
                                  (const char *[]){"linked", "choices", NULL}, NULL);
    gtk_widget_insert_before(row, GTK_WIDGET(self), GTK_WIDGET(self->errors));
    return row;
}

void lab_setting_field_hide_entry(LabSettingField *self)
{
    gtk_widget_hide(GTK_WIDGET(self->controls));
}

void lab_setting_field_replace_entry(LabSettingField *self, GtkWidget *control)
{
    lab_setting_field_hide_entry(self);
    gtk_widget_set_tooltip_text(control, _(self->setting->help));
    gtk_widget_insert_before(control, GTK_WIDGET(self), GTK_WIDGET(self->errors));
}

static void on_toggled(LabSettingField *self, GtkCheckButton *check)
{
    const char *text = gtk_check_button_get_active(check) ? "true" : "false";

    if (!g_str_equal(text, lab_setting_field_text(self)))
        lab_setting_field_enter(self, text);
}

static void follow_switch(GtkCheckButton *check, LabSettingField *self)
{
    gtk_check_button_set_active(check, g_str_equal(lab_setting_field_text(self), "true"));
}

GtkWidget *lab_setting_field_as_switch(LabSettingField *self)
{
    GtkWidget *check = gtk_check_button_new_with_label(_(self->setting->label));

    gtk_widget_hide(GTK_WIDGET(self->title));
    lab_setting_field_replace_entry(self, check);
    follow_switch(GTK_CHECK_BUTTON(check), self);
    g_signal_connect_swapped(check, "toggled", G_CALLBACK(on_toggled), self);
    g_signal_connect_swapped(self, "committed", G_CALLBACK(follow_switch), check);
    return GTK_WIDGET(self);
}

gboolean lab_setting_fields_settle(GtkWidget *root)
{
    g_autoptr(GPtrArray) fields = lab_descendants(root, LAB_TYPE_SETTING_FIELD);

    for (guint i = 0; i < fields->len; i++)
        commit(fields->pdata[i]);
    for (guint i = 0; i < fields->len; i++) {
        const LabSettingField *field = fields->pdata[i];
        if (field->faulty) {
            if (gtk_widget_is_visible(GTK_WIDGET(field->entry)))
                gtk_widget_grab_focus(GTK_WIDGET(field->entry));
            return FALSE;
        }
    }
    return TRUE;
}

static void finalize(GObject *object)
{
    lab_value_clear(&LAB_SETTING_FIELD(object)->held);
    G_OBJECT_CLASS(lab_setting_field_parent_class)->finalize(object);
}

static void lab_setting_field_class_init(LabSettingFieldClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

    G_OBJECT_CLASS(class)->finalize = finalize;
    gtk_widget_class_set_template_from_resource(widget_class, LAB_RESOURCES "setting-field.ui");
    gtk_widget_class_bind_template_child(widget_class, LabSettingField, title);
    gtk_widget_class_bind_template_child(widget_class, LabSettingField, controls);
    gtk_widget_class_bind_template_child(widget_class, LabSettingField, entry);
    gtk_widget_class_bind_template_child(widget_class, LabSettingField, less);
    gtk_widget_class_bind_template_child(widget_class, LabSettingField, more);
    gtk_widget_class_bind_template_child(widget_class, LabSettingField, errors);
    gtk_widget_class_bind_template_callback(widget_class, on_edited);
    gtk_widget_class_bind_template_callback(widget_class, on_activate);
    gtk_widget_class_bind_template_callback(widget_class, on_focus_left);
    gtk_widget_class_bind_template_callback(widget_class, on_nudge);
    entered = g_signal_new("entered", LAB_TYPE_SETTING_FIELD, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                           NULL, G_TYPE_NONE, 0);
    committed = g_signal_new("committed", LAB_TYPE_SETTING_FIELD, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                             NULL, G_TYPE_NONE, 0);
}

static void lab_setting_field_init(LabSettingField *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
