#include "app/stage-panel.h"

#include "app/figure-view.h"
#include "app/game-view.h"
#include "app/resources.h"
#include "app/samples-view.h"
#include "core/i18n.h"

struct _LabStagePanel {
    GtkBox parent;
    GtkStack *views;
    GtkWidget *stage;
    LabGameView *game; /* may be NULL */
    LabSamplesView *samples;
    GtkWidget *throws;
};

G_DEFINE_FINAL_TYPE(LabStagePanel, lab_stage_panel, GTK_TYPE_BOX)

static guint picked, turned;

static void on_picked(LabStagePanel *self, int choice)
{
    g_signal_emit(self, picked, 0, choice);
}

static gboolean is_showing(LabStagePanel *self, gpointer view)
{
    return view && gtk_stack_get_visible_child(self->views) == view;
}

void lab_stage_panel_add_view(LabStagePanel *self, GtkWidget *view, const char *title)
{
    gtk_stack_add_titled(self->views, view, NULL, title);
}

void lab_stage_panel_set_up(LabStagePanel *self, const LabScene *scene, LabStage *stage,
                            GtkWidget *settings, LabSeedField *seed)
{
    lab_figure_view_set_figure(LAB_FIGURE_VIEW(self->stage), lab_stage_figure(stage));
    if (scene->game) {
        self->game = lab_game_view_new(scene->game);
        lab_stage_panel_add_view(self, GTK_WIDGET(self->game), _("Try It"));
    }
    self->samples = lab_samples_view_new(settings, seed);
    lab_stage_panel_add_view(self, GTK_WIDGET(self->samples), _("Samples"));
}

void lab_stage_panel_add_throws(LabStagePanel *self, GtkWidget *throws)
{
    self->throws = throws;
    lab_stage_panel_add_view(self, throws, _("Real Throws"));
}

gboolean lab_stage_panel_shows_throws(LabStagePanel *self)
{
    return is_showing(self, self->throws);
}

void lab_stage_panel_show_throws(LabStagePanel *self)
{
    gtk_stack_set_visible_child(self->views, self->throws);
}

static void on_turned(LabStagePanel *self)
{
    if (lab_stage_panel_shows_throws(self))
        gtk_widget_grab_focus(self->throws);
    lab_stage_panel_focus_game(self);
    g_signal_emit(self, turned, 0);
}

void lab_stage_panel_set_report(LabStagePanel *self, LabReport *report)
{
    lab_samples_view_set_report(self->samples, report);
}

void lab_stage_panel_redraw(LabStagePanel *self)
{
    gtk_widget_queue_draw(self->stage);
}

void lab_stage_panel_show_trials(LabStagePanel *self)
{
    if (is_showing(self, self->game) || is_showing(self, self->samples) ||
        lab_stage_panel_shows_throws(self))
        gtk_stack_set_visible_child(self->views, self->stage);
}

/* Someone who clicks the picture wants a go. */
static void show_game(LabStagePanel *self)
{
    if (self->game)
        gtk_stack_set_visible_child(self->views, GTK_WIDGET(self->game));
}

gboolean lab_stage_panel_focus_game(LabStagePanel *self)
{
    return is_showing(self, self->game) && gtk_widget_grab_focus(GTK_WIDGET(self->game));
}

gboolean lab_stage_panel_play_key(LabStagePanel *self, gunichar key)
{
    if (!self->game || !lab_game_view_press(self->game, key))
        return FALSE;
    show_game(self);
    return lab_stage_panel_focus_game(self);
}

void lab_stage_panel_stop(LabStagePanel *self)
{
    lab_samples_view_stop(self->samples);
}

void lab_stage_panel_reset(LabStagePanel *self, LabModel *model)
{
    lab_samples_view_clear(self->samples);
    if (self->game)
        lab_game_view_begin(self->game, model);
}

static void lab_stage_panel_class_init(LabStagePanelClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    g_type_ensure(LAB_TYPE_FIGURE_VIEW);
    gtk_widget_class_set_template_from_resource(widget_class, LAB_RESOURCES "stage-panel.ui");
    gtk_widget_class_bind_template_child(widget_class, LabStagePanel, views);
    gtk_widget_class_bind_template_child(widget_class, LabStagePanel, stage);
    gtk_widget_class_bind_template_callback(widget_class, on_turned);
    turned = g_signal_new("turned", LAB_TYPE_STAGE_PANEL, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                          G_TYPE_NONE, 0);
    gtk_widget_class_bind_template_callback(widget_class, show_game);
    gtk_widget_class_bind_template_callback(widget_class, on_picked);
    picked = g_signal_new("picked", LAB_TYPE_STAGE_PANEL, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                          G_TYPE_NONE, 1, G_TYPE_INT);
}

static void lab_stage_panel_init(LabStagePanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
