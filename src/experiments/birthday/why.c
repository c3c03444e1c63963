/* A line for each pair of people, beside the chance of a match as the room fills. */
#include "experiments/birthday/why.h"

#include "core/i18n.h"
#include "draw/axis.h"
#include "draw/plot.h"
#include "experiments/birthday/birthday.h"

#include <math.h>

enum {
    MOST_LINKED = 32 /* with more people the lines run together */
};

static void draw_pairs(LabCanvas *canvas, LabBox box, const LabBirthday *birthday)
{
    const LabPalette *palette = canvas->look.palette;
    const guint people = birthday->people, pairs = lab_birthday_pairs(birthday);
    const double em = canvas->look.em,
                 radius = fmax(1, fmin(box.width, box.height - 1.6 * em) / 2 - 0.4 * em);
    const double middle = box.x + box.width / 2, centre = box.y + (box.height - 1.6 * em) / 2;
    double x[MOST_LINKED], y[MOST_LINKED];
    for (guint person = 0; person < people; person++) {
        x[person] = middle + radius * sin(2 * G_PI * person / people);
        y[person] = centre - radius * cos(2 * G_PI * person / people);
        for (guint other = 0; other < person; other++) {
            lab_canvas_line(canvas, x[other], y[other], x[person], y[person]);
            lab_canvas_stroke(canvas, palette->data, fmin(1, 0.15 + 6.0 / people),
                              people > 8 ? 0.8 : 1.5);
        }
    }
    for (guint person = 0; person < people; person++)
        lab_canvas_circle(canvas, x[person], y[person], fmin(0.35 * em, 2 * radius / people));
    lab_canvas_fill(canvas, palette->ink, 1);
    lab_canvas_text(canvas, &(LabTextStyle){0.9 * em, TRUE, palette->ink, 0.5, 0}, middle,
                    centre + radius + 0.55 * em,
                    lab_text(ngettext("%u pair", "%u pairs", pairs), pairs).text);
}

static void draw_axes(LabCanvas *canvas, const LabPlot *plot, guint most)
{
    const LabBox box = plot->box;
    const LabTextStyle style = lab_plot_style(canvas, 1, 0.5);
    const guint step = (guint)lab_round_step(fmax(1, most * 3 * canvas->look.em / box.width));
    for (int percent = 0; percent <= 100; percent += 50) {
        const double y = round(lab_plot_y(plot, percent / 100.0)) + 0.5;
        lab_canvas_line(canvas, box.x, y, box.x + box.width, y);
        lab_canvas_stroke(canvas, canvas->look.palette->grid, 1, 1);
        lab_canvas_text(canvas, &style, box.x - 0.4 * canvas->look.em, y,
                        lab_format_percent(lab_format_whole(percent).text).text);
    }
    for (guint people = 0; people <= most; people += step)
        lab_plot_draw_tick(plot, canvas, box.x + box.width * people / most,
                           lab_format_whole(people).text);
    lab_plot_draw_x_title(plot, canvas, _("People"));
}

static void draw_curve(LabCanvas *canvas, LabBox box, const LabBirthday *birthday)
{
    const LabPalette *palette = canvas->look.palette;
    const LabPlot plot = {.high = 1, .box = box};
    const double em = canvas->look.em;
    /* By 3.2 times the root of the days, a match is all but certain. */
    const guint most = (guint)ceil(fmax(3.2 * sqrt(birthday->days), 1.1 * birthday->people));
    double all_differ = 1, marked = 0;
    draw_axes(canvas, &plot, most);

    for (guint people = 1; people <= most; people++) {
        all_differ *= fmax(0, 1 - (people - 1.0) / birthday->days);
        marked = people == birthday->people ? 1 - all_differ : marked;
        if (people % (1 + most / 400) == 0)
            cairo_line_to(canvas->cr, box.x + box.width * people / most,
                          lab_plot_y(&plot, 1 - all_differ));
    }
    lab_canvas_stroke(canvas, palette->accent, 1, 0.16 * em);

    const double x = box.x + box.width * birthday->people / most, y = lab_plot_y(&plot, marked);
    const gboolean far = 3 * birthday->people > 2 * most;
    lab_canvas_line(canvas, x, y, x, box.y + box.height);
    lab_canvas_stroke(canvas, palette->ink, 0.5, 1);
    lab_canvas_circle(canvas, x, y, 0.32 * em);
    lab_canvas_fill(canvas, palette->ink, 1);
    lab_canvas_text(canvas,
                    &(LabTextStyle){0.9 * em, TRUE, palette->ink, far || marked < 0.2 ? 1 : 0,
                                    marked < 0.2 ? 1.2 : -0.1},
                    x + (far            ? -0.4
                         : marked < 0.2 ? 0.5
                                        : 0.4) *
                            em,
                    y, lab_format_whole(birthday->people).text);
}

void lab_birthday_draw_why(const LabReport *report, LabRecords *latest G_GNUC_UNUSED,
                           LabCanvas *canvas)
{
    const LabBirthday *birthday = (const LabBirthday *)report->model;
    const double em = canvas->look.em, height = fmin(canvas->height, 0.75 * canvas->width);
    const double top = (canvas->height - height) / 2;
    const double left = birthday->people > 1 && birthday->people <= MOST_LINKED
                            ? fmin(0.42 * canvas->width, height)
                            : 0;
    if (left > 0)
        draw_pairs(canvas, (LabBox){0.5 * em, top + 0.5 * em, left - 0.5 * em, height - 0.7 * em},
                   birthday);

    LabCanvas above = *canvas;
    above.height = top + height;
    draw_curve(&above,
               (LabBox){left + 3.4 * em, top + 1.1 * em, fmax(1, canvas->width - left - 4.8 * em),
                        fmax(1, height - (1.1 + LAB_PLOT_FOOT) * em)},
               birthday);
}

/* "365/365 × 364/365 × … × 343/365" */
static char *spell_product(const LabBirthday *birthday)
{
    GString *text = g_string_new(NULL);
    for (guint person = 0; person < birthday->people; person++) {
        if (person < 2 || person + 1 == birthday->people)
            g_string_append_printf(text, "%s%u/%u", person > 0 ? " × " : "",
                                   birthday->days - person, birthday->days);
        else if (person == 2)
            g_string_append(text, " × …");
    }
    return g_string_free(text, FALSE);
}

char *lab_birthday_explain(const LabReport *report)
{
    const LabBirthday *birthday = (const LabBirthday *)report->model;
    const guint pairs = lab_birthday_pairs(birthday);
    if (pairs == 0)
        return g_strdup(_("One person alone has nobody to share a birthday with."));
    if (birthday->people > birthday->days)
        return g_strdup(_("There are more people than days, so two of them must share one."));

    g_autofree char *product = spell_product(birthday);
    return g_strdup_printf(ngettext("Only %s pair could match. The birthdays differ only if the "
                                    "second misses the first:\u2028%s = %s",
                                    "Any of %s pairs could match. All birthdays differ only if "
                                    "each person misses every day taken so far:\u2028%s = %s",
                                    pairs),
                           lab_format_whole(pairs).text, product,
                           report->law ? lab_chance_percent(&report->law->chances[0]).text : "…");
}
