#include "draw/ladder.h"

#include "core/format.h"

#include <math.h>

/* In ems. */
#define HEADING 1.9
#define LABEL 5.0
#define VALUE 3.2

static double bars_left(const LabLadder *ladder, const LabCanvas *canvas)
{
    return ladder->first.x + ladder->first.width + LABEL * canvas->look.em;
}

LabLadder lab_ladder_begin(LabCanvas *canvas, guint rows, double longest, const char *left,
                           const char *right)
{
    const double em = canvas->look.em;
    const double pitch = CLAMP((canvas->height - (HEADING + 0.3) * em) / rows, 1, 3 * em);
    const double top = (canvas->height - rows * pitch + HEADING * em) / 2 - 0.15 * em;
    const LabLadder ladder = {{em, top, 0.36 * canvas->width, pitch}, longest};
    const LabTextStyle style = {0.85 * em, FALSE, canvas->look.palette->muted, 0, 1.1};
    const double bars = bars_left(&ladder, canvas);
    lab_canvas_text_within(canvas, &style, em, top, bars - 1.5 * em, left);
    lab_canvas_text_within(canvas, &style, bars, top, canvas->width - bars - 0.5 * em, right);
    return ladder;
}

LabBox lab_ladder_draw_row(const LabLadder *ladder, LabCanvas *canvas, guint row, const char *label,
                           double value, gboolean stressed)
{
    const LabPalette *palette = canvas->look.palette;
    const double em = canvas->look.em, pitch = ladder->first.height,
                 left = bars_left(ladder, canvas);
    const double y = ladder->first.y + (row + 0.5) * pitch;
    const double length = fmax(1, (canvas->width - left - VALUE * em) * value / ladder->longest);
    LabTextStyle style = {fmin(0.85 * em, 0.85 * pitch), stressed, palette->ink, 1, 0.5};
    lab_canvas_text(canvas, &style, left - 0.5 * em, y, label);
    lab_canvas_rounded(canvas, (LabBox){left, y - 0.33 * pitch, length, 0.66 * pitch}, 0.15 * em);
    lab_canvas_fill(canvas, stressed ? palette->accent : palette->data, 1);
    style.align_x = 0;
    lab_canvas_text(canvas, &style, left + length + 0.3 * em, y,
                    lab_format_short(value, value < 10 ? 2 : 1).text);
    return (LabBox){ladder->first.x, y - 0.42 * pitch, ladder->first.width, 0.84 * pitch};
}
