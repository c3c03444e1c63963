#include "app/board-page.h"

#include "app/board-chooser.h"
#include "app/board-view.h"
#include "app/dialogs.h"
#include "app/move-list.h"
#include "app/page-actions.h"
#include "app/play-controls.h"
#include "app/resources.h"
#include "app/style.h"
#include "app/ticker.h"
#include "app/trace-view.h"
#include "board/playback.h"
#include "board/trace.h"
#include "core/i18n.h"

#include <math.h>

enum {
    USUAL_RATE = 3,
    TOP_RATE = 200,
    FEW_ROUNDS = 2
};
#define LONGEST_STEP 0.35 /* seconds */

struct _LabBoardPage {
    GtkBox parent;
    LabBoardChooser *chooser;
    GtkBox *rules;
    GtkCheckButton *few_rounds, *solid_pegs;
    GtkLabel *notice, *headline;
    LabBoardView *view;
    GtkStack *details;
    LabMoveList *moves;
    LabTraceView *trace;
    LabPlayControls *controls;

    LabDrop *drop; /* NULL until a column is chosen */
    LabPlayback playback;
    gboolean playing;
    LabTicker ticker;
};

G_DEFINE_FINAL_TYPE(LabBoardPage, lab_board_page, GTK_TYPE_BOX)

static void draw_frame(GtkWidget *page, double now)
{
    LabBoardPage *self = LAB_BOARD_PAGE(page);
    lab_board_view_show_ball(self->view, self->drop, lab_playback_moment(&self->playback, now));
}

static void mark_rule(LabBoardPage *self, LabRule rule)
{
    LabRule listed = LAB_RULE_DOWN;
    for (GtkWidget *row = gtk_widget_get_first_child(GTK_WIDGET(self->rules)); row;
         row = gtk_widget_get_next_sibling(row))
        lab_set_css_class(row, "current", listed++ == rule);
}

static LabTickNeed take_step(GtkWidget *page, double now)
{
    LabBoardPage *self = LAB_BOARD_PAGE(page);
    const gboolean arrived = lab_playback_has_arrived(&self->playback, now);
    const guint move = lab_playback_move(&self->playback, now);
    const gboolean ended = self->drop && arrived && move == lab_drop_last(self->drop);
    g_autofree char *headline = !self->drop ? g_strdup(_("Click a column to drop the ball."))
                                : ended     ? lab_drop_describe_ending(self->drop)
                                            : lab_move_describe(lab_drop_move(self->drop, move));
    self->playing &= !arrived;
    gtk_label_set_label(self->headline, headline);
    lab_play_controls_set_playing(self->controls, self->playing);
    gtk_widget_action_set_enabled(page, "page.back", self->playback.target > 0);
    mark_rule(self, self->drop ? lab_drop_move(self->drop, move)->rule : LAB_RULE_START);
    if (self->drop)
        lab_move_list_reach(self->moves, move);
    return arrived ? LAB_TICK_IDLE : LAB_TICK_STEPS_AND_FRAMES;
}

static void head_for(LabBoardPage *self, guint move, double rate)
{
    self->playing = FALSE;
    lab_playback_head_for(&self->playback, MIN(move, lab_drop_last(self->drop)),
                          lab_animates(self) ? rate : INFINITY, lab_now());
}

static void play_to_end(LabBoardPage *self)
{
    head_for(self, G_MAXUINT, lab_play_controls_rate(self->controls));
    self->playing = TRUE;
}

static void set_drop(LabBoardPage *self, LabDrop *drop)
{
    g_autoptr(LabDrop) earlier G_GNUC_UNUSED = self->drop;
    self->drop = drop;
    self->playback = (LabPlayback){0};
    lab_board_view_show_ball(self->view, drop, 0);
    lab_move_list_set_drop(self->moves, drop);
    lab_trace_view_set_drop(self->trace, lab_board_chooser_board(self->chooser), drop);
    gtk_stack_set_visible_child_name(self->details, drop ? "drop" : "empty");
}

static gboolean place_ball(LabBoardPage *self, int column)
{
    const LabDropRules rules = {
        .rounds = gtk_check_button_get_active(self->few_rounds) ? FEW_ROUNDS : LAB_ALL_ROUNDS,
        .solid_pegs = gtk_check_button_get_active(self->solid_pegs),
    };
    g_autoptr(GError) error = NULL;
    LabDrop *drop = lab_drop_new(lab_board_chooser_board(self->chooser), column, rules, &error);
    if (drop)
        set_drop(self, drop);
    else
        lab_show_toast(self, error->message);
    return drop != NULL;
}

static void on_column(LabBoardPage *self, int column)
{
    if (place_ball(self, column))
        play_to_end(self);
    lab_ticker_wake(&self->ticker);
}

static void on_rules(LabBoardPage *self)
{
    if (self->drop)
        on_column(self, lab_drop_move(self->drop, 0)->column);
}

static void on_move(LabBoardPage *self, guint move)
{
    head_for(self, move, INFINITY);
    lab_ticker_wake(&self->ticker);
}

static void on_rate(LabBoardPage *self)
{
    if (self->playing)
        play_to_end(self);
}

static void on_board(LabBoardPage *self)
{
    const char *notice = lab_board_chooser_notice(self->chooser);
    gtk_label_set_text(self->notice, notice ? notice : "");
    gtk_widget_set_visible(GTK_WIDGET(self->notice), notice != NULL);
    lab_board_view_set_board(self->view, lab_board_chooser_board(self->chooser));
    set_drop(self, NULL);
    lab_ticker_wake(&self->ticker);
}

/* The first open column from the middle on, for a user who presses Step or Play before choosing. */
static int likely_column(const LabBoard *board)
{
    int column = (board->columns - 1) / 2;
    for (int tried = 0; tried < board->columns && lab_board_is_peg(board, 0, column); tried++)
        column = (column + 1) % board->columns;
    return column;
}

static void move_ball(LabBoardPage *self, LabPageAction action)
{
    const double step_rate = fmax(lab_play_controls_rate(self->controls), 1 / LONGEST_STEP);
    const guint move =
        self->playing ? lab_playback_move(&self->playback, lab_now()) : self->playback.target;

    if (action == LAB_PAGE_PLAY && !self->playing) {
        if (move == lab_drop_last(self->drop))
            head_for(self, 0, INFINITY);
        play_to_end(self);
    } else if (action == LAB_PAGE_RUN) {
        head_for(self, G_MAXUINT, INFINITY);
    } else {
        head_for(self,
                 move + (action == LAB_PAGE_STEP && !self->playing) -
                     (action == LAB_PAGE_BACK && move > 0),
                 step_rate);
    }
}

static void on_action(GtkWidget *page, const char *name, GVariant *parameter G_GNUC_UNUSED)
{
    LabBoardPage *self = LAB_BOARD_PAGE(page);
    const LabPageAction action = lab_page_action(name);
    if (!self->drop &&
        (action == LAB_PAGE_STEP || action == LAB_PAGE_PLAY || action == LAB_PAGE_RUN))
        place_ball(self, likely_column(lab_board_chooser_board(self->chooser)));

    if (self->drop && action == LAB_PAGE_RESET)
        place_ball(self, lab_drop_move(self->drop, 0)->column);
    else if (self->drop && action != LAB_PAGE_ADD)
        move_ball(self, action);
    lab_ticker_wake(&self->ticker);
}

static void on_zoom(GtkWidget *page, const char *name G_GNUC_UNUSED, GVariant *factor)
{
    lab_board_view_zoom(LAB_BOARD_PAGE(page)->view, g_variant_get_double(factor));
}

void lab_board_page_open(LabBoardPage *self, GFile *file)
{
    lab_board_chooser_open(self->chooser, file);
}

const LabBoard *lab_board_page_board(LabBoardPage *self)
{
    return lab_board_chooser_board(self->chooser);
}

const char *lab_board_page_name(LabBoardPage *self)
{
    return lab_board_chooser_name(self->chooser);
}

static gboolean grab_focus(GtkWidget *page)
{
    return gtk_widget_grab_focus(GTK_WIDGET(LAB_BOARD_PAGE(page)->view));
}

static void finalize(GObject *object)
{
    g_clear_pointer(&LAB_BOARD_PAGE(object)->drop, lab_drop_free);
    G_OBJECT_CLASS(lab_board_page_parent_class)->finalize(object);
}

static void lab_board_page_class_init(LabBoardPageClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = finalize;
    widget_class->grab_focus = grab_focus;
    lab_page_install_actions(widget_class, on_action);
    gtk_widget_class_install_action(widget_class, "page.zoom", "d", on_zoom);

    g_type_ensure(LAB_TYPE_BOARD_CHOOSER);
    g_type_ensure(LAB_TYPE_BOARD_VIEW);
    g_type_ensure(LAB_TYPE_MOVE_LIST);
    g_type_ensure(LAB_TYPE_PLAY_CONTROLS);
    g_type_ensure(LAB_TYPE_TRACE_VIEW);
    gtk_widget_class_set_template_from_resource(widget_class, LAB_RESOURCES "board-page.ui");
    gtk_widget_class_bind_template_child(widget_class, LabBoardPage, chooser);
    gtk_widget_class_bind_template_child(widget_class, LabBoardPage, rules);
    gtk_widget_class_bind_template_child(widget_class, LabBoardPage, few_rounds);
    gtk_widget_class_bind_template_child(widget_class, LabBoardPage, solid_pegs);
    gtk_widget_class_bind_template_child(widget_class, LabBoardPage, notice);
    gtk_widget_class_bind_template_child(widget_class, LabBoardPage, headline);
    gtk_widget_class_bind_template_child(widget_class, LabBoardPage, view);
    gtk_widget_class_bind_template_child(widget_class, LabBoardPage, details);
    gtk_widget_class_bind_template_child(widget_class, LabBoardPage, moves);
    gtk_widget_class_bind_template_child(widget_class, LabBoardPage, trace);
    gtk_widget_class_bind_template_child(widget_class, LabBoardPage, controls);
    gtk_widget_class_bind_template_callback(widget_class, on_board);
    gtk_widget_class_bind_template_callback(widget_class, on_column);
    gtk_widget_class_bind_template_callback(widget_class, on_move);
    gtk_widget_class_bind_template_callback(widget_class, on_rate);
    gtk_widget_class_bind_template_callback(widget_class, on_rules);
}

static void lab_board_page_init(LabBoardPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->ticker = (LabTicker){.page = GTK_WIDGET(self), .step = take_step, .frame = draw_frame};
    lab_ticker_attach(&self->ticker);
    lab_play_controls_set_rates(self->controls, USUAL_RATE, TOP_RATE);
    on_board(self);
}
