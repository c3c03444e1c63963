/* People come in one by one and mark their birthdays on a strip of the year. Those who share one
 * get party hats. */
#include "experiments/birthday/birthday.h"

#include "core/i18n.h"
#include "draw/grid.h"
#include "draw/layer.h"
#include "draw/wall.h"
#include "experiments/birthday/calendar.h"
#include "experiments/birthday/why.h"

#include <math.h>
#include <string.h>

enum {
    MOST_INDIVIDUALS = 60, /* in a larger crowd people are stamped from a few looks */
    MOST_THREADS = 8,      /* from those who share a day down to that day */
    MOST_MARKED_DAYS = 31,
    LOOKS = 12,
    CROWD_LOOKS = 3,
};

typedef struct {
    const LabBirthday *birthday;
    const LabRoom *room; /* NULL at rest */
    LabGrid grid;
    LabBox year;
    double date_size; /* 0 where dates have no room */
    guint present;
    double arrival; /* of the last of them, from 0 to 1 */
    gboolean shares[LAB_BIRTHDAY_MOST_PEOPLE];
    guint sharing, first_match;
} Party;

static void draw_hat(LabCanvas *canvas, double x, double y, double size)
{
    lab_canvas_line(canvas, x - 0.16 * size, y + 0.3 * size, x + 0.03 * size, y + 0.04 * size);
    cairo_line_to(canvas->cr, x + 0.16 * size, y + 0.31 * size);
    lab_canvas_fill(canvas, canvas->look.palette->accent, 1);
    lab_canvas_circle(canvas, x + 0.03 * size, y + 0.05 * size, 0.045 * size);
    lab_canvas_fill(canvas, canvas->look.palette->ink, 1);
}

/* In a square of this size, with its top middle at x, y. */
static void draw_person(LabCanvas *canvas, double x, double y, double size, guint look,
                        gboolean shares)
{
    static const LabColour skins[] = {0xF3C9A5, 0x9C6644, 0xDDA576, 0x7A4E33};
    static const LabColour hairs[] = {0x6B4423, 0x4A403C, 0xC98A2B};
    const LabPalette *palette = canvas->look.palette;
    const LabColour shirts[] = {palette->data, palette->series[2], palette->series[3],
                                palette->series[0]};
    const double head = y + 0.45 * size;
    cairo_new_sub_path(canvas->cr);
    cairo_arc(canvas->cr, x, y + 0.98 * size, 0.34 * size, G_PI, 0);
    lab_canvas_fill(canvas, shares ? palette->accent : shirts[look / 3 % G_N_ELEMENTS(shirts)], 1);
    lab_canvas_circle(canvas, x, head - 0.03 * size, 0.22 * size);
    lab_canvas_fill(canvas, hairs[look % G_N_ELEMENTS(hairs)], 1);
    lab_canvas_circle(canvas, x, head + 0.03 * size, 0.19 * size);
    lab_canvas_fill(canvas, skins[look % G_N_ELEMENTS(skins)], 1);
    if (size > 24) {
        lab_canvas_circle(canvas, x - 0.07 * size, head, 0.022 * size);
        lab_canvas_circle(canvas, x + 0.07 * size, head, 0.022 * size);
        cairo_new_sub_path(canvas->cr);
        cairo_arc(canvas->cr, x, head + 0.07 * size, (shares ? 0.085 : 0.05) * size, 0, G_PI);
        lab_canvas_fill(canvas, 0x2B1B14, 1);
    }
    if (shares)
        draw_hat(canvas, x, y, size);
}

static void draw_individual(const LabSet *set, const Party *party, guint person)
{
    LabCanvas *canvas = set->canvas;
    const LabPalette *palette = canvas->look.palette;
    const LabBox cell = lab_grid_cell(&party->grid, person);
    const gboolean shares = party->shares[person];
    const double x = cell.x + cell.width / 2, room = cell.height - 1.45 * party->date_size;
    const double grown = person + 1 == party->present ? lab_ease_out(party->arrival) : 1;
    const double size = grown * fmin(room, 1.15 * cell.width);
    const guint64 trial = party->room ? party->room->record.trial : 0;

    if (shares) {
        lab_canvas_rounded(canvas, (LabBox){cell.x + 1, cell.y, cell.width - 2, cell.height - 1},
                           0.16 * cell.width);
        lab_canvas_fill(canvas, lab_colour_mix(palette->paper, palette->gold, 0.4), 1);
    }
    draw_person(canvas, x, cell.y + room - size, size,
                (guint)(LOOKS * lab_scatter(set, trial, person)), shares);
    if (party->date_size > 0)
        lab_canvas_text(
            canvas,
            &(LabTextStyle){party->date_size, shares, shares ? palette->ink : palette->muted, 0.5,
                            0},
            x, cell.y + room,
            party->room ? lab_birthday_date(party->birthday, party->room->days[person]).text : "?");
}

static void draw_crowd(LabCanvas *canvas, const Party *party)
{
    const LabBox cell = party->grid.first;
    for (guint kind = 0; kind < 2 * CROWD_LOOKS; kind++) {
        const gboolean shares = kind >= CROWD_LOOKS;
        g_auto(LabLayer) stamp = lab_stamp_new(canvas, cell.width, cell.height);
        lab_canvas_rounded(&stamp.canvas, (LabBox){0, 0, cell.width, cell.height},
                           0.2 * cell.width);
        lab_canvas_fill(&stamp.canvas, canvas->look.palette->gold, shares ? 0.55 : 0);
        draw_person(&stamp.canvas, cell.width / 2, 0, cell.height, kind % CROWD_LOOKS, shares);
        for (guint person = 0; person < party->present; person++) {
            const LabBox place = lab_grid_cell(&party->grid, person);
            if (party->shares[person] == shares &&
                (person + person / 7) % CROWD_LOOKS == kind % CROWD_LOOKS)
                lab_stamp_print(&stamp, canvas, place.x, place.y);
        }
    }
}

static double x_of_birthday(const Party *party, guint person)
{
    return party->year.x +
           party->year.width * (party->room->days[person] + 0.5) / party->birthday->days;
}

static void draw_thread(LabCanvas *canvas, const Party *party, guint person)
{
    const LabBox cell = lab_grid_cell(&party->grid, person);
    const double from = cell.x + cell.width / 2, to = x_of_birthday(party, person);
    const double top = cell.y + cell.height, middle = (top + party->year.y) / 2;
    const gboolean shares = party->shares[person];
    cairo_move_to(canvas->cr, from, top - 1);
    cairo_curve_to(canvas->cr, from, middle, to, middle, to, party->year.y);
    lab_canvas_stroke(canvas, shares ? canvas->look.palette->gold : canvas->look.palette->data,
                      shares ? 0.7 : 0.5, 0.13 * canvas->look.em);
}

static void draw_months(LabCanvas *canvas, const Party *party)
{
    const LabBox year = party->year;
    const guint days = party->birthday->days;
    for (guint month = 1, first = 0; month <= 12; month++) {
        const guint length = lab_birthday_month_length(party->birthday, month);
        const LabBox box = {year.x + year.width * first / days, year.y, year.width * length / days,
                            year.height};
        cairo_rectangle(canvas->cr, box.x, box.y, box.width, box.height);
        lab_canvas_fill(canvas, canvas->look.palette->grid, month % 2 ? 0.45 : 0.9);
        lab_canvas_text(canvas,
                        &(LabTextStyle){fmin(0.75 * canvas->look.em, 0.4 * year.width / 12), FALSE,
                                        canvas->look.palette->muted, 0.5, 0},
                        box.x + box.width / 2, box.y + box.height + 1, lab_birthday_month(month));
        first += length;
    }
}

static void draw_days(LabCanvas *canvas, const Party *party)
{
    const LabBox year = party->year;
    const guint days = party->birthday->days, parts = days <= MOST_MARKED_DAYS ? days : 1;
    LabTextStyle style = {0.75 * canvas->look.em, FALSE, canvas->look.palette->muted, 0, 0};
    for (guint part = 0; part < parts; part++) {
        cairo_rectangle(canvas->cr, year.x + year.width * part / parts, year.y, year.width / parts,
                        year.height);
        lab_canvas_fill(canvas, canvas->look.palette->grid, part % 2 ? 0.9 : 0.45);
    }
    lab_canvas_text(canvas, &style, year.x, year.y + year.height + 1,
                    lab_birthday_name_day(party->birthday, 0).text);
    style.align_x = 1;
    if (days > 1)
        lab_canvas_text(canvas, &style, year.x + year.width, year.y + year.height + 1,
                        lab_birthday_name_day(party->birthday, days - 1).text);
}

/* A shared day stands taller, as well as in another colour. */
static void draw_birthdays(LabCanvas *canvas, const Party *party)
{
    const LabBox year = party->year;
    const double thin = party->birthday->people > MOST_INDIVIDUALS ? 1 : round(canvas->look.em / 7);
    for (int shares = 0; shares < 2; shares++) {
        const double width = shares && party->sharing <= MOST_INDIVIDUALS ? 2 * thin : thin;
        const double rise = round((shares ? 0.3 : -0.2) * year.height);
        for (guint person = 0; person < party->present; person++)
            if (party->shares[person] == shares)
                cairo_rectangle(canvas->cr, round(x_of_birthday(party, person) - width / 2),
                                year.y - rise, width, year.height + rise);
        lab_canvas_fill(canvas, shares ? canvas->look.palette->accent : canvas->look.palette->data,
                        1);
    }
}

static void find_matches(Party *party)
{
    guint16 elders[LAB_BIRTHDAY_MOST_PEOPLE];
    lab_room_find_elders(party->room, party->present, elders);
    for (guint person = 0; person < party->present; person++) {
        if (elders[person] == person)
            continue;
        party->first_match = party->sharing == 0 ? person : party->first_match;
        party->sharing += party->shares[elders[person]] ? 1 : 2;
        party->shares[person] = party->shares[elders[person]] = TRUE;
    }
}

static LabText tell_news(const Party *party, double flight)
{
    if (!party->room)
        return lab_text("%s", _("Will two share a birthday?"));
    if (party->sharing == 0)
        return lab_text("%s", flight < 1 ? _("No match so far") : _("No match"));
    if (party->sharing == 2)
        return lab_text(
            _("A match on %s!"),
            lab_birthday_name_day(party->birthday, party->room->days[party->first_match]).text);
    return lab_text(ngettext("%s has a match!", "%s have a match!", party->sharing),
                    lab_format_whole(party->sharing).text);
}

static void lay_out(Party *party, LabBox box, double em)
{
    const LabBirthday *birthday = party->birthday;
    const gsize longest = strlen(lab_birthday_date(birthday, birthday->days - 1).text);
    party->year = (LabBox){box.x, round(box.y + box.height - 2.1 * em), box.width, round(em)};
    box.height = fmax(1, box.height - 2.9 * em);
    party->grid = lab_grid_fit(box, birthday->people, 0.8, 9 * em);
    const double size = fmin(1.3 * em, party->grid.first.width * fmin(0.32, 1.5 / (double)longest));
    party->date_size = size >= 0.58 * em && birthday->people <= MOST_INDIVIDUALS ? size : 0;
}

static void draw_latest(const LabSet *set, const LabRecord *record, double flight)
{
    LabCanvas *canvas = set->canvas;
    Party party = {.birthday = (const LabBirthday *)set->model, .room = (const LabRoom *)record};
    const guint people = party.birthday->people;
    party.present = (guint)ceil(flight * people);
    party.arrival = flight * people + 1 - party.present;
    if (record)
        find_matches(&party);
    lay_out(&party, lab_wall_draw_news(set, record, tell_news(&party, flight).text),
            canvas->look.em);

    (lab_birthday_has_calendar(party.birthday) ? draw_months : draw_days)(canvas, &party);
    for (guint person = 0; record && person < party.present; person++)
        if (party.shares[person]
                ? party.sharing <= MOST_THREADS
                : flight < 1 && person + 1 == party.present && people <= MOST_INDIVIDUALS)
            draw_thread(canvas, &party, person);
    if (record)
        draw_birthdays(canvas, &party);
    if (people > MOST_INDIVIDUALS)
        draw_crowd(canvas, &party);
    else
        for (guint person = 0; person < party.present; person++)
            draw_individual(set, &party, person);
}

static void draw_at_rest(const LabSet *set)
{
    draw_latest(set, NULL, 1);
}

static double step_seconds(const LabModel *model)
{
    return fmin(0.6 + 0.15 * ((const LabBirthday *)model)->people, 5);
}

const LabScene lab_birthday_scene = {
    .experiment = &lab_birthday_experiment,
    .icon = "lab-birthday-symbolic",
    .is_puzzle = TRUE,
    .kept = LAB_WALL_MARKS,
    .animated_run = 10000,
    .usual_rate = 1,
    .top_rate = 1000,
    .crowd = lab_wall_crowd,
    .step_seconds = step_seconds,
    .arrange = lab_wall_arrange_marks,
    .draw_at_rest = draw_at_rest,
    .draw_trial = lab_wall_draw_mark,
    .draw_latest = draw_latest,
    .draw_why = lab_birthday_draw_why,
    .explain = lab_birthday_explain,
    .why_ignores_trials = TRUE,
};
