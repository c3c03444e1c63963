#include "app/play-controls.h"

#include "app/resources.h"
#include "core/format.h"
#include "core/i18n.h"

#include <adwaita.h>
#include <math.h>

struct _LabPlayControls {
    GtkBox parent;

    AdwButtonContent *play_content;
    GtkAdjustment *speed; /* from 0 to 1, in equal ratios of the rate */
    GtkLabel *caption;
    double top_rate;
};

G_DEFINE_FINAL_TYPE(LabPlayControls, lab_play_controls, GTK_TYPE_BOX)

static guint rate_changed;

double lab_play_controls_rate(LabPlayControls *self)
{
    const double rate = pow(self->top_rate, gtk_adjustment_get_value(self->speed));
    const double leading_digit = pow(10, floor(log10(rate)));
    return round(rate / leading_digit) * leading_digit;
}

static void on_speed(LabPlayControls *self)
{
    g_autofree char *caption = g_strdup_printf(
        _("Speed: %s a second"), lab_format_whole((gint64)lab_play_controls_rate(self)).text);
    gtk_label_set_text(self->caption, caption);
    g_signal_emit(self, rate_changed, 0);
}

void lab_play_controls_set_rates(LabPlayControls *self, double initial_rate, double top_rate)
{
    self->top_rate = top_rate;
    gtk_adjustment_set_value(self->speed, log(initial_rate) / log(top_rate));
    on_speed(self);
}

void lab_play_controls_set_playing(LabPlayControls *self, gboolean playing)
{
    const char *label = playing ? _("Pause") : _("Play");
    if (g_str_equal(label, adw_button_content_get_label(self->play_content)))
        return;
    adw_button_content_set_label(self->play_content, label);
    adw_button_content_set_icon_name(self->play_content, playing ? "media-playback-pause-symbolic"
                                                                 : "media-playback-start-symbolic");
}

static void lab_play_controls_class_init(LabPlayControlsClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget_class, LAB_RESOURCES "play-controls.ui");

    gtk_widget_class_bind_template_child(widget_class, LabPlayControls, play_content);
    gtk_widget_class_bind_template_child(widget_class, LabPlayControls, speed);
    gtk_widget_class_bind_template_child(widget_class, LabPlayControls, caption);
    gtk_widget_class_bind_template_callback(widget_class, on_speed);
    rate_changed = g_signal_new("rate-changed", LAB_TYPE_PLAY_CONTROLS, G_SIGNAL_RUN_LAST, 0, NULL,
                                NULL, NULL, G_TYPE_NONE, 0);
}

static void lab_play_controls_init(LabPlayControls *self)
{
    self->top_rate = 1;
    gtk_widget_init_template(GTK_WIDGET(self));
    lab_play_controls_set_playing(self, FALSE);
}
