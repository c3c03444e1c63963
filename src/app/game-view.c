#include "app/game-view.h"

#include "app/figure-view.h"
#include "app/keypad.h"
#include "app/resources.h"
#include "app/ticker.h"
#include "core/i18n.h"

#include <string.h>

typedef struct {
    LabFigure figure;
    const LabGame *rules;
    void *game;
    LabModel *model;
    double progress;
    LabCanvas sheet; /* the size and look that it was last drawn with */
} GameFigure;

struct _LabGameView {
    GtkBox parent;
    GtkWidget *picture;
    GtkLabel *status, *score;
    GtkWidget *actions; /* NULL where there is a keypad instead */
    GameFigure played;
    double moved_at;
    guint frames;
};

G_DEFINE_FINAL_TYPE(LabGameView, lab_game_view, GTK_TYPE_BOX)

static void draw(LabFigure *figure, LabCanvas *canvas)
{
    GameFigure *played = (GameFigure *)figure;
    if (!canvas->look.is_export)
        played->sheet =
            (LabCanvas){.width = canvas->width, .height = canvas->height, .look = canvas->look};
    played->rules->draw(played->game, &(LabGameMoment){figure->lit_part, played->progress}, canvas);
}

/* It has no seed to give: what is hidden in a game is not to be repeated. */
static LabCaption *write_caption(const LabFigure *figure)
{
    const GameFigure *played = (const GameFigure *)figure;
    LabCaption *caption = lab_caption_of_model(played->model, _("Try It"));
    lab_caption_take_note(caption, played->rules->describe_score(played->game));
    return caption;
}

static int part_at(const LabFigure *figure, double x, double y)
{
    const GameFigure *played = (const GameFigure *)figure;
    return played->rules->part_at(played->game, &played->sheet, x, y);
}

static char *describe_part(const LabFigure *figure, int part)
{
    const GameFigure *played = (const GameFigure *)figure;
    return played->rules->describe_part(played->game, part);
}

static gboolean on_frame(GtkWidget *view, GdkFrameClock *clock G_GNUC_UNUSED,
                         gpointer unused G_GNUC_UNUSED)
{
    LabGameView *self = LAB_GAME_VIEW(view);
    const double seconds = self->played.rules->move_seconds(self->played.game);
    const double elapsed = lab_now() - self->moved_at;
    self->played.progress = elapsed < seconds ? elapsed / seconds : 1;
    gtk_widget_queue_draw(self->picture);
    if (elapsed < seconds)
        return G_SOURCE_CONTINUE;
    self->frames = 0;
    return G_SOURCE_REMOVE;
}

static void show_motion(LabGameView *self)
{
    const GameFigure *played = &self->played;
    const gboolean moves = played->rules->move_seconds &&
                           played->rules->move_seconds(played->game) > 0 && lab_animates(self);
    self->played.progress = moves ? 0 : 1;
    self->moved_at = lab_now();
    if (moves && !self->frames)
        self->frames = gtk_widget_add_tick_callback(GTK_WIDGET(self), on_frame, NULL, NULL);
}

/* One who has tabbed to the buttons is handed on to the first that can be pressed next. */
static void show_actions(LabGameView *self)
{
    gboolean hands_on = gtk_widget_get_focus_child(GTK_WIDGET(self)) == self->actions;
    guint action = 0;
    for (GtkWidget *button = gtk_widget_get_first_child(self->actions); button;
         button = gtk_widget_get_next_sibling(button)) {
        if (self->played.rules->can_act(self->played.game, action++)) {
            gtk_widget_set_sensitive(button, TRUE);
            hands_on = hands_on && !gtk_widget_grab_focus(button);
        }
    }
    action = 0;
    for (GtkWidget *button = gtk_widget_get_first_child(self->actions); button;
         button = gtk_widget_get_next_sibling(button))
        gtk_widget_set_sensitive(button, self->played.rules->can_act(self->played.game, action++));
}

static void show(LabGameView *self)
{
    GameFigure *played = &self->played;
    g_autofree char *status = played->rules->describe(played->game);
    g_autofree char *score = played->rules->describe_score(played->game);
    gtk_label_set_label(self->status, status);
    gtk_label_set_label(self->score, score);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->picture), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   status, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, "", -1);
    played->figure.n_parts =
        played->rules->count_parts ? played->rules->count_parts(played->game) : 0;
    played->figure.lit_part = LAB_NO_PART;
    if (self->actions)
        show_actions(self);
    show_motion(self);
    gtk_widget_queue_draw(self->picture);
}

gboolean lab_game_view_press(LabGameView *self, gunichar key)
{
    if (key == 0 || key >= '|' || !strchr(self->played.rules->keys, (int)key) ||
        !self->played.rules->press(self->played.game, (char)key))
        return FALSE;
    show(self);
    return TRUE;
}

/* After a click the keyboard works too, but one who tabs to the buttons stays there. */
static void take_focus(gpointer view)
{
    if (!gtk_widget_get_focus_child(view))
        gtk_widget_grab_focus(view);
}

static void on_button(gpointer view, char key)
{
    take_focus(view);
    lab_game_view_press(view, (gunichar)key);
}

static void on_action(LabGameView *self, GtkWidget *button)
{
    guint action = 0;
    while ((button = gtk_widget_get_prev_sibling(button)))
        action++;
    /* A button that is pressed by a key answers a moment later, when the game may have moved on. */
    if (!self->played.rules->can_act(self->played.game, action))
        return;
    take_focus(self);
    self->played.rules->act(self->played.game, action);
    show(self);
}

static void on_part(LabGameView *self, int part)
{
    /* A key may have made a move while the pointer was held down. */
    if (part >= self->played.figure.n_parts)
        return;
    self->played.rules->choose_part(self->played.game, part);
    show(self);
}

/* The second half of a double click would make the next move unseen. */
static void on_picture_pressed(GtkGesture *click, int presses)
{
    if (presses == 2)
        gtk_gesture_set_state(click, GTK_EVENT_SEQUENCE_CLAIMED);
}

/* The game hears of keys before its picture does. A button keeps its own Enter. */
static gboolean on_key(LabGameView *self, guint keyval, guint keycode G_GNUC_UNUSED,
                       GdkModifierType modifiers)
{
    const gunichar key = lab_typed_character(keyval, modifiers);
    const LabFigure *figure = &self->played.figure;
    if (!gtk_widget_is_focus(self->picture))
        return key != LAB_KEY_ENTER && lab_game_view_press(self, key);
    /* With no part lit the picture would choose one, and a habitual Enter would make a move. */
    return lab_game_view_press(self, key) ||
           ((key == LAB_KEY_ENTER || key == ' ') && figure->n_parts > 0 &&
            figure->lit_part == LAB_NO_PART);
}

static void end_game(LabGameView *self)
{
    g_clear_pointer(&self->played.game, self->played.rules->end);
    g_clear_pointer(&self->played.model, lab_model_unref);
}

void lab_game_view_begin(LabGameView *self, LabModel *model)
{
    end_game(self);
    self->played.model = lab_model_ref(model);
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
    gtk_widget_class_bind_template_callback(widget_class, on_part);
    gtk_widget_class_bind_template_callback(widget_class, on_picture_pressed);
}

static void lab_game_view_init(LabGameView *self)
{
    g_type_ensure(LAB_TYPE_FIGURE_VIEW);
    gtk_widget_init_template(GTK_WIDGET(self));
}

static GtkWidget *new_actions(LabGameView *self, const char *const *labels)
{
    GtkWidget *row = g_object_new(GTK_TYPE_BOX, "spacing", 6, NULL);
    gtk_widget_add_css_class(row, "game-actions");
    for (const char *const *label = labels; *label; label++) {
        GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "label", _(*label), "hexpand", TRUE,
                                         "focus-on-click", FALSE, NULL);
        g_signal_connect_swapped(button, "clicked", G_CALLBACK(on_action), self);
        gtk_box_append(GTK_BOX(row), button);
    }
    return row;
}

LabGameView *lab_game_view_new(const LabGame *rules)
{
    LabGameView *self = g_object_new(LAB_TYPE_GAME_VIEW, NULL);
    self->played = (GameFigure){.figure = {.draw = draw,
                                           .caption = write_caption,
                                           .part_at = rules->part_at ? part_at : NULL,
                                           .describe_part = describe_part},
                                .rules = rules};
    self->actions = rules->actions ? new_actions(self, rules->actions) : NULL;
    lab_figure_view_set_figure(LAB_FIGURE_VIEW(self->picture), &self->played.figure);
    gtk_box_insert_child_after(
        GTK_BOX(self), self->actions ? self->actions : lab_keypad_new(rules->keys, on_button, self),
        GTK_WIDGET(self->status));
    return self;
}
