/* Stickers come out of packets into a row. A new kind flies up into the album, and a spare one is
 * counted on the copy that is already there. */
#include "experiments/collector/collector.h"

#include "core/i18n.h"
#include "draw/grid.h"
#include "draw/wall.h"
#include "experiments/collector/sticker.h"
#include "experiments/collector/why.h"

#include <math.h>

enum {
    MOST_FOLLOWED = 20, /* kinds with which each draw is shown */
    MOST_NUMBERED = 99,
    MOST_UNNUMBERED = 7,           /* in the row, where their shapes tell them apart */
    TILE_COLOURS = LAB_SERIES - 1, /* the last is grey, and would pass for a gap */
};
#define ASPECT 0.8

typedef struct {
    const LabAlbum *album; /* NULL at rest */
    guint kinds, found;
    guint drawn;    /* so far, the one in the air included */
    double arrival; /* of that one, from 0 to 1 */
    gboolean follows_draws;
    LabGrid grid;
    LabBox row;
} Page;

static gboolean has_kind(const Page *page, guint kind)
{
    return page->album && page->album->found_at[kind] + (page->arrival < 1) <= page->drawn;
}

static LabBox slot_of(const Page *page, guint kind)
{
    const LabBox cell = lab_grid_cell(&page->grid, kind);
    const double gap = 0.07 * cell.width;
    return (LabBox){cell.x + gap, cell.y + gap, cell.width - 2 * gap, cell.height - 2 * gap};
}

static void draw_copies(LabCanvas *canvas, const Page *page, guint kind)
{
    const LabBox slot = slot_of(page, kind);
    const double radius = fmin(0.27 * slot.width, canvas->look.em);
    const double x = slot.x + slot.width - 0.5 * radius, y = slot.y + 0.5 * radius;
    guint copies = 0;
    for (guint draw = 0; draw + (page->arrival < 1) < page->drawn; draw++)
        copies += page->album->opening[draw] == kind;
    if (copies < 2)
        return;
    lab_canvas_circle(canvas, x, y, radius);
    lab_canvas_fill(canvas, canvas->look.palette->ink, 1);
    lab_canvas_text(canvas,
                    &(LabTextStyle){(copies < 10 ? 1 : 0.8) * radius, TRUE,
                                    canvas->look.palette->paper, 0.5, 0.5},
                    x, y, lab_text("×%u", copies).text);
}

static void draw_stickers(LabCanvas *canvas, const Page *page)
{
    const LabPalette *palette = canvas->look.palette;
    for (guint kind = 0; kind < page->kinds; kind++) {
        const LabBox slot = slot_of(page, kind);
        if (has_kind(page, kind)) {
            lab_sticker_draw(canvas, slot, kind, TRUE);
            continue;
        }
        lab_canvas_rounded(canvas, slot, 0.14 * slot.width);
        lab_canvas_fill(canvas, palette->grid, 1);
        lab_canvas_text(canvas, &(LabTextStyle){0.5 * slot.width, FALSE, palette->muted, 0.5, 0.5},
                        slot.x + slot.width / 2, slot.y + slot.height / 2,
                        lab_text("%u", kind + 1).text);
    }
    for (guint kind = 0; page->album && page->follows_draws && kind < page->kinds; kind++)
        draw_copies(canvas, page, kind);
}

static void draw_tiles(LabCanvas *canvas, const Page *page)
{
    for (guint colour = 0; colour <= TILE_COLOURS; colour++) {
        for (guint kind = 0; kind < page->kinds; kind++)
            if (colour == (has_kind(page, kind) ? kind % TILE_COLOURS : TILE_COLOURS))
                lab_grid_add_tile(canvas, lab_grid_cell(&page->grid, kind));
        lab_canvas_fill(canvas,
                        colour < TILE_COLOURS ? lab_sticker_colour(canvas, colour)
                                              : canvas->look.palette->grid,
                        1);
    }
}

/* The latest draws from left to right, with the spare ones faint. */
static void draw_row(LabCanvas *canvas, const Page *page)
{
    const double width = ASPECT * page->row.height, pitch = 1.1 * width;
    const guint room = (guint)fmax(1, page->row.width / pitch),
                first = page->drawn - MIN(page->drawn, room);
    LabBox box = {page->row.x - pitch, page->row.y, width, page->row.height};
    for (guint draw = first; draw < page->drawn; draw++) {
        const guint kind = page->album->opening[draw];
        box.x += pitch;
        lab_sticker_draw(canvas, box, kind, page->kinds > MOST_UNNUMBERED);
        if (page->album->found_at[kind] != draw + 1) {
            cairo_rectangle(canvas->cr, box.x - 1, box.y - 1, box.width + 2, box.height + 2);
            lab_canvas_fill(canvas, canvas->look.palette->paper, 0.62);
        }
    }
    if (page->arrival >= 1)
        return;

    const guint kind = page->album->opening[page->drawn - 1];
    const LabBox slot = slot_of(page, kind);
    const double way = lab_ease_out(page->arrival);
    lab_sticker_draw(canvas,
                     (LabBox){box.x + way * (slot.x - box.x), box.y + way * (slot.y - box.y),
                              box.width + way * (slot.width - box.width),
                              box.height + way * (slot.height - box.height)},
                     kind, FALSE);
}

/* Too many draws to show each: a line of them all, with a stroke for each that was new. */
static void draw_timeline(LabCanvas *canvas, const Page *page, double mean)
{
    const LabBox line = {page->row.x, round(page->row.y + 0.2 * page->row.height), page->row.width,
                         round(0.6 * page->row.height)};
    const double pitch = line.width / fmax(1.5 * mean, page->drawn);
    cairo_rectangle(canvas->cr, line.x, line.y, pitch * page->drawn, line.height);
    lab_canvas_fill(canvas, canvas->look.palette->grid, 1);
    for (guint colour = 0; colour < TILE_COLOURS; colour++) {
        for (guint kind = colour; kind < page->kinds; kind += TILE_COLOURS)
            if (has_kind(page, kind))
                cairo_rectangle(canvas->cr,
                                round(line.x + pitch * (page->album->found_at[kind] - 1)), line.y,
                                ceil(pitch), line.height);
        lab_canvas_fill(canvas, lab_sticker_colour(canvas, colour), 1);
    }
}

static LabText tell_news(const Page *page)
{
    const LabText drawn = lab_format_whole(page->drawn),
                  missing = lab_format_whole(page->kinds - page->found);
    if (!page->album)
        return lab_text("%s", _("How many stickers will it take?"));
    if (page->found == page->kinds)
        return lab_text(ngettext("Full after %s sticker", "Full after %s stickers", page->drawn),
                        drawn.text);
    return lab_text(_("%s bought, %s missing"), drawn.text, missing.text);
}

static void draw_latest(const LabSet *set, const LabRecord *record, double flight)
{
    LabCanvas *canvas = set->canvas;
    const double em = canvas->look.em;
    Page page = {.album = (const LabAlbum *)record,
                 .kinds = ((const LabCollector *)set->model)->kinds,
                 .arrival = 1};
    const guint draws = record ? page.album->draws : 0;
    page.drawn = (guint)ceil(flight * draws);
    page.follows_draws = page.kinds <= MOST_FOLLOWED && draws <= LAB_COLLECTOR_OPENING;
    if (page.follows_draws && page.drawn > 0)
        page.arrival = fmin(1, flight * draws + 1 - page.drawn);
    for (guint kind = 0; kind < page.kinds; kind++)
        page.found += (guint)has_kind(&page, kind);

    LabBox box = lab_wall_draw_news(set, record, tell_news(&page).text);
    const double row = fmin(0.13 * box.height, 3 * em);
    page.row = (LabBox){box.x, box.y + box.height - row, box.width, row};
    box.height = fmax(1, box.height - row - 0.5 * em);
    lab_canvas_rounded(canvas, box, 0.6 * em);
    lab_canvas_fill(canvas, canvas->look.palette->card, 1);
    page.grid =
        lab_grid_fit((LabBox){box.x + em / 2, box.y + em / 2, box.width - em, box.height - em},
                     page.kinds, ASPECT, 10 * em);

    (page.kinds <= MOST_NUMBERED ? draw_stickers : draw_tiles)(canvas, &page);
    if (!record)
        return;
    if (page.found == page.kinds && page.kinds > 1) {
        lab_canvas_rounded(canvas, lab_grid_cell(&page.grid, page.album->last_kind),
                           0.18 * page.grid.first.width);
        lab_canvas_stroke(canvas, canvas->look.palette->gold, 1, 0.2 * em);
    }
    if (page.follows_draws)
        draw_row(canvas, &page);
    else
        draw_timeline(canvas, &page, set->model->true_mean);
}

static void draw_at_rest(const LabSet *set)
{
    draw_latest(set, NULL, 1);
}

static void draw_trial(const LabSet *set, const LabRecord *record, double flight)
{
    if (flight >= 1)
        lab_wall_draw_column(set, record, ((const LabAlbum *)record)->draws,
                             set->model->true_mean + 4 * set->model->true_deviation);
}

static double step_seconds(const LabModel *model)
{
    return fmin(0.5 + 0.4 * model->true_mean, 8);
}

const LabScene lab_collector_scene = {
    .experiment = &lab_collector_experiment,
    .icon = "lab-collector-symbolic",
    .is_puzzle = TRUE,
    .kept = LAB_WALL_COLUMNS,
    .animated_run = 10000,
    .usual_rate = 1,
    .top_rate = 1000,
    .crowd = lab_wall_crowd,
    .step_seconds = step_seconds,
    .arrange = lab_wall_arrange_columns,
    .draw_at_rest = draw_at_rest,
    .draw_trial = draw_trial,
    .draw_latest = draw_latest,
    .draw_why = lab_collector_draw_why,
    .explain = lab_collector_explain,
    .why_ignores_trials = TRUE,
};
