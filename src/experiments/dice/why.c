#include "experiments/dice/why.h"

#include "experiments/dice/die.h"
#include "experiments/dice/space.h"

#include <math.h>
#include <string.h>

/* In ems. */
#define MARGIN 0.5
#define LARGEST_CELL 5.0
#define LARGEST_HEADING 2.6

/* In pixels. */
#define SMALLEST_TEXT 7.0
#define SMALLEST_DIE 15.0
#define SMALLEST_SPACED 5.0

#define DIGIT_WIDTH 0.66 /* of the text's size, in bold */

enum {
    LONGEST_ROW = 12 /* a fair die with more faces is folded into several rows */
};

typedef struct {
    LabCanvas *canvas;
    LabSpace space;
    LabEvent event;
    guint faces[LAB_SPACE_MOST_DICE]; /* of the cell being drawn */
    gsize characters;                 /* of the longest total */
} Picture;

/* With no thousands marks, which would take room in a cell. */
static LabText plain_total(const LabModel *model, guint outcome)
{
    return lab_text("%" G_GINT64_FORMAT, model->values[outcome]);
}

static double text_size(const Picture *picture, LabBox box, gsize characters)
{
    return floor(fmin(fmin(0.68 * box.height, 1.5 * picture->canvas->look.em),
                      (box.width - 2) / (DIGIT_WIDTH * (double)characters)));
}

static void draw_centred(const Picture *picture, LabBox box, LabTextStyle style, const char *text)
{
    style.align_x = style.align_y = 0.5;
    if (style.size >= SMALLEST_TEXT)
        lab_canvas_text(picture->canvas, &style, box.x + box.width / 2, box.y + box.height / 2,
                        text);
}

/* A lit cell swaps light and dark, and is bold, so that it needs no colour to be seen. */
static void draw_cell(const Picture *picture, LabBox box)
{
    LabCanvas *canvas = picture->canvas;
    const LabPalette *palette = canvas->look.palette;
    const guint outcome = lab_space_outcome(&picture->space, picture->faces);
    const gboolean lit = lab_event_holds(picture->event, outcome);
    const double side = fmin(box.width, box.height);
    const double gap = side < SMALLEST_SPACED ? 0 : side < 24 ? 1 : 2;
    /* Without gaps, a chequer tells the cells apart. */
    const gboolean odd =
        gap == 0 && (picture->faces[0] + picture->faces[1] + picture->faces[2]) % 2;
    const double size =
        text_size(picture, (LabBox){0, 0, box.width - gap, box.height - gap}, picture->characters);

    /* Whole pixels keep the edges sharp, and no cell is so thin that it vanishes. */
    const double x = round(box.x), y = round(box.y);
    box = (LabBox){x, y, fmax(1, round(box.x + box.width) - x - gap),
                   fmax(1, round(box.y + box.height) - y - gap)};
    if (gap > 1)
        lab_canvas_rounded(canvas, box, 0.12 * side);
    else
        cairo_rectangle(canvas->cr, box.x, box.y, box.width, box.height);
    lab_canvas_fill(
        canvas, lit ? palette->accent : lab_colour_mix(palette->card, palette->grid, odd ? 1 : 0.5),
        1);

    const LabTextStyle style = {
        .size = size, .bold = lit, .colour = lit ? palette->paper : palette->ink};
    if (style.size >= SMALLEST_TEXT)
        draw_centred(picture, box, style, plain_total(picture->space.model, outcome).text);
}

/* The present face of a die: as the die itself where that fits, and else as a number. */
static void draw_heading(const Picture *picture, guint index, LabBox box)
{
    const LabModel *model = picture->space.model;
    const LabPalette *palette = picture->canvas->look.palette;
    const LabTerm *term = picture->space.dice[index];
    const double side = fmin(box.width, box.height);
    const LabDie die = {
        .term = term,
        .value = term->faces[picture->faces[index]].value,
        .colour = lab_die_colour(palette, lab_dice_notation(model), term, index),
        .x = box.x + box.width / 2,
        .y = box.y + box.height / 2,
        .size = 0.88 * side,
    };
    if (side >= (lab_die_has_pips(term) ? 1 : 1.5) * SMALLEST_DIE) {
        lab_die_draw(picture->canvas, &die);
        return;
    }
    const LabText number = lab_text("%" G_GINT64_FORMAT, term->subtracted ? -die.value : die.value);
    const LabTextStyle style = {.size = text_size(picture, box, MAX(strlen(number.text), 2)),
                                .bold = TRUE,
                                .colour = lab_colour_mix(die.colour, palette->ink, 0.35)};
    draw_centred(picture, box, style, number.text);
}

/* Where faces are too narrow to be named one by one, every tenth is. */
static void draw_axis_heading(const Picture *picture, guint index, LabBox box)
{
    const double least = SMALLEST_TEXT / 0.68 + 1, side = fmax(box.width, box.height);
    if (fmin(box.width, box.height) >= least)
        draw_heading(picture, index, box);
    else if (picture->faces[index] % 10 == 9 && !lab_term_is_loaded(picture->space.dice[index]))
        draw_heading(
            picture, index,
            (LabBox){box.x + (box.width - side) / 2, box.y + (box.height - side) / 2, side, side});
}

/* The part of `length` that the present face of a die takes. */
static double share(const Picture *picture, guint index, double length)
{
    const LabTerm *term = picture->space.dice[index];
    return length * term->faces[picture->faces[index]].weight / term->weight;
}

/* The last die runs across and the one before it down, with their headings outside the box. */
static void draw_grid(Picture *picture, LabBox box, double heading)
{
    const guint across = picture->space.n_dice - 1, down = across - 1;
    guint *row = &picture->faces[down], *column = &picture->faces[across];
    LabBox cell = box;
    for (*row = 0; *row < picture->space.dice[down]->sides; ++*row) {
        cell.x = box.x;
        cell.height = share(picture, down, box.height);
        draw_axis_heading(picture, down,
                          (LabBox){box.x - heading - 1, cell.y, heading, cell.height});
        for (*column = 0; *column < picture->space.dice[across]->sides; ++*column) {
            cell.width = share(picture, across, box.width);
            if (*row == 0)
                draw_axis_heading(picture, across,
                                  (LabBox){cell.x, box.y - heading - 1, cell.width, heading});
            draw_cell(picture, cell);
            cell.x += cell.width;
        }
        cell.y += cell.height;
    }
}

/* At most this size, in the middle of the room. */
static LabBox centred(LabBox room, double width, double height)
{
    width = fmin(width, room.width);
    height = fmin(height, room.height);
    return (LabBox){room.x + (room.width - width) / 2, room.y + (room.height - height) / 2, width,
                    height};
}

static void draw_one_die(Picture *picture, LabBox room)
{
    const LabTerm *term = picture->space.dice[0];
    const double em = picture->canvas->look.em;
    const gboolean folded = term->sides > LONGEST_ROW && !lab_term_is_loaded(term);
    const guint columns = folded ? 10 * (guint)ceil(sqrt(term->sides) / 10) : term->sides;
    const guint rows = (term->sides + columns - 1) / columns;
    const double heading = folded ? 0 : fmin(LARGEST_HEADING * em, room.height / 3);
    const double width = fmin(room.width, LARGEST_CELL * em * (folded ? columns : term->weight));
    const double height = folded ? rows * width / columns : 4 * em;
    const LabBox box = centred(room, width, heading + height);

    LabBox cell = {box.x, box.y + heading, 0, (box.height - heading) / rows};
    for (guint face = 0; face < term->sides; face++) {
        picture->faces[0] = face;
        if (face > 0 && face % columns == 0) {
            cell.x = box.x;
            cell.y += cell.height;
        }
        cell.width = folded ? box.width / columns : share(picture, 0, box.width);
        if (!folded)
            draw_heading(picture, 0, (LabBox){cell.x, box.y - 2, cell.width, heading});
        draw_cell(picture, cell);
        cell.x += cell.width;
    }
}

static void draw_two_dice(Picture *picture, LabBox room)
{
    const LabTerm *down = picture->space.dice[0], *across = picture->space.dice[1];
    const double em = picture->canvas->look.em;
    const double cell = fmin(room.width / (across->sides + 1), room.height / (down->sides + 1));
    const double heading =
        fmin(CLAMP(cell, 1.5 * em, LARGEST_HEADING * em), fmin(room.width, room.height) / 4);
    const LabBox box = centred(room, heading + LARGEST_CELL * em * across->weight,
                               heading + LARGEST_CELL * em * down->weight);
    draw_grid(picture,
              (LabBox){box.x + heading, box.y + heading, box.width - heading, box.height - heading},
              heading);
}

/* A grid for each face of the first die, which stands above it. */
static void draw_three_dice(Picture *picture, LabBox room)
{
    const LabTerm *const *dice = picture->space.dice;
    /* In cells: the headings, the first die, and the gap to the next grid. */
    const double title = 1.5, gap = 0.35;
    const double wide = dice[2]->sides + 1 + gap, tall = dice[1]->sides + 1 + title + gap;
    guint columns = 1, rows = 1, heaviest = 1;
    double cell = 0;
    for (guint tried = 1; tried <= dice[0]->sides; tried++) {
        const guint needed = (dice[0]->sides + tried - 1) / tried;
        const double size =
            fmin(room.width / (tried * wide - gap), room.height / (needed * tall - gap));
        if (size > cell) {
            cell = size;
            columns = tried;
            rows = needed;
        }
        heaviest = MAX(heaviest, dice[0]->faces[tried - 1].weight);
    }
    cell = fmin(cell, LARGEST_HEADING * picture->canvas->look.em);
    const LabBox box = centred(room, (columns * wide - gap) * cell, (rows * tall - gap) * cell);

    for (guint face = 0; face < dice[0]->sides; face++) {
        const guint row = face / columns, column = face % columns;
        /* The area of a grid goes with the weight of its face. */
        const double scale = sqrt((double)dice[0]->faces[face].weight / heaviest);
        const LabBox grid = {box.x + (column * wide + 1) * cell,
                             box.y + (row * tall + title + 1) * cell, scale * dice[2]->sides * cell,
                             scale * dice[1]->sides * cell};
        picture->faces[0] = face;
        draw_heading(picture, 0,
                     (LabBox){grid.x, grid.y - (title + 1) * cell, grid.width, title * cell});
        draw_grid(picture, grid, cell - 1);
    }
}

void lab_dice_draw_why(const LabReport *report, LabRecords *latest G_GNUC_UNUSED, LabCanvas *canvas)
{
    static void (*const draw[])(Picture *, LabBox) = {draw_one_die, draw_two_dice, draw_three_dice};
    const LabModel *model = report->model;
    const double margin = MARGIN * canvas->look.em;
    const LabBox room = {margin, margin, canvas->width - 2 * margin, canvas->height - 2 * margin};
    if (!lab_space_can_be_drawn(model) || room.width < 1 || room.height < 1)
        return;

    const gsize lowest = strlen(plain_total(model, 0).text);
    const gsize highest = strlen(plain_total(model, model->n_outcomes - 1).text);
    Picture picture = {canvas, lab_space_of(model), report->event, {0}, MAX(lowest, highest)};
    draw[picture.space.n_dice - 1](&picture, room);
}
