#include "experiments/pin/display.h"

#include "core/format.h"
#include "draw/wall.h"

#include <math.h>
#include <string.h>

static LabColour colour_of(const LabPalette *palette, LabPinVerdict verdict)
{
    return verdict == LAB_PIN_RIGHT   ? palette->series[2]
           : verdict == LAB_PIN_WRONG ? palette->accent
                                      : palette->data;
}

static void draw_digits(LabCanvas *canvas, LabBox row, const LabPinDisplay *display)
{
    const LabPalette *palette = canvas->look.palette;
    const LabColour faint = lab_colour_mix(palette->grid, palette->muted, 0.45);
    const int length = (int)strlen(display->pattern);
    const double pitch = fmin(row.width / length, 0.9 * row.height),
                 height = fmin(row.height, 1.5 * pitch);
    for (int i = 0; i < length; i++) {
        const LabBox box = {row.x + row.width / 2 + (i - length / 2.0 + 0.07) * pitch,
                            row.y + (row.height - height) / 2, 0.86 * pitch, height};
        const gboolean forgotten = display->pattern[i] == '?';
        const LabTextStyle style = {fmin(0.62 * height, 0.8 * pitch), TRUE,
                                    display->typed[i] == '?' ? faint : palette->ink, 0.5, 0.5};
        lab_canvas_rounded(canvas, box, 0.14 * pitch);
        lab_canvas_colour(canvas, forgotten ? palette->paper : palette->grid, 1);
        cairo_fill_preserve(canvas->cr);
        lab_canvas_stroke(canvas, forgotten ? colour_of(palette, display->verdict) : palette->grid,
                          1, fmax(1, 0.04 * pitch));
        lab_canvas_text(canvas, &style, box.x + box.width / 2, box.y + box.height / 2,
                        lab_text("%c", display->typed[i]).text);
    }
}

/* Shrinks the text where it is too wide, and returns its width. */
static double draw_line(LabCanvas *canvas, LabTextStyle style, LabBox line, const char *text)
{
    const double width = lab_canvas_measure(canvas, &style, text).width;
    if (width > line.width)
        style.size = floor(style.size * line.width / width);
    lab_canvas_text(canvas, &style, line.x + line.width / 2, line.y + line.height / 2, text);
    return fmin(width, line.width);
}

void lab_pin_display_draw(LabCanvas *canvas, LabBox box, const LabPinDisplay *display)
{
    const LabPalette *palette = canvas->look.palette;
    const double em = canvas->look.em, line = 0.25 * box.height, size = fmin(0.56 * line, 1.3 * em);
    const double mark = display->verdict == LAB_PIN_OPEN ? 0 : 1.3 * size;
    const LabBox caption = {box.x + em / 2, box.y, box.width - em, line};
    const LabBox footnote = {caption.x + mark, box.y + box.height - line, caption.width - mark,
                             line};

    lab_canvas_rounded(canvas, box, 0.6 * em);
    lab_canvas_fill(canvas,
                    display->verdict == LAB_PIN_RIGHT
                        ? lab_colour_mix(palette->card, palette->series[2], 0.25)
                        : palette->card,
                    1);
    draw_line(canvas, (LabTextStyle){0.9 * size, FALSE, palette->muted, 0.5, 0.5}, caption,
              display->caption);
    draw_digits(canvas, (LabBox){caption.x, box.y + line, caption.width, box.height - 2 * line},
                display);
    const double width = draw_line(canvas, (LabTextStyle){size, TRUE, palette->ink, 0.5, 0.5},
                                   footnote, display->footnote);
    if (display->verdict != LAB_PIN_OPEN)
        lab_draw_mark(canvas, footnote.x + (footnote.width - width) / 2 - 0.8 * size,
                      footnote.y + line / 2, 0.8 * size, display->verdict == LAB_PIN_RIGHT,
                      colour_of(palette, display->verdict));
}
