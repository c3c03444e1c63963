/* A row for each length of run, with how many such runs a round holds on average. */
#include "experiments/streaks/why.h"

#include "core/i18n.h"
#include "draw/coin.h"
#include "draw/ladder.h"
#include "experiments/streaks/streaks.h"

#include <math.h>

enum {
    MOST_ROWS = 6
};

/* One begins at the first flip with the chance 2^(1 - length), and at each of the later places with
 * half of that, since the flip before it must differ. */
static double runs_of_at_least(guint length, guint flips)
{
    return ldexp(flips - length + 2, -(int)length);
}

/* The longest of which there is at least one on average. */
static guint usual_length(guint flips)
{
    guint length = 1;
    while (length < flips && runs_of_at_least(length + 1, flips) >= 1)
        length++;
    return length;
}

void lab_streaks_draw_why(const LabReport *report, LabRecords *latest G_GNUC_UNUSED,
                          LabCanvas *canvas)
{
    const guint flips = ((const LabStreaks *)report->model)->flips, usual = usual_length(flips);
    const guint last = MIN(flips, MAX(usual + 2, MOST_ROWS)), rows = MIN(last, MOST_ROWS),
                first = last + 1 - rows;
    const LabLadder ladder = lab_ladder_begin(canvas, rows, runs_of_at_least(first, flips),
                                              _("Length of run"), _("Runs to expect"));
    for (guint length = first; length <= last; length++) {
        const LabBox box =
            lab_ladder_draw_row(&ladder, canvas, length - first, lab_text("≥ %u", length).text,
                                runs_of_at_least(length, flips), length == usual);
        const double pitch = fmin(box.height, (box.width + canvas->look.em) / last);
        for (guint coin = 0; coin < length; coin++) {
            cairo_save(canvas->cr);
            cairo_translate(canvas->cr, box.x + (coin + 0.5) * pitch, box.y + box.height / 2);
            lab_coin_draw(canvas, 0.47 * pitch, TRUE);
            cairo_restore(canvas->cr);
        }
    }
}

char *lab_streaks_explain(const LabReport *report)
{
    const guint flips = ((const LabStreaks *)report->model)->flips;
    if (flips == 1)
        return g_strdup(_("A single flip is always a run of one."));
    return g_strdup_printf(
        _("A run can begin at any flip, and each further flip keeps it going half the time. So the "
          "runs halve at each length, and even at %u there is still one to expect."),
        usual_length(flips));
}
