#include "app/settings-form.h"

#include "app/bag-editor.h"
#include "app/board-setting.h"
#include "app/choice-editor.h"
#include "app/list-buttons.h"
#include "app/notation-editor.h"
#include "board/setting.h"
#include "core/i18n.h"
#include "experiments/dice/notation.h"
#include "experiments/draws/bag.h"
#include "quiz/quiz.h"

/* The types that have more than an entry. */
static const struct {
    const LabSettingType *type;
    GtkWidget *(*wrap)(LabSettingField *field);
} editors[] = {
    {&lab_type_bag, lab_add_bag_editor},
    {&lab_type_board, lab_add_board_menu},
    {&lab_type_notation, lab_notation_editor_new},
    {&lab_type_operators, lab_add_operator_buttons},
    {&lab_type_switch, lab_setting_field_as_switch},
    {&lab_type_tables, lab_add_table_buttons},
};

struct _LabSettingsForm {
    GtkBox parent;
    GPtrArray *fields;
    LabSettings *applied;
    LabSettings *last_read; /* even if they did not go together */
    LabApplySettings apply;
    gpointer owner;
    const LabPreset *presets;
    gboolean is_restoring;
    LabSettingField *blamed; /* for settings that do not go together */
};

G_DEFINE_FINAL_TYPE(LabSettingsForm, lab_settings_form, GTK_TYPE_BOX)

static guint entered, restored;

static void on_entered(LabSettingsForm *self)
{
    g_signal_emit(self, entered, 0);
}

static gboolean show_if_it_applies(LabSettingsForm *self, const LabSettings *settings, guint index)
{
    const gboolean applies = lab_settings_apply(settings, index);

    if (settings->table[index].applies)
        gtk_widget_set_visible(gtk_widget_get_parent(self->fields->pdata[index]), applies);
    return applies;
}

/* Lets the settings that hang on others follow them, and lists their choices anew. */
static void follow_others(LabSettingsForm *self, LabSettings *settings, LabSettingField *edited)
{
    for (guint i = 0; i < settings->length; i++) {
        const LabSetting *setting = &settings->table[i];
        LabSettingField *field = self->fields->pdata[i];
        g_autofree char *text =
            setting->follow && field != edited ? setting->follow(self->last_read, settings) : NULL;

        if (text && lab_settings_set(settings, i, text, NULL))
            lab_setting_field_set_text(field, text);
        if (setting->choices)
            lab_choice_editor_offer(field, settings);
    }
    lab_settings_free(self->last_read);
    self->last_read = lab_settings_copy(settings);
}

static void on_committed(LabSettingsForm *self, LabSettingField *edited)
{
    if (self->is_restoring)
        return;

    g_autoptr(LabSettings) settings = lab_settings_copy(self->applied);
    gboolean all_read = TRUE;
    for (guint i = 0; i < self->fields->len; i++) {
        LabValue value = {0};
        if (!show_if_it_applies(self, settings, i))
            lab_setting_field_set_text(self->fields->pdata[i], settings->values[i].text);
        else if (lab_setting_field_read(self->fields->pdata[i], &value))
            lab_settings_put(settings, i, value);
        else
            all_read = FALSE;
    }
    if (all_read)
        follow_others(self, settings, edited);
    LabSettingField *blamed = g_steal_pointer(&self->blamed);
    if (!all_read || lab_settings_equal(settings, self->applied))
        return;

    g_autoptr(GError) clash = NULL;
    const gboolean is_taken = self->apply(self->owner, settings, &clash);
    if (clash) {
        self->blamed = blamed ? blamed : edited;
        lab_setting_field_report(self->blamed, clash);
    }
    if (!is_taken)
        return;
    lab_settings_free(self->applied);
    self->applied = g_steal_pointer(&settings);
}

void lab_settings_form_apply(LabSettingsForm *self)
{
    on_committed(self, self->fields->pdata[0]);
}

const LabSettings *lab_settings_form_settings(LabSettingsForm *self)
{
    return self->applied;
}

void lab_settings_form_load(LabSettingsForm *self, const LabSettings *settings)
{
    self->is_restoring = TRUE;
    lab_settings_free(self->last_read);
    self->last_read = lab_settings_copy(settings);
    for (guint i = 0; i < self->fields->len; i++)
        lab_setting_field_enter_value(self->fields->pdata[i], &settings->values[i]);
    self->is_restoring = FALSE;
    lab_settings_form_apply(self);
}

void lab_settings_form_restore(LabSettingsForm *self)
{
    lab_settings_form_load(self, self->applied);
    g_signal_emit(self, restored, 0);
}

static GtkWidget *editor_for(const LabSetting *setting, LabSettingField *field)
{
    for (guint i = 0; i < G_N_ELEMENTS(editors); i++)
        if (editors[i].type == setting->type)
            return editors[i].wrap(field);
    return setting->choices ? lab_choice_editor_new(field) : GTK_WIDGET(field);
}

void lab_settings_form_fill(LabSettingsForm *self, const LabSetting *table, LabApplySettings apply,
                            gpointer owner)
{
    GtkWidget *row = NULL;
    for (const LabSetting *setting = table; setting->key; setting++) {
        LabSettingField *field = lab_setting_field_new(setting);
        g_ptr_array_add(self->fields, field);
        g_signal_connect_swapped(field, "committed", G_CALLBACK(on_committed), self);
        g_signal_connect_swapped(field, "entered", G_CALLBACK(on_entered), self);
        if (!row || !setting->shares_row || !setting[-1].shares_row) {
            row = g_object_new(GTK_TYPE_BOX, "homogeneous", TRUE, "spacing", 6, NULL);
            gtk_box_append(GTK_BOX(self), row);
        }
        gtk_box_append(GTK_BOX(row), editor_for(setting, field));
    }
    self->applied = lab_settings_new(table);
    self->last_read = lab_settings_new(table);
    follow_others(self, self->applied, NULL);
    for (guint i = 0; i < self->fields->len; i++)
        show_if_it_applies(self, self->applied, i);
    self->apply = apply;
    self->owner = owner;
    apply(owner, self->applied, NULL);
}

void lab_settings_form_enter(LabSettingsForm *self, const char *const *texts)
{
    for (guint i = 0; i < self->fields->len; i++)
        lab_setting_field_set_text(self->fields->pdata[i], texts[i]);
    for (guint i = 0; i < self->fields->len; i++)
        lab_setting_field_enter(self->fields->pdata[i], texts[i]);
}

static void on_preset(GtkWidget *form, const char *action G_GNUC_UNUSED, GVariant *index)
{
    LabSettingsForm *self = LAB_SETTINGS_FORM(form);
    lab_settings_form_enter(self, self->presets[g_variant_get_uint32(index)].values);
}

void lab_settings_form_offer(LabSettingsForm *self, const LabPreset *presets)
{
    g_autoptr(GMenu) menu = g_menu_new();
    self->presets = presets;
    for (guint i = 0; presets[i].title; i++)
        g_menu_append(menu, _(presets[i].title), lab_text("form.preset(uint32 %u)", i).text);
    GtkWidget *button = g_object_new(GTK_TYPE_MENU_BUTTON, "label", _("Examples"), "menu-model",
                                     menu, "css-classes", (const char *[]){"examples", NULL}, NULL);
    gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   _("Examples"), -1);
    gtk_box_prepend(GTK_BOX(self), button);
}

void lab_settings_form_blank_after(LabSettingsForm *self, LabSettingField *field)
{
    for (guint i = self->fields->len - 1; self->fields->pdata[i] != field; i--)
        if (self->applied->table[i].if_blank)
            lab_setting_field_set_text(self->fields->pdata[i], "");
}

LabSettingField *lab_settings_form_field(LabSettingsForm *self, guint index)
{
    return self->fields->pdata[index];
}

static void finalize(GObject *object)
{
    LabSettingsForm *self = LAB_SETTINGS_FORM(object);
    g_ptr_array_unref(self->fields);
    g_clear_pointer(&self->applied, lab_settings_free);
    g_clear_pointer(&self->last_read, lab_settings_free);
    G_OBJECT_CLASS(lab_settings_form_parent_class)->finalize(object);
}

static void lab_settings_form_class_init(LabSettingsFormClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    gtk_widget_class_install_action(GTK_WIDGET_CLASS(class), "form.preset", "u", on_preset);
    restored = g_signal_new("restored", LAB_TYPE_SETTINGS_FORM, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                            NULL, G_TYPE_NONE, 0);
    entered = g_signal_new("entered", LAB_TYPE_SETTINGS_FORM, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                           NULL, G_TYPE_NONE, 0);
}

static void lab_settings_form_init(LabSettingsForm *self)
{
    self->fields = g_ptr_array_new();
    g_object_set(self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 10, NULL);
}
