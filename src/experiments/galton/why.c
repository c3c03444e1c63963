/* Each cell shaded by the chance that a ball passes through it, and on a small triangle the number
 * of paths that lead there. */
#include "experiments/galton/why.h"

#include "core/i18n.h"
#include "draw/cells.h"
#include "experiments/galton/flow.h"
#include "experiments/galton/frame.h"

#include <math.h>

enum {
    MOST_PASCAL_ROWS = 12,
    FULL_SHADE = 255
};

#define SMALLEST_TEXT 7.5 /* pixels */
#define DARKEST 0.8       /* so that numbers can be read on any cell */

typedef struct {
    LabFrame frame;
    guint8 *shades; /* of the cells that are shown */
    LabCanvas *canvas;
} Picture;

static gboolean shows_pascal(const LabGalton *galton)
{
    return galton->triangle && galton->flips.coins <= MOST_PASCAL_ROWS;
}

static guint8 *shade_at(const Picture *picture, int row, int column)
{
    return &picture->shades[(ptrdiff_t)row * picture->frame.columns + column -
                            picture->frame.first_column];
}

/* By the square root, or all but the first few rows of a large board would be blank. */
static void shade_row(int row, const double *chances, gpointer data)
{
    const Picture *picture = data;
    const LabCourse *course = &picture->frame.galton->course;
    const double gain = picture->frame.cell_height < 2 ? 2.5 : DARKEST;

    for (int column = course->leftmost; column <= course->rightmost; column++)
        *shade_at(picture, row, column) =
            (guint8)ceil(FULL_SHADE * fmin(1, gain * sqrt(chances[column])));
}

static void label_row(int row, const double *chances, gpointer data)
{
    const Picture *picture = data;
    const LabFrame *frame = &picture->frame;
    const LabTextStyle style = {fmin(0.3 * frame->cell_width, picture->canvas->look.em), FALSE,
                                picture->canvas->look.palette->ink, 0.5, 0.5};

    for (int column = frame->galton->course.leftmost; column <= frame->galton->course.rightmost;
         column++) {
        const double percent = 100 * chances[column];
        const gboolean sure = percent > 100 - 1e-9;
        const LabText label = percent < 1 ? lab_format_percent("<1")
                              : percent > 99 && !sure
                                  ? lab_format_percent(">99")
                                  : lab_format_percent(lab_format_fixed(percent, 0).text);

        if (percent > 0)
            lab_canvas_text(picture->canvas, &style, lab_frame_x(frame, column),
                            lab_frame_y(frame, row), label.text);
    }
}

/* A number stands over the peg that its paths lead to, in a disc of the cell's shade. */
static void draw_pascal(const Picture *picture)
{
    const LabFrame *frame = &picture->frame;
    LabCanvas *canvas = picture->canvas;
    const LabPalette *palette = canvas->look.palette;
    const int rows = (int)frame->galton->flips.coins;
    const double radius =
        0.97 * fmin(frame->cell_width, 0.5 * hypot(frame->cell_width, 2 * frame->cell_height));
    const double size = fmin((rows < 9 ? 1 : 0.92) * radius, 1.6 * canvas->look.em);

    for (int row = 0; row <= rows; row++) {
        for (int turns = 0, paths = 1; turns <= row;
             paths = paths * (row - turns) / (turns + 1), turns++) {
            const int column = rows - row + 2 * turns;
            const double shade = (double)*shade_at(picture, 2 * row, column) / FULL_SHADE;
            const double x = lab_frame_x(frame, column), y = lab_frame_y(frame, 2 * row);

            lab_canvas_circle(canvas, x, y, radius);
            lab_canvas_fill(canvas, lab_colour_mix(palette->card, palette->accent, DARKEST * shade),
                            1);
            if (size >= SMALLEST_TEXT)
                lab_canvas_text(canvas,
                                &(LabTextStyle){size, row == rows,
                                                shade > 0 ? palette->ink : palette->muted, 0.5,
                                                0.5},
                                x, y, lab_format_whole(paths).text);
        }
    }
}

static void draw_flow(Picture *picture, LabEvent event)
{
    const LabFrame *frame = &picture->frame;
    LabCanvas *canvas = picture->canvas;
    const LabCells cells = {picture->shades, (gsize)frame->columns, frame->rows, frame->columns,
                            FULL_SHADE};

    lab_frame_draw_ground(frame, canvas);
    lab_frame_draw_pegs(frame, canvas, frame->cell_height < 4 ? 0.35 : 0.7);
    lab_cells_draw(canvas, &cells, frame->field, canvas->look.palette->accent);
    lab_frame_draw_hopper(frame, canvas, frame->galton->start, 1);
    if (0.3 * frame->cell_width >= SMALLEST_TEXT && frame->cell_height >= 1.5 * SMALLEST_TEXT)
        lab_galton_flow(frame->galton, event, frame->rows, label_row, picture);
}

void lab_galton_draw_why(const LabReport *report, LabRecords *latest G_GNUC_UNUSED,
                         LabCanvas *canvas)
{
    const LabGalton *galton = lab_galton(report->model);
    LabCanvas room = *canvas;

    /* The last row of discs reaches below its cells. */
    room.height -= shows_pascal(galton) ? 0.3 * canvas->height / (galton->flips.coins + 2) : 0;

    Picture picture = {.frame = lab_frame_new(galton, &room, 0), .canvas = canvas};
    g_autofree guint8 *shades =
        g_malloc0_n((gsize)picture.frame.rows, (gsize)picture.frame.columns);

    picture.shades = shades;
    lab_galton_flow(galton, report->event, picture.frame.rows, shade_row, &picture);
    if (shows_pascal(galton)) {
        draw_pascal(&picture);
        picture.frame.bins.y += 0.5 * picture.frame.cell_width;
    } else {
        draw_flow(&picture, report->event);
    }
    lab_frame_draw_numbers(&picture.frame, canvas);
}

char *lab_galton_explain(const LabReport *report)
{
    const LabGalton *galton = lab_galton(report->model);
    const char *shading = report->event.chosen
                              ? _("The colour shows the way to the bins that you chose.")
                              : _("The stronger the colour, the more balls pass through.");

    if (!shows_pascal(galton))
        return g_strjoin(" ", _("Each peg passes the chance of reaching it on to its open sides."),
                         shading, NULL);

    g_autofree char *paths =
        g_strdup_printf(galton->right.denominator == 2
                            ? _("Each number is the sum of the two above it: how many paths lead "
                                "there. The %s paths to the bins are equally likely.")
                            : _("Each number is the sum of the two above it: how many paths lead "
                                "there. The %s paths to the bins are not equally likely."),
                        lab_format_whole((gint64)1 << galton->flips.coins).text);
    return g_strjoin(" ", paths, shading, NULL);
}
