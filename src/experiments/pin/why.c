/* A row of ten for each forgotten digit. One cell is right, and opens out into the next row. */
#include "experiments/pin/why.h"

#include "core/i18n.h"
#include "experiments/pin/pin.h"

#include <math.h>

/* Any digits would do; these make the funnels swing from side to side. */
static const int example[LAB_PIN_MOST_FORGOTTEN] = {2, 7, 4, 8, 1, 6, 3, 9, 0, 5, 2, 7};

static void draw_row(LabCanvas *canvas, LabBox row, int right)
{
    const LabPalette *palette = canvas->look.palette;
    const double cell = row.width / 10;
    for (int digit = 0; digit < 10; digit++) {
        const LabTextStyle style = {fmin(0.62 * cell, 0.8 * row.height), digit == right,
                                    digit == right ? LAB_WHITE : palette->muted, 0.5, 0.5};
        lab_canvas_rounded(canvas, (LabBox){row.x + digit * cell + 1, row.y, cell - 2, row.height},
                           0.18 * cell);
        lab_canvas_fill(canvas,
                        digit == right ? palette->series[2]
                                       : lab_colour_mix(palette->card, palette->grid, 0.6),
                        1);
        lab_canvas_text(canvas, &style, row.x + (digit + 0.5) * cell, row.y + row.height / 2,
                        lab_text("%d", digit).text);
    }
}

static void draw_funnel(LabCanvas *canvas, LabBox row, int right, double next_y)
{
    const double cell = row.width / 10, bottom = row.y + row.height;
    lab_canvas_line(canvas, row.x + right * cell + 2, bottom, row.x + (right + 1) * cell - 2,
                    bottom);
    cairo_line_to(canvas->cr, row.x + row.width - 2, next_y);
    cairo_line_to(canvas->cr, row.x + 2, next_y);
    lab_canvas_fill(canvas, canvas->look.palette->series[2], 0.25);
}

void lab_pin_draw_why(const LabReport *report, LabRecords *latest G_GNUC_UNUSED, LabCanvas *canvas)
{
    const LabPin *pin = (const LabPin *)report->model;
    const double em = canvas->look.em;
    if (pin->forgotten == 0)
        return;

    const double pitch = fmin((canvas->height - em) / (pin->forgotten - 0.4), 7 * em);
    const LabTextStyle style = {fmin(1.05 * em, 0.85 * pitch), TRUE, canvas->look.palette->ink, 0,
                                0.5};
    const double labels =
        lab_canvas_measure(canvas, &style, lab_text("1/%" G_GUINT64_FORMAT, pin->possible).text)
            .width;
    LabBox row = {.x = em, .width = fmax(1, canvas->width - labels - 2.7 * em)};
    row.height = fmin(0.6 * pitch, 0.125 * row.width);
    row.y = (canvas->height - (pin->forgotten - 1) * pitch - row.height) / 2;

    guint64 possible = 1;
    for (guint i = 0; i < pin->forgotten; i++) {
        possible *= 10;
        if (i + 1 < pin->forgotten)
            draw_funnel(canvas, row, example[i], row.y + pitch);
        draw_row(canvas, row, example[i]);
        lab_canvas_text(canvas, &style, row.x + row.width + 0.7 * em, row.y + row.height / 2,
                        lab_text("1/%" G_GUINT64_FORMAT, possible).text);
        row.y += pitch;
    }
}

char *lab_pin_explain(const LabReport *report)
{
    const LabPin *pin = (const LabPin *)report->model;
    if (pin->forgotten == 0)
        return g_strdup(_("No digit is forgotten, so the first guess is right."));
    const char *one_guess = pin->forgotten == 1
                                ? _("The forgotten digit is one of 10, all equally likely.")
                                : _("1 guess in 10 has the first forgotten digit right, 1 in 10 of "
                                    "those also the next, and so on.");
    return g_strjoin(" ", one_guess,
                     pin->guesses > 1
                         ? _("Different guesses cannot both be right, so their chances add up.")
                         : NULL,
                     NULL);
}
