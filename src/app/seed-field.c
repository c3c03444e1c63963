#include "app/seed-field.h"

#include "app/setting-field.h"
#include "core/format.h"
#include "core/i18n.h"
#include "core/stream.h"

struct _LabSeedField {
    GtkBox parent;
    LabSettingField *field;
    GtkCheckButton *keep;
    guint32 seed;
};

G_DEFINE_FINAL_TYPE(LabSeedField, lab_seed_field, GTK_TYPE_BOX)

static guint changed, entered;

static void take_seed(LabSeedField *self, guint32 seed)
{
    self->seed = seed;
    lab_setting_field_set_text(self->field, lab_text("%u", seed).text);
}

static void take_fresh_seed(LabSeedField *self)
{
    take_seed(self, lab_fresh_seed());
}

void lab_seed_field_load(LabSeedField *self, const Lab *lab)
{
    gtk_check_button_set_active(self->keep, lab->has_seed);
    take_seed(self, lab->has_seed ? lab->seed : lab_fresh_seed());
}

void lab_seed_field_renew(LabSeedField *self)
{
    take_fresh_seed(self);
    g_signal_emit(self, changed, 0);
}

static void on_typed(LabSeedField *self)
{
    gint64 seed = 0;
    if (!lab_setting_field_read_whole(self->field, &seed))
        return;
    gtk_check_button_set_active(self->keep, TRUE);
    if (seed == self->seed)
        return;
    self->seed = (guint32)seed;
    g_signal_emit(self, changed, 0);
}

guint32 lab_seed_field_seed(LabSeedField *self)
{
    return self->seed;
}

gboolean lab_seed_field_is_kept(LabSeedField *self)
{
    return gtk_check_button_get_active(self->keep);
}

void lab_seed_field_refresh(LabSeedField *self)
{
    /* A seed that is typed but not yet entered counts as typed. */
    gint64 typed = self->seed;
    if (!lab_setting_field_read_whole(self->field, &typed))
        return;
    if (typed != self->seed)
        gtk_check_button_set_active(self->keep, TRUE);
    self->seed = (guint32)typed;
    if (!lab_seed_field_is_kept(self))
        take_fresh_seed(self);
}

static void on_entered(LabSeedField *self)
{
    g_signal_emit(self, entered, 0);
}

static void lab_seed_field_class_init(LabSeedFieldClass *class)
{
    entered = g_signal_new("entered", G_TYPE_FROM_CLASS(class), G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                           NULL, G_TYPE_NONE, 0);
    changed = g_signal_new("changed", G_TYPE_FROM_CLASS(class), G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                           NULL, G_TYPE_NONE, 0);
}

static void lab_seed_field_init(LabSeedField *self)
{
    GtkWidget *fresh = gtk_button_new_from_icon_name("view-refresh-symbolic");
    gtk_widget_set_tooltip_text(fresh, _("New Seed"));
    gtk_accessible_update_property(GTK_ACCESSIBLE(fresh), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   _("New Seed"), -1);
    g_signal_connect_swapped(fresh, "clicked", G_CALLBACK(lab_seed_field_renew), self);

    self->field = lab_setting_field_new(&lab_seed_setting);
    lab_setting_field_set_button(self->field, fresh);
    g_signal_connect_swapped(self->field, "committed", G_CALLBACK(on_typed), self);
    self->keep = GTK_CHECK_BUTTON(gtk_check_button_new_with_label(_("Keep this seed")));
    g_signal_connect_swapped(self->field, "entered", G_CALLBACK(on_entered), self);
    gtk_widget_set_focus_on_click(fresh, FALSE);
    gtk_widget_set_focus_on_click(GTK_WIDGET(self->keep), FALSE);

    g_object_set(self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 4, NULL);
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->field));
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->keep));
    take_fresh_seed(self);
}
