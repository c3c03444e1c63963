/* A row for each kind in turn: the share of stickers that would be new, and the wait for one. */
#include "experiments/collector/why.h"

#include "core/i18n.h"
#include "draw/grid.h"
#include "draw/ladder.h"
#include "experiments/collector/collector.h"
#include "experiments/collector/sticker.h"

#include <math.h>

enum {
    MOST_ROWS = 6,
    MOST_STICKERS = 10,
};

static void draw_missing(LabCanvas *canvas, LabBox box, guint kinds, guint found)
{
    const LabPalette *palette = canvas->look.palette;
    if (kinds > MOST_STICKERS) {
        const double width = fmax(1, box.width * (kinds - found) / kinds);
        cairo_rectangle(canvas->cr, box.x, box.y, box.width, box.height);
        lab_canvas_fill(canvas, palette->grid, 1);
        cairo_rectangle(canvas->cr, box.x + box.width - width, box.y, width, box.height);
        lab_canvas_fill(canvas, palette->series[2], 1);
        return;
    }
    const double pitch = fmin(box.width / kinds, 1.1 * box.height);
    for (guint kind = 0; kind < kinds; kind++) {
        const LabBox slot = {box.x + kind * pitch, box.y, 0.88 * pitch, box.height};
        lab_canvas_rounded(canvas, slot, 0.14 * slot.width);
        lab_canvas_fill(canvas, palette->grid, kind < found);
        if (kind >= found)
            lab_sticker_draw(canvas, slot, kind, FALSE);
    }
}

void lab_collector_draw_why(const LabReport *report, LabRecords *latest G_GNUC_UNUSED,
                            LabCanvas *canvas)
{
    const guint kinds = ((const LabCollector *)report->model)->kinds, rows = MIN(kinds, MOST_ROWS);
    const LabLadder ladder =
        lab_ladder_begin(canvas, rows, kinds, _("Chance of a new kind"), _("Average wait"));
    for (guint row = 0; row < rows; row++) {
        const int found = lab_elided_index(kinds, MOST_ROWS, row);
        const guint missing = kinds - (guint)found;
        if (found < 0)
            lab_draw_dots(canvas,
                          (LabBox){0, ladder.first.y + row * ladder.first.height, canvas->width,
                                   ladder.first.height},
                          FALSE);
        else
            draw_missing(canvas,
                         lab_ladder_draw_row(&ladder, canvas, row,
                                             lab_text("%u/%u", missing, kinds).text,
                                             (double)kinds / missing, missing == 1),
                         kinds, (guint)found);
    }
}

char *lab_collector_explain(const LabReport *report)
{
    const guint kinds = ((const LabCollector *)report->model)->kinds;
    if (kinds == 1)
        return g_strdup(_("There is only one kind, so the first sticker fills the album."));
    const LabText sum =
        kinds == 2   ? lab_text("2/2 + 2/1")
        : kinds == 3 ? lab_text("3/3 + 3/2 + 3/1")
                     : lab_text("%u/%u + %u/%u + … + %u/1", kinds, kinds, kinds, kinds - 1, kinds);
    const LabText count = lab_format_whole(kinds);
    return g_strdup_printf(_("New kinds get ever rarer. The last comes 1 time in %s, so it takes "
                             "%s stickers on average. The waits add up:\u2028%s = %s"),
                           count.text, count.text, sum.text,
                           lab_format_short(report->model->true_mean, 2).text);
}
