#include "draw/wall.h"

#include "core/i18n.h"

#include <math.h>

#define WALL_SHARE 0.24

void lab_draw_mark(LabCanvas *canvas, double x, double y, double size, gboolean right,
                   LabColour colour)
{
    if (right) {
        lab_canvas_line(canvas, x - 0.45 * size, y + 0.05 * size, x - 0.12 * size, y + 0.38 * size);
        cairo_line_to(canvas->cr, x + 0.48 * size, y - 0.36 * size);
    } else {
        lab_canvas_line(canvas, x - 0.36 * size, y - 0.36 * size, x + 0.36 * size, y + 0.36 * size);
        lab_canvas_line(canvas, x - 0.36 * size, y + 0.36 * size, x + 0.36 * size, y - 0.36 * size);
    }
    cairo_set_line_cap(canvas->cr, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(canvas->cr, CAIRO_LINE_JOIN_ROUND);
    lab_canvas_stroke(canvas, colour, 1, 0.2 * size);
}

double lab_wall_crowd(const LabModel *model G_GNUC_UNUSED)
{
    return 0.65;
}

double lab_wall_top(const LabCanvas *canvas)
{
    return (1 - WALL_SHARE) * canvas->height;
}

static LabBox wall_box(const LabCanvas *canvas)
{
    const double em = canvas->look.em, top = lab_wall_top(canvas);
    return (LabBox){em, top, fmax(1, canvas->width - 2 * em), canvas->height - top};
}

LabArrangement lab_wall_arrange_kept(const LabCanvas *canvas, guint kept, guint64 launched,
                                     guint64 planned)
{
    const LabBox wall = wall_box(canvas);
    const guint columns = planned <= 20                                         ? 10
                          : planned <= LAB_WALL_MARKS || kept <= LAB_WALL_MARKS ? 25
                                                                                : 50;
    const guint rows = (guint)CLAMP(wall.height * columns / wall.width, 1, (double)kept / columns);
    return lab_arrangement_scrolled(columns, rows, launched);
}

LabArrangement lab_wall_arrange_marks(const LabModel *model G_GNUC_UNUSED, const LabCanvas *canvas,
                                      guint64 launched, guint64 planned)
{
    return lab_wall_arrange_kept(canvas, LAB_WALL_MARKS, launched, planned);
}

void lab_wall_draw_mark(const LabSet *set, const LabRecord *record, double flight)
{
    const LabPalette *palette = set->canvas->look.palette;
    const LabBox wall = wall_box(set->canvas);
    const guint64 slot = record->trial - set->arrangement.first,
                  row = slot / set->arrangement.columns;
    const double cell = wall.width / set->arrangement.columns;
    const double x = wall.x + ((double)(slot % set->arrangement.columns) + 0.5) * cell,
                 y = wall.y + ((double)row + 0.5) * cell;
    const gboolean roomy = set->arrangement.columns < 50;
    if (flight < 1)
        return;

    if (record->outcome) {
        lab_canvas_circle(set->canvas, x, y, (roomy ? 0.46 : 0.62) * cell);
        lab_canvas_fill(set->canvas, palette->series[2], 1);
    }
    if (roomy || record->outcome) {
        lab_draw_mark(set->canvas, x, y, (roomy ? 0.48 : 0.6) * cell, (gboolean)record->outcome,
                      record->outcome ? LAB_WHITE : palette->muted);
    } else {
        cairo_rectangle(set->canvas->cr, round(x - cell / 4), round(y - cell / 4), round(cell / 2),
                        round(cell / 2));
        lab_canvas_fill(set->canvas, palette->grid, 1);
    }
}

LabArrangement lab_wall_arrange_columns(const LabModel *model G_GNUC_UNUSED,
                                        const LabCanvas *canvas G_GNUC_UNUSED, guint64 launched,
                                        guint64 planned)
{
    const guint columns = planned <= 10 ? 10 : planned <= 20 ? 20 : LAB_WALL_COLUMNS;
    return (LabArrangement){launched - MIN(launched, columns), columns, 1};
}

void lab_wall_draw_column(const LabSet *set, const LabRecord *record, guint value, double tall)
{
    LabCanvas *canvas = set->canvas;
    const LabBox wall = wall_box(canvas);
    const LabText number = lab_format_whole(value);
    const LabTextStyle style = {0.8 * canvas->look.em, FALSE, canvas->look.palette->ink, 0.5, 1};
    const double pitch = wall.width / set->arrangement.columns, gap = ceil(0.15 * pitch);
    const double height = fmax(1, round((wall.height - 1.4 * style.size) * fmin(1, value / tall)));
    const double x = wall.x + (double)(record->trial - set->arrangement.first) * pitch,
                 y = floor(wall.y + wall.height) - height;
    cairo_rectangle(canvas->cr, round(x), y, round(x + pitch) - round(x) - gap, height);
    lab_canvas_fill(canvas, canvas->look.palette->data, 1);
    if (pitch > style.size && lab_canvas_measure(canvas, &style, number.text).width < pitch)
        lab_canvas_text(canvas, &style, x + (pitch - gap) / 2, y, number.text);
}

LabBox lab_wall_draw_news(const LabSet *set, const LabRecord *record, const char *news)
{
    LabCanvas *canvas = set->canvas;
    const LabPalette *palette = canvas->look.palette;
    const double em = canvas->look.em, margin = 0.8 * em, top = 2.4 * em;
    double taken = 0;
    if (record) {
        const LabTextStyle style = {0.9 * em, FALSE, palette->muted, 0, 0.5};
        const LabText number = lab_text("%s %s", _(set->model->experiment->trial_title),
                                        lab_format_whole((gint64)record->trial + 1).text);
        taken = lab_canvas_measure(canvas, &style, number.text).width + em;
        lab_canvas_text(canvas, &style, margin, 1.3 * em, number.text);
    }
    lab_canvas_text_within(canvas, &(LabTextStyle){em, TRUE, palette->ink, record ? 1 : 0.5, 0.5},
                           record ? canvas->width - margin : canvas->width / 2, 1.3 * em,
                           canvas->width - 2 * margin - taken, news);
    return (LabBox){margin, top, fmax(1, canvas->width - 2 * margin),
                    fmax(1, lab_wall_top(canvas) - top - 0.5 * em)};
}
