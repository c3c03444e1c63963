/* What the files of the Board page share. */
#pragma once

#include "app/board-chooser.h"
#include "app/board-page.h"
#include "app/board-tools.h"
#include "app/board-view.h"
#include "app/ending-list.h"
#include "app/mark-list.h"
#include "app/move-list.h"
#include "app/play-controls.h"
#include "app/rules-view.h"
#include "app/ticker.h"
#include "app/trace-view.h"
#include "board/playback.h"

struct _LabBoardPage {
    GtkBox parent;
    LabBoardChooser *chooser;
    GtkToggleButton *drop_mode, *edit_mode;
    LabRulesView *rules;
    GtkCheckButton *every_column;
    GtkLabel *notice, *headline;
    LabBoardView *view;
    GtkStack *details;
    LabMoveList *moves;
    LabTraceView *trace;
    LabBoardTools *tools;
    LabEndingList *endings;
    LabMarkList *marks;
    LabPlayControls *controls;

    LabBoardDocument *document;
    const LabMark *mark; /* on show, or NULL */
    LabDrop *drop;       /* NULL until a column is chosen */
    LabPlayback playback;
    gboolean playing;
    LabTicker ticker;
};

static inline gboolean is_editing(LabBoardPage *self)
{
    return gtk_toggle_button_get_active(self->edit_mode);
}

static inline int start_of(const LabDrop *drop)
{
    return lab_drop_move(drop, 0)->column;
}

void lab_board_page_stop_editing(LabBoardPage *self);

/* Takes over the drop, which may be NULL, and puts its ball at the start. */
void lab_board_page_set_drop(LabBoardPage *self, LabDrop *drop);

/* Plays a new ball, or says why none can start there. */
void lab_board_page_drop_from(LabBoardPage *self, int column);

/* The rate is in moves a second. A move past the last one means the last. */
void lab_board_page_head_for(LabBoardPage *self, guint move, double rate);
void lab_board_page_play_to_end(LabBoardPage *self);

void lab_board_page_show_mark(LabBoardPage *self, const LabMark *mark);
void lab_board_page_draw_frame(GtkWidget *page, double now);
void lab_board_page_install_controls(GtkWidgetClass *widget_class);
