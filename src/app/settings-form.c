#include "app/settings-form.h"

#include "app/notation-editor.h"
#include "experiments/dice/notation.h"

struct _LabSettingsForm {
    GtkBox parent;
    GPtrArray *fields;
    LabModel *model;
};

G_DEFINE_FINAL_TYPE(LabSettingsForm, lab_settings_form, GTK_TYPE_BOX)

static guint changed;

static void on_committed(LabSettingsForm *self, LabSettingField *edited)
{
    g_autoptr(LabSettings) settings = lab_settings_copy(self->model->settings);
    gboolean all_read = TRUE;
    for (guint i = 0; i < self->fields->len; i++) {
        g_autoptr(GError) error = NULL;
        lab_settings_set(settings, i, lab_setting_field_text(self->fields->pdata[i]), &error);
        all_read &= lab_setting_field_report(self->fields->pdata[i], error);
    }
    if (!all_read || lab_settings_equal(settings, self->model->settings))
        return;

    g_autoptr(GError) clash = NULL;
    LabModel *model = lab_model_new(self->model->experiment, settings, &clash);
    if (!lab_setting_field_report(edited, clash))
        return;
    lab_model_unref(self->model);
    self->model = model;
    g_signal_emit(self, changed, 0);
}

static GtkWidget *editor_for(const LabSetting *setting, LabSettingField *field)
{
    return setting->type == &lab_type_notation ? lab_notation_editor_new(field) : GTK_WIDGET(field);
}

void lab_settings_form_set_experiment(LabSettingsForm *self, const LabExperiment *experiment)
{
    g_autoptr(LabSettings) settings = lab_settings_new(experiment->settings);
    self->model = lab_model_new(experiment, settings, NULL);
    for (const LabSetting *setting = experiment->settings; setting->key; setting++) {
        LabSettingField *field = lab_setting_field_new(setting);
        g_ptr_array_add(self->fields, field);
        g_signal_connect_swapped(field, "committed", G_CALLBACK(on_committed), self);
        gtk_box_append(GTK_BOX(self), editor_for(setting, field));
    }
}

LabModel *lab_settings_form_model(LabSettingsForm *self)
{
    return self->model;
}

static void finalize(GObject *object)
{
    LabSettingsForm *self = LAB_SETTINGS_FORM(object);
    g_ptr_array_unref(self->fields);
    g_clear_pointer(&self->model, lab_model_unref);
    G_OBJECT_CLASS(lab_settings_form_parent_class)->finalize(object);
}

static void lab_settings_form_class_init(LabSettingsFormClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    changed = g_signal_new("changed", LAB_TYPE_SETTINGS_FORM, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                           NULL, G_TYPE_NONE, 0);
}

static void lab_settings_form_init(LabSettingsForm *self)
{
    self->fields = g_ptr_array_new();
    g_object_set(self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 10, NULL);
}
