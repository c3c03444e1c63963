/* The ball on the Board page: where it starts, and how the controls move it. */
#include "app/board-page-private.h"

#include "app/dialogs.h"
#include "app/page-actions.h"
#include "board/mark-picture.h"

#include <math.h>

#define LONGEST_STEP 0.35 /* seconds */

void lab_board_page_draw_frame(GtkWidget *page, double now)
{
    LabBoardPage *self = LAB_BOARD_PAGE(page);
    lab_board_view_show_ball(self->view, self->drop, lab_playback_moment(&self->playback, now));
}

void lab_board_page_show_mark(LabBoardPage *self, const LabMark *mark)
{
    self->mark = mark;
    lab_board_view_show_mark(self->view, mark);
    if (!mark)
        lab_mark_list_unselect(self->marks);
}

void lab_board_page_head_for(LabBoardPage *self, guint move, double rate)
{
    self->playing = FALSE;
    lab_playback_head_for(&self->playback, MIN(move, lab_drop_last(self->drop)),
                          lab_animates(self) ? rate : INFINITY, lab_now());
}

void lab_board_page_play_to_end(LabBoardPage *self)
{
    lab_board_page_head_for(self, G_MAXUINT, lab_play_controls_rate(self->controls));
    self->playing = TRUE;
}

void lab_board_page_set_drop(LabBoardPage *self, LabDrop *drop)
{
    g_autoptr(LabDrop) earlier G_GNUC_UNUSED = self->drop;
    lab_board_page_show_mark(self, NULL);
    self->drop = drop;
    self->playback = (LabPlayback){0};
    lab_board_view_show_ball(self->view, drop, 0);
    lab_move_list_set_drop(self->moves, drop);
    lab_trace_view_set_drop(self->trace, lab_board_page_board(self), drop);
    lab_mark_list_set_task(self->marks, lab_board_page_board(self),
                           drop ? start_of(drop) : LAB_ANY_COLUMN,
                           lab_rules_view_chosen(self->rules));
}

static gboolean place_ball(LabBoardPage *self, int column)
{
    g_autoptr(GError) error = NULL;
    LabDrop *drop = lab_drop_new(lab_board_page_board(self), column,
                                 lab_rules_view_chosen(self->rules), &error);
    if (drop)
        lab_board_page_set_drop(self, drop);
    else
        lab_show_toast(self, error->message);
    return drop != NULL;
}

void lab_board_page_drop_from(LabBoardPage *self, int column)
{
    if (place_ball(self, column)) {
        lab_board_page_play_to_end(self);
        lab_ending_list_select(self->endings, column);
    }
    lab_ticker_wake(&self->ticker);
}

static void on_mark(LabBoardPage *self)
{
    const LabMark *mark = self->drop ? lab_mark_list_selected(self->marks) : NULL;
    if (mark) {
        lab_board_page_head_for(self, lab_mark_moment(mark, self->drop), INFINITY);
        lab_board_page_draw_frame(GTK_WIDGET(self), lab_now());
    }
    self->mark = mark;
    lab_board_view_show_mark(self->view, mark);
    lab_ticker_wake(&self->ticker);
}

static void on_move(LabBoardPage *self, guint move)
{
    lab_board_page_head_for(self, move, INFINITY);
    lab_ticker_wake(&self->ticker);
}

static void on_rate(LabBoardPage *self)
{
    if (self->playing)
        lab_board_page_play_to_end(self);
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
            lab_board_page_head_for(self, 0, INFINITY);
        lab_board_page_play_to_end(self);
    } else if (action == LAB_PAGE_RUN) {
        lab_board_page_head_for(self, G_MAXUINT, INFINITY);
    } else {
        lab_board_page_head_for(self,
                                move + (action == LAB_PAGE_STEP && !self->playing) -
                                    (action == LAB_PAGE_BACK && move > 0),
                                step_rate);
    }
}

static void on_action(GtkWidget *page, const char *name, GVariant *parameter G_GNUC_UNUSED)
{
    LabBoardPage *self = LAB_BOARD_PAGE(page);
    const LabPageAction action = lab_page_action(name);
    if (action == LAB_PAGE_ADD)
        return;
    lab_board_page_stop_editing(self);
    lab_board_page_show_mark(self, NULL);
    if (!self->drop &&
        (action == LAB_PAGE_STEP || action == LAB_PAGE_PLAY || action == LAB_PAGE_RUN))
        place_ball(self, likely_column(lab_board_page_board(self)));

    if (self->drop && action == LAB_PAGE_RESET)
        place_ball(self, start_of(self->drop));
    else if (self->drop)
        move_ball(self, action);
    lab_ticker_wake(&self->ticker);
}

void lab_board_page_install_controls(GtkWidgetClass *widget_class)
{
    lab_page_install_actions(widget_class, on_action);
    gtk_widget_class_bind_template_callback(widget_class, on_mark);
    gtk_widget_class_bind_template_callback(widget_class, on_move);
    gtk_widget_class_bind_template_callback(widget_class, on_rate);
}
