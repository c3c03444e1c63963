#include "experiments/galton/frame.h"

#include "draw/axis.h"
#include "draw/bars.h"
#include "draw/cells.h"
#include "draw/plot.h"

#include <math.h>

/* In ems. */
#define MARGIN 0.8
#define HOPPER 1.1
#define NUMBERS 1.3
#define STUCK_ROOM 3.0
#define LARGEST_CELL 3.6
#define CLEAR_CELL 1.3
#define LARGEST_BALL 0.95

/* In pixels. */
#define SMALLEST_ROUND_CELL 2.2
#define SMALLEST_BALL 2.6
#define NARROWEST_COLUMN 2.0

#define MOST_STRETCH 1.4 /* of a cell that is large enough to show it */

static void choose_columns(LabFrame *frame, double width, double cell_height, double em)
{
    const LabGalton *galton = frame->galton;
    const LabCourse *course = &galton->course;
    const int all = galton->board->columns;

    frame->columns = all;
    if (galton->triangle || width / all >= CLAMP(cell_height, NARROWEST_COLUMN, 0.45 * em))
        return;

    const int wanted =
        MAX(course->rightmost - course->leftmost + 5, (int)(width / (CLEAR_CELL * em)));
    frame->columns = MIN(wanted, all);
    frame->first_column = CLAMP((course->leftmost + course->rightmost + 1 - frame->columns) / 2, 0,
                                all - frame->columns);
}

static void size_cells(LabFrame *frame, double width, double height, double em)
{
    /* A bin is up to two cells wide, and so can reach half a cell past each wall. */
    const double across = fmin(width / (frame->columns + 1), LARGEST_CELL * em);
    const double down = fmin(height / frame->rows, LARGEST_CELL * em);

    frame->cell_height = fmin(down, fmax(across, SMALLEST_ROUND_CELL) *
                                        (frame->galton->triangle ? 1.1 : MOST_STRETCH));
    frame->cell_width = fmin(across, fmax(MOST_STRETCH * down, CLEAR_CELL * em));

    const double cell = fmin(frame->cell_width, frame->cell_height);
    frame->peg = (frame->galton->triangle ? 0.36 : 0.42) * cell;
    frame->ball =
        CLAMP((frame->galton->triangle ? 0.58 : 0.44) * cell, SMALLEST_BALL, LARGEST_BALL * em);
}

LabFrame lab_frame_new(const LabGalton *galton, const LabCanvas *canvas, double bins_share)
{
    const double em = canvas->look.em;
    const double aside = galton->course.can_stick && bins_share > 0 ? STUCK_ROOM * em : 0;
    const double top = (MARGIN + HOPPER + (galton->triangle ? 0 : 0.8 * NUMBERS)) * em;
    const double width = fmax(1, canvas->width - 2 * MARGIN * em - aside);
    const double height = fmax(1, canvas->height - top - NUMBERS * em);
    LabFrame frame = {.galton = galton,
                      .rows = MIN(galton->board->rows, galton->course.lowest_row + 4)};

    choose_columns(&frame, width, (1 - bins_share) * height / frame.rows, em);
    size_cells(&frame, width, (1 - bins_share) * height, em);
    frame.field.width = frame.columns * frame.cell_width;
    frame.field.height = frame.rows * frame.cell_height;

    const double depth = fmin(height - frame.field.height, 1.5 * bins_share * height);
    frame.field.x = round(MARGIN * em + aside + (width - frame.field.width) / 2);
    frame.field.y = round(top + (height - frame.field.height - depth) / 2);
    frame.bins = (LabBox){frame.field.x, round(frame.field.y + frame.field.height),
                          frame.field.width, floor(depth)};
    frame.stuck = (LabBox){round(frame.field.x - frame.cell_width / 2 - 0.9 * aside), frame.bins.y,
                           round(0.66 * aside), frame.bins.height};
    return frame;
}

LabBox lab_frame_bin(const LabFrame *frame, guint outcome)
{
    const LabCourse *course = &frame->galton->course;

    if (outcome < frame->galton->model.n_apart)
        return frame->stuck;

    const double width = MIN(course->bin_step, 2) * frame->cell_width;
    return (LabBox){lab_frame_x(frame, lab_course_column(course, outcome)) - width / 2,
                    frame->bins.y, width, frame->bins.height};
}

/* A side at which the board goes on stays open. */
static void draw_walls(const LabFrame *frame, LabCanvas *canvas)
{
    const LabBox box = frame->field;
    const double right = round(box.x + box.width) + 1;

    if (frame->first_column == 0)
        lab_canvas_line(canvas, box.x - 1, box.y, box.x - 1, frame->bins.y);
    if (frame->first_column + frame->columns == frame->galton->board->columns)
        lab_canvas_line(canvas, right, box.y, right, frame->bins.y);
    lab_canvas_stroke(canvas, canvas->look.palette->muted, 1, 2);
}

void lab_frame_draw_ground(const LabFrame *frame, LabCanvas *canvas)
{
    const LabBox box = frame->field;
    const double middle = box.x + box.width / 2, half = frame->cell_width / 2;

    if (frame->galton->triangle) {
        const double neck = fmax(1.5 * frame->cell_width, 0.3 * canvas->look.em);
        lab_canvas_line(canvas, middle - neck, box.y, middle + neck, box.y);
        cairo_line_to(canvas->cr, box.x + box.width + half, frame->bins.y - 3 * frame->cell_height);
        cairo_line_to(canvas->cr, box.x + box.width + half, frame->bins.y);
        cairo_line_to(canvas->cr, box.x - half, frame->bins.y);
        cairo_line_to(canvas->cr, box.x - half, frame->bins.y - 3 * frame->cell_height);
    } else {
        draw_walls(frame, canvas);
        cairo_rectangle(canvas->cr, box.x, box.y, round(box.width), frame->bins.y - box.y);
    }
    lab_canvas_fill(canvas, canvas->look.palette->card, 1);
}

void lab_frame_draw_pegs(const LabFrame *frame, LabCanvas *canvas, double alpha)
{
    const LabBoard *board = frame->galton->board;
    const LabPalette *palette = canvas->look.palette;
    const LabColour colour = lab_colour_mix(palette->card, palette->muted, alpha);

    if (fmin(frame->cell_width, frame->cell_height) < SMALLEST_ROUND_CELL) {
        const LabCells cells = {board->cells + frame->first_column, (gsize)board->columns,
                                frame->rows, frame->columns, 1};
        lab_cells_draw(canvas, &cells, frame->field, colour);
        return;
    }
    for (int row = 0; row < frame->rows; row++) {
        for (int column = frame->first_column; column < frame->first_column + frame->columns;
             column++) {
            const double x = lab_frame_x(frame, column), y = lab_frame_y(frame, row);

            if (!lab_board_is_peg(board, row, column))
                continue;
            if (frame->peg >= 3)
                lab_canvas_sphere(canvas, x, y, frame->peg, colour);
            else
                lab_canvas_circle(canvas, x, y, frame->peg);
        }
        lab_canvas_fill(canvas, colour, 1);
    }
}

void lab_frame_draw_hopper(const LabFrame *frame, LabCanvas *canvas, int column, double alpha)
{
    const double em = canvas->look.em, x = lab_frame_x(frame, column), y = frame->field.y - 1;
    const double neck = fmax(frame->ball + 1, 0.2 * em), mouth = neck + 0.55 * em;

    lab_canvas_line(canvas, x - neck, y, x - neck, y - 0.3 * em);
    cairo_line_to(canvas->cr, x - mouth, y - 0.9 * HOPPER * em);
    cairo_line_to(canvas->cr, x + mouth, y - 0.9 * HOPPER * em);
    cairo_line_to(canvas->cr, x + neck, y - 0.3 * em);
    cairo_line_to(canvas->cr, x + neck, y);
    lab_canvas_fill(canvas, canvas->look.palette->series[0], alpha);
}

static int numbered_every(LabCanvas *canvas, gint64 highest, double pitch)
{
    const LabTextStyle style = lab_plot_style(canvas, 0, 0);
    const double width = lab_canvas_measure(canvas, &style, lab_format_whole(highest).text).width;

    return (int)lab_round_step(CLAMP((width + 0.45 * canvas->look.em) / pitch, 1, LAB_BOARD_MOST));
}

void lab_frame_draw_numbers(const LabFrame *frame, LabCanvas *canvas)
{
    const LabModel *model = &frame->galton->model;
    const LabTextStyle above = lab_plot_style(canvas, 0.5, 1),
                       below = lab_plot_style(canvas, 0.5, 0);
    const int end = frame->first_column + frame->columns;
    const int columns_apart = numbered_every(canvas, end, frame->cell_width);
    const guint bins_apart =
        (guint)numbered_every(canvas, model->values[model->n_outcomes - 1],
                              frame->galton->course.bin_step * frame->cell_width);

    for (int column = frame->first_column; !frame->galton->triangle && column < end; column++)
        if (column % columns_apart == 0)
            lab_canvas_text(canvas, &above, lab_frame_x(frame, column),
                            frame->field.y - HOPPER * canvas->look.em,
                            lab_format_whole(column).text);
    for (guint i = 0; i < model->n_outcomes; i++) {
        const LabBox bin = lab_frame_bin(frame, i);
        const gboolean shown = i < model->n_apart ? bin.width > 0
                                                  : lab_outcome_is_round(model, i, bins_apart) ||
                                                        frame->galton->course.n_bins == 1;

        if (shown)
            lab_canvas_text(canvas, &below, bin.x + bin.width / 2, bin.y + bin.height + 3,
                            lab_model_label(model, i).text);
    }
}
