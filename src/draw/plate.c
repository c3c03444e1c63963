#include "draw/plate.h"

#include <math.h>

enum {
    PLATES_ON_PAGE = 2,
    MOST_LINES = 24, /* of a paragraph; a list of a thousand faces is cut in its middle */
};

#define FIGURE_WIDTH 800.0
#define USUAL_SHAPE 0.6
#define FLATTEST_SHAPE 0.3
#define TALLEST_SHAPE 1.0
#define EM 15.0
#define MARGIN 20.0
#define HANDOUT_GAP 18.0 /* points */

/* Returns the room that the text takes. It is drawn only if `y` is a number. */
static double set_paragraph(LabCanvas *canvas, const LabTextStyle *style, double y,
                            const char *text)
{
    if (!text || !*text)
        return 0;
    pango_layout_set_width(canvas->layout, pango_units_from_double(FIGURE_WIDTH));
    pango_layout_set_wrap(canvas->layout, PANGO_WRAP_WORD_CHAR);
    pango_layout_set_ellipsize(canvas->layout, PANGO_ELLIPSIZE_MIDDLE);
    pango_layout_set_height(canvas->layout, -MOST_LINES);
    if (!isnan(y))
        lab_canvas_text(canvas, style, MARGIN, y, text);
    return lab_canvas_measure(canvas, style, text).height + round(0.3 * EM);
}

static double set_head(LabCanvas *canvas, const LabCaption *caption, double y)
{
    const LabColour ink = canvas->look.palette->ink;
    double height =
        set_paragraph(canvas, &(LabTextStyle){1.3 * EM, TRUE, ink, 0, 0}, y, caption->title);
    height += set_paragraph(canvas, &(LabTextStyle){.colour = ink}, y + height, caption->subject);
    return height + round(0.3 * EM);
}

static double set_foot(LabCanvas *canvas, const LabCaption *caption, double y)
{
    const LabPalette *palette = canvas->look.palette;
    double height = round(0.6 * EM);
    height +=
        set_paragraph(canvas, &(LabTextStyle){.colour = palette->ink}, y + height, caption->note);
    height += set_paragraph(canvas, &(LabTextStyle){.size = 0.87 * EM, .colour = palette->muted},
                            y + height, caption->facts->str);
    return height;
}

static void begin_recording(LabCanvas *canvas, double width, double height)
{
    const LabLook look = {.palette = lab_palette(FALSE, FALSE),
                          .font_family = g_intern_static_string("Sans"),
                          .em = EM,
                          .scale = LAB_PLATE_SCALE,
                          .is_export = TRUE};
    cairo_surface_t *surface = cairo_recording_surface_create(
        CAIRO_CONTENT_COLOR_ALPHA, &(cairo_rectangle_t){0, 0, width, height});
    lab_canvas_init(canvas, cairo_create(surface), width, height, &look);
    cairo_surface_destroy(surface);
}

static void end_recording(LabCanvas *canvas)
{
    lab_canvas_clear(canvas);
    cairo_destroy(canvas->cr);
}

static void draw_figure(LabFigure *figure, const LabCanvas *paper, LabBox box)
{
    const int lit_part = figure->lit_part;
    g_auto(LabCanvas) canvas = {0};

    cairo_save(paper->cr);
    cairo_translate(paper->cr, box.x, box.y);
    cairo_rectangle(paper->cr, 0, 0, box.width, box.height);
    cairo_clip(paper->cr);
    lab_canvas_init(&canvas, paper->cr, box.width, box.height, &paper->look);
    figure->lit_part = LAB_NO_PART;
    figure->draw(figure, &canvas);
    figure->lit_part = lit_part;
    cairo_new_path(paper->cr);
    cairo_restore(paper->cr);
}

static LabBox place_figure(const LabCaption *caption, double *foot)
{
    const double shape =
        caption->shape > 0 ? CLAMP(caption->shape, FLATTEST_SHAPE, TALLEST_SHAPE) : USUAL_SHAPE;
    LabCanvas ruler;

    begin_recording(&ruler, 1, 1);
    const double head = set_head(&ruler, caption, NAN);
    *foot = set_foot(&ruler, caption, NAN);
    end_recording(&ruler);
    return (LabBox){MARGIN, MARGIN + head, FIGURE_WIDTH, round(shape * FIGURE_WIDTH)};
}

LabPlate *lab_plate_new(LabFigure *figure)
{
    LabCaption *caption = figure->caption(figure);
    if (!caption)
        return NULL;

    double foot = 0;
    const LabBox box = place_figure(caption, &foot);
    LabPlate *plate = g_new(LabPlate, 1);
    LabCanvas paper;

    begin_recording(&paper, box.width + 2 * MARGIN, box.y + box.height + foot + MARGIN);
    lab_canvas_colour(&paper, paper.look.palette->paper, 1);
    cairo_paint(paper.cr);
    set_head(&paper, caption, MARGIN);
    draw_figure(figure, &paper, box);
    set_foot(&paper, caption, box.y + box.height);
    *plate = (LabPlate){caption, paper.width, paper.height,
                        cairo_surface_reference(cairo_get_target(paper.cr))};
    end_recording(&paper);
    return plate;
}

void lab_plate_free(LabPlate *plate)
{
    cairo_surface_finish(plate->strokes); /* cairo 1.16's SVG writer never lets go of it */
    cairo_surface_destroy(plate->strokes);
    lab_caption_free(plate->caption);
    g_free(plate);
}

void lab_plate_paint(const LabPlate *plate, cairo_t *cr, LabBox box)
{
    const double scale = fmin(box.width / plate->width, box.height / plate->height);
    cairo_save(cr);
    cairo_translate(cr, box.x + (box.width - scale * plate->width) / 2, box.y);
    cairo_scale(cr, scale, scale);
    cairo_set_source_surface(cr, plate->strokes, 0, 0);
    cairo_paint(cr);
    cairo_restore(cr);
}

guint lab_handout_pages(const GPtrArray *plates)
{
    return (plates->len + PLATES_ON_PAGE - 1) / PLATES_ON_PAGE;
}

void lab_handout_draw(const GPtrArray *plates, guint page, cairo_t *cr, LabBox box)
{
    const guint first = page * PLATES_ON_PAGE, count = MIN(PLATES_ON_PAGE, plates->len - first);
    const gboolean upright = box.height > box.width;
    double *length = upright ? &box.height : &box.width, *start = upright ? &box.y : &box.x;

    *length = (*length - (count - 1) * HANDOUT_GAP) / count;
    for (guint i = first; i < first + count; i++) {
        lab_plate_paint(plates->pdata[i], cr, box);
        *start += *length + HANDOUT_GAP;
    }
}
