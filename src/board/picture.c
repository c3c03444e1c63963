#include "board/picture.h"

#include "board/caption.h"
#include "board/mark-picture.h"
#include "board/paths.h"
#include "board/pegs.h"
#include "core/i18n.h"

#include <math.h>

typedef struct {
    double row, column;
} Position;

static Position ball_position(const LabBoardPicture *self)
{
    const guint done = (guint)self->moment;
    const LabMove *from = lab_drop_move(self->drop, done);
    const LabMove *to = lab_drop_move(self->drop, MIN(done + 1, lab_drop_last(self->drop)));
    const double part = self->moment - done;
    /* A straight fall runs on evenly; a change of direction slows down and speeds up. */
    const double eased = to->rule == LAB_RULE_DOWN ? part : part * part * (3 - 2 * part);
    return (Position){from->row + (to->row - from->row) * eased,
                      from->column + (to->column - from->column) * eased};
}

static double middle_x(const LabBoardPicture *self, double column)
{
    return lab_viewport_x(&self->view, column + 0.5);
}

static double middle_y(const LabBoardPicture *self, double row)
{
    return lab_viewport_y(&self->view, row + 0.5);
}

static double ball_radius(const LabBoardPicture *self)
{
    return fmax(4, 0.3 * self->view.cell);
}

static void draw_trail(const LabBoardPicture *self, LabCanvas *canvas, Position ball)
{
    const double top_row = lab_viewport_row(&self->view, 0) - 2,
                 bottom_row = lab_viewport_row(&self->view, canvas->height) + 1;
    for (guint i = 0; i <= (guint)self->moment; i++) {
        const LabMove *move = lab_drop_move(self->drop, i);
        if (move->row >= top_row && move->row <= bottom_row)
            cairo_line_to(canvas->cr, middle_x(self, move->column), middle_y(self, move->row));
    }
    if (ball.row <= bottom_row)
        cairo_line_to(canvas->cr, middle_x(self, ball.column), middle_y(self, ball.row));
    cairo_set_line_cap(canvas->cr, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(canvas->cr,
                        self->view.cell > 8 ? CAIRO_LINE_JOIN_ROUND : CAIRO_LINE_JOIN_BEVEL);
    lab_canvas_stroke(canvas, canvas->look.palette->accent, self->view.cell > 8 ? 0.5 : 1,
                      fmax(2, 0.11 * self->view.cell));

    lab_canvas_circle(canvas, middle_x(self, lab_drop_move(self->drop, 0)->column),
                      middle_y(self, 0), 0.4 * ball_radius(self));
    lab_canvas_fill(canvas, canvas->look.palette->accent, 1);
}

/* Rings the peg behind the move that is under way or was just made, or the one the ball rests on.
 */
static void draw_cause(const LabBoardPicture *self, LabCanvas *canvas)
{
    const LabMove *move = lab_drop_move(self->drop, (guint)ceil(self->moment));
    Position peg = {move->row, move->column + (move->rule == LAB_RULE_RIGHT ? -2 : 2)};
    if (self->moment == lab_drop_last(self->drop) && self->drop->ending == LAB_ENDING_RESTING)
        peg = (Position){move->row + 1, move->column};
    else if (move->rule != LAB_RULE_RIGHT && move->rule != LAB_RULE_LEFT)
        return;
    lab_canvas_circle(canvas, middle_x(self, peg.column), middle_y(self, peg.row),
                      0.42 * self->view.cell);
    lab_canvas_stroke(canvas, canvas->look.palette->accent, 1, fmax(1, 0.05 * self->view.cell));
}

static void draw_ghost(const LabBoardPicture *self, LabCanvas *canvas, LabBox box)
{
    const LabPalette *palette = canvas->look.palette;
    const int column = self->figure.lit_part;
    const gboolean blocked = lab_board_is_peg(self->board, 0, column);
    const double radius = ball_radius(self);
    const double y = fmax(middle_y(self, 0), box.y + self->view.cell / 2);

    cairo_rectangle(canvas->cr, lab_viewport_x(&self->view, column), box.y,
                    fmax(1, self->view.cell), box.height);
    lab_canvas_fill(canvas, blocked ? palette->muted : palette->accent, 0.1);
    if (blocked)
        return;
    lab_canvas_circle(canvas, middle_x(self, column), y, radius);
    lab_canvas_colour(canvas, palette->accent, 0.3);
    cairo_fill_preserve(canvas->cr);
    cairo_set_dash(canvas->cr, (const double[]){radius * G_PI / 10}, 1, 0);
    lab_canvas_stroke(canvas, palette->accent, 1, fmax(1, radius / 12));
    cairo_set_dash(canvas->cr, NULL, 0, 0);
}

/* Bands lead to the cell, which can be smaller than a pixel. */
static void draw_cursor(const LabBoardPicture *self, LabCanvas *canvas, LabBox box)
{
    const LabPalette *palette = canvas->look.palette;
    const double cell = self->view.cell, side = fmax(8, cell - 3);
    const double x = middle_x(self, self->cursor.column), y = middle_y(self, self->cursor.row);
    cairo_rectangle(canvas->cr, x - cell / 2, box.y, fmax(1, cell), box.height);
    cairo_rectangle(canvas->cr, box.x, y - cell / 2, box.width, fmax(1, cell));
    lab_canvas_fill(canvas, palette->series[0], cell > 4 ? 0.08 : 0.4);
    lab_canvas_rounded(canvas, (LabBox){x - side / 2, y - side / 2, side, side}, side / 8);
    lab_canvas_stroke(canvas, palette->ink, 1, CLAMP(cell / 20, 2, 3));
}

static void draw_still_parts(const LabBoardPicture *self, LabCanvas *canvas)
{
    lab_pegs_draw(canvas, self->board, &self->view);
    if (self->paths)
        lab_paths_draw(canvas, self->paths, &self->view);
}

static void draw_moving_parts(const LabBoardPicture *self, LabCanvas *canvas)
{
    const LabViewport *view = &self->view;

    /* Zoomed far out, the ball is larger than its cell. */
    const LabBox box = lab_pegs_visible(view);
    const double overhang = ceil(fmax(0, ball_radius(self) - view->cell / 2));
    cairo_save(canvas->cr);
    cairo_rectangle(canvas->cr, box.x - overhang, box.y - overhang, ceil(box.width) + 2 * overhang,
                    ceil(box.height) + 2 * overhang);
    cairo_clip(canvas->cr);
    if (self->figure.lit_part != LAB_NO_PART)
        draw_ghost(self, canvas, box);
    if (self->editing && self->shows_cursor)
        draw_cursor(self, canvas, box);
    if (self->drop) {
        const Position ball = ball_position(self);
        if (!self->mark && !self->editing)
            draw_cause(self, canvas);
        draw_trail(self, canvas, ball);
        lab_canvas_sphere(canvas, middle_x(self, ball.column), middle_y(self, ball.row),
                          ball_radius(self), canvas->look.palette->accent);
    }
    cairo_restore(canvas->cr);
    if (self->mark)
        lab_mark_draw(canvas, self->mark, view);
}

/* An export has the whole board, however the view is zoomed. */
static void draw_whole(LabBoardPicture copy, LabCanvas *canvas)
{
    copy.shows_cursor = FALSE;
    copy.view.zoom = G_MINDOUBLE;
    lab_board_picture_place(&copy, canvas->width, canvas->height, canvas->look.em);
    draw_still_parts(&copy, canvas);
    draw_moving_parts(&copy, canvas);
}

static void draw(LabFigure *figure, LabCanvas *canvas)
{
    LabBoardPicture *self = (LabBoardPicture *)figure;
    const LabViewport *view = &self->view, *cached = &self->pegs_view;
    if (canvas->look.is_export) {
        draw_whole(*self, canvas);
        return;
    }

    lab_board_picture_place(self, canvas->width, canvas->height, canvas->look.em);
    if (lab_layer_prepare(&self->pegs, canvas,
                          view->cell != cached->cell || view->scroll_x != cached->scroll_x ||
                              view->scroll_y != cached->scroll_y)) {
        draw_still_parts(self, &self->pegs.canvas);
        self->pegs_view = *view;
    }
    lab_layer_paint(&self->pegs, canvas);
    draw_moving_parts(self, canvas);
}

static int part_at(const LabFigure *figure, double x, double y G_GNUC_UNUSED)
{
    const LabBoardPicture *self = (const LabBoardPicture *)figure;
    const LabBox box = lab_pegs_visible(&self->view);
    if (self->editing || x < box.x || x >= box.x + box.width)
        return LAB_NO_PART;
    return MIN((int)lab_viewport_column(&self->view, x), self->board->columns - 1);
}

static char *describe_part(const LabFigure *figure G_GNUC_UNUSED, int part)
{
    return g_strdup_printf(_("Column %d"), part);
}

LabBoardPicture *lab_board_picture_new(void)
{
    LabBoardPicture *picture = g_new0(LabBoardPicture, 1);
    picture->figure = (LabFigure){.draw = draw,
                                  .caption = lab_board_caption,
                                  .part_at = part_at,
                                  .describe_part = describe_part,
                                  .lit_part = LAB_NO_PART};
    return picture;
}

void lab_board_picture_free(LabBoardPicture *picture)
{
    lab_layer_clear(&picture->pegs);
    g_free(picture->name);
    g_free(picture);
}

void lab_board_picture_set_board(LabBoardPicture *picture, const LabBoard *board)
{
    picture->view = (LabViewport){0};
    picture->cursor = (LabPlace){1, 0};
    lab_board_picture_update(picture, board);
}

void lab_board_picture_update(LabBoardPicture *picture, const LabBoard *board)
{
    const gboolean same_size =
        picture->view.rows == board->rows && picture->view.columns == board->columns;
    picture->board = board;
    picture->drop = NULL;
    picture->mark = NULL;
    picture->view.rows = board->rows;
    picture->view.columns = board->columns;
    picture->cursor.row = MIN(picture->cursor.row, board->rows - 1);
    picture->cursor.column = MIN(picture->cursor.column, board->columns - 1);
    lab_board_picture_set_paths(picture, same_size ? picture->paths : NULL);
    lab_board_picture_set_editing(picture, picture->editing);
}

void lab_board_picture_set_name(LabBoardPicture *picture, const char *name, gboolean edited)
{
    g_free(picture->name);
    picture->name = g_strdup(name);
    picture->edited = edited;
}

void lab_board_picture_set_paths(LabBoardPicture *picture, const LabAllDrops *paths)
{
    picture->paths = paths;
    picture->pegs_view = (LabViewport){0};
}

void lab_board_picture_set_editing(LabBoardPicture *picture, gboolean editing)
{
    picture->editing = editing;
    picture->figure.n_parts = editing ? 0 : picture->board->columns;
    picture->figure.lit_part = LAB_NO_PART;
}

void lab_board_picture_place(LabBoardPicture *picture, double width, double height, double em)
{
    lab_viewport_place(&picture->view, lab_pegs_area(picture->board, width, height, em));
}

void lab_board_picture_follow(LabBoardPicture *picture)
{
    const Position ball = ball_position(picture);
    lab_viewport_reveal(&picture->view, ball.row, ball.column);
    if (picture->mark) {
        const LabMark *mark = picture->mark;
        const LabPlace place = lab_place_exists(mark->cell) ? mark->cell : mark->found;
        if (lab_place_exists(place))
            lab_viewport_reveal(&picture->view, place.row, place.column);
    }
}
