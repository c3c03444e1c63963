#include "app/game-view.h"

#include "app/figure-view.h"
#include "app/keypad.h"
#include "app/resources.h"

#include <string.h>

typedef struct {
    LabFigure figure;
    const LabGame *rules;
    void *game;
} GameFigure;

struct _LabGameView {
    GtkBox parent;
    GtkWidget *picture;
    GtkLabel *status, *score;
    GameFigure played;
    LabModel *model;
};

G_DEFINE_FINAL_TYPE(LabGameView, lab_game_view, GTK_TYPE_BOX)

static void draw(LabFigure *figure, LabCanvas *canvas)
{
    const GameFigure *played = (GameFigure *)figure;
    played->rules->draw(played->game, canvas);
}

static void show(LabGameView *self)
{
    g_autofree char *status = self->played.rules->describe(self->played.game);
    g_autofree char *score = self->played.rules->describe_score(self->played.game);
    gtk_label_set_label(self->status, status);
    gtk_label_set_label(self->score, score);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->picture), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   status, -1);
    gtk_widget_queue_draw(self->picture);
}

gboolean lab_game_view_press(LabGameView *self, gunichar key)
{
    if (key == 0 || key >= '|' || !strchr(self->played.rules->keys, (int)key))
        return FALSE;
    self->played.rules->press(self->played.game, (char)key);
    show(self);
    return TRUE;
}

static void on_button(gpointer view, char key)
{
    /* After a click the keyboard works too, but one who tabs to the buttons stays there. */
    if (!gtk_widget_get_focus_child(view))
        gtk_widget_grab_focus(view);
    lab_game_view_press(view, (gunichar)key);
}

static gboolean on_key(LabGameView *self, guint keyval, guint keycode G_GNUC_UNUSED,
                       GdkModifierType modifiers)
{
    return lab_game_view_press(self, lab_typed_character(keyval, modifiers));
}

static void end_game(LabGameView *self)
{
    g_clear_pointer(&self->played.game, self->played.rules->end);
    g_clear_pointer(&self->model, lab_model_unref);
}

void lab_game_view_begin(LabGameView *self, LabModel *model)
{
    end_game(self);
    self->model = lab_model_ref(model);
    self->played.game = self->played.rules->begin(model, g_random_int());
    show(self);
}

static gboolean grab_focus(GtkWidget *view)
{
    return gtk_widget_grab_focus(LAB_GAME_VIEW(view)->picture);
}

static void finalize(GObject *object)
{
    end_game(LAB_GAME_VIEW(object));
    G_OBJECT_CLASS(lab_game_view_parent_class)->finalize(object);
}

static void lab_game_view_class_init(LabGameViewClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = finalize;
    widget_class->grab_focus = grab_focus;
    gtk_widget_class_set_template_from_resource(widget_class, LAB_RESOURCES "game-view.ui");
    gtk_widget_class_bind_template_child(widget_class, LabGameView, picture);
    gtk_widget_class_bind_template_child(widget_class, LabGameView, status);
    gtk_widget_class_bind_template_child(widget_class, LabGameView, score);
    gtk_widget_class_bind_template_callback(widget_class, on_key);
}

static void lab_game_view_init(LabGameView *self)
{
    g_type_ensure(LAB_TYPE_FIGURE_VIEW);
    gtk_widget_init_template(GTK_WIDGET(self));
}

LabGameView *lab_game_view_new(const LabGame *rules)
{
    LabGameView *self = g_object_new(LAB_TYPE_GAME_VIEW, NULL);
    self->played = (GameFigure){.figure = {.draw = draw}, .rules = rules};
    lab_figure_view_set_figure(LAB_FIGURE_VIEW(self->picture), &self->played.figure);
    gtk_box_insert_child_after(GTK_BOX(self), lab_keypad_new(rules->keys, on_button, self),
                               GTK_WIDGET(self->status));
    return self;
}
