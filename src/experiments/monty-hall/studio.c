#include "experiments/monty-hall/studio.h"

#include "core/i18n.h"
#include "draw/grid.h"
#include "draw/layer.h"
#include "draw/scene.h"
#include "experiments/monty-hall/prizes.h"

#include <math.h>

enum {
    MOST_LARGE = 10,
    MOST_NUMBERED = 120,
    FOLDS = 14,
};
#define CURTAIN 0x7A1F35U
#define DOORWAY 0x353B4AU
#define SMALLEST_GOAT 9.0
#define TAG_SHARE 0.17 /* of a cell's height */

typedef struct {
    LabGrid all;
    LabGrid last_two; /* has no cells where all doors are large */
} Layout;

static Layout lay_out(const LabStudio *studio, LabBox box)
{
    const double margin = 0.025 * box.width, aspect = studio->doors > 5 ? 0.66 : 0.56;
    LabBox inner = {box.x + margin, box.y + margin, box.width - 2 * margin,
                    box.height - 2 * margin};
    if (studio->doors <= MOST_LARGE)
        return (Layout){.all = lab_grid_fit(inner, studio->doors, aspect, INFINITY)};

    const LabBox side = {inner.x + 0.56 * inner.width, inner.y, 0.44 * inner.width, inner.height};
    inner.width *= 0.55;
    return (Layout){lab_grid_fit(inner, studio->doors, 0.75, INFINITY),
                    lab_grid_fit(side, 2, 0.5, INFINITY)};
}

int lab_studio_last_door(const LabStudio *studio, int side)
{
    const gboolean pick_is_left = studio->doors > MOST_LARGE || studio->picked < studio->offered;
    return (side == 0) == pick_is_left ? studio->picked : studio->offered;
}

/* The door that one of the two large ones stands for, as far as that is known. */
static int last_door(const LabStudio *studio, int side)
{
    if (studio->offered == LAB_NO_DOOR || studio->opening <= 0)
        return side > 0                        ? LAB_NO_DOOR
               : studio->picked != LAB_NO_DOOR ? studio->picked
                                               : studio->lit;
    return lab_studio_last_door(studio, side);
}

int lab_studio_door_at(const LabStudio *studio, LabBox box, double x, double y)
{
    const Layout layout = lay_out(studio, box);
    const int side = layout.last_two.count > 0 ? lab_grid_index_at(&layout.last_two, x, y) : -1;
    return side >= 0 ? last_door(studio, side) : lab_grid_index_at(&layout.all, x, y);
}

static void draw_curtain(LabCanvas *canvas, LabBox box)
{
    const double fold = box.width / FOLDS;
    lab_canvas_rounded(canvas, box, 0.6 * canvas->look.em);
    lab_canvas_fill(canvas, CURTAIN, 1);
    for (int i = 0; i < FOLDS; i++)
        cairo_rectangle(canvas->cr, round(box.x + (i + 0.35) * fold), box.y, round(0.3 * fold),
                        box.height);
    lab_canvas_fill(canvas, LAB_BLACK, 0.13);
}

void lab_doorway_draw(LabCanvas *canvas, LabBox door, gboolean has_car)
{
    const double size = fmin(0.84 * door.width, 0.86 * door.height);
    lab_canvas_rounded(canvas, door, 0.04 * door.width);
    lab_canvas_fill(canvas, has_car ? 0xFFE49AU : DOORWAY, 1);
    (has_car ? lab_car_draw
             : lab_goat_draw)(canvas, door.x + door.width / 2,
                              door.y + door.height - fmax(0.56 * size, 0.4 * door.height), size);
}

/* It swings towards us on its left edge, and so grows narrow and tall. */
static void draw_leaf(LabCanvas *canvas, LabBox door, int number, double open, gboolean lit)
{
    cairo_t *cr = canvas->cr;
    const LabColour paint = lab_colour_mix(canvas->look.palette->series[0],
                                           lit ? LAB_WHITE : LAB_BLACK, lit ? 0.22 : 0.25 * open);
    const double angle = 0.97 * G_PI_2 * open, width = door.width * cos(angle);
    const double swell = 0.05 * door.height * sin(angle), bottom = door.y + door.height;
    lab_canvas_line(canvas, door.x, door.y, door.x + width, door.y - swell);
    cairo_line_to(cr, door.x + width, bottom + swell);
    cairo_line_to(cr, door.x, bottom);
    lab_canvas_fill(canvas, paint, 1);
    for (int panel = 0; panel < 2; panel++)
        cairo_rectangle(cr, door.x + 0.16 * width, door.y + (0.09 + 0.52 * panel) * door.height,
                        0.68 * width, (0.39 - 0.09 * panel) * door.height);
    lab_canvas_fill(canvas, LAB_BLACK, 0.17);
    lab_canvas_circle(canvas, door.x + 0.87 * width, door.y + 0.55 * door.height, 0.05 * width);
    lab_canvas_fill(canvas, canvas->look.palette->gold, 1);
    if (open < 0.35)
        lab_canvas_text(canvas,
                        &(LabTextStyle){(number < 99    ? 0.42
                                         : number < 999 ? 0.33
                                                        : 0.26) *
                                            door.width,
                                        TRUE, LAB_WHITE, 0.5, 0.5},
                        door.x + width / 2, door.y + 0.285 * door.height,
                        number == LAB_NO_DOOR ? "?" : lab_text("%d", number + 1).text);
}

static void draw_tag(const LabStudio *studio, LabCanvas *canvas, LabBox cell, int number)
{
    const gboolean decided = studio->final != LAB_NO_DOOR;
    const gboolean is_held = number == (decided ? studio->final : studio->picked);
    const char *text = number != studio->picked ? _("Switched")
                       : decided && is_held     ? _("Stayed")
                                                : _("Picked");
    const LabBox tag = {cell.x + 0.03 * cell.width, cell.y + (1.02 - TAG_SHARE) * cell.height,
                        0.94 * cell.width, (TAG_SHARE - 0.03) * cell.height};
    if (!is_held && number != studio->picked)
        return;
    lab_canvas_rounded(canvas, tag, tag.height / 2);
    lab_canvas_fill(canvas, is_held ? canvas->look.palette->gold : LAB_BLACK, is_held ? 1 : 0.35);
    lab_canvas_text_within(canvas,
                           &(LabTextStyle){fmin(0.72 * tag.height, 0.175 * tag.width), is_held,
                                           is_held ? 0x1E2430 : LAB_WHITE, 0.5, 0.5},
                           tag.x + tag.width / 2, tag.y + tag.height / 2, tag.width, text);
}

/* The host goes along the doors, so that many open as a wave. */
static double openness(const LabStudio *studio, int number)
{
    if (number == LAB_NO_DOOR || studio->picked == LAB_NO_DOOR)
        return 0;
    if (number == studio->picked || number == studio->offered)
        return lab_ease_out(studio->revealing);
    const double delay = studio->doors > 3 ? 0.6 * number / studio->doors : 0;
    return lab_ease_out(CLAMP((studio->opening - delay) / (1 - delay), 0, 1));
}

static void draw_large(const LabStudio *studio, LabCanvas *canvas, LabBox cell, int number)
{
    const double frame = 0.05 * cell.width, open = openness(studio, number);
    const gboolean known = number != LAB_NO_DOOR;
    const gboolean is_held =
        known && number == (studio->final != LAB_NO_DOOR ? studio->final : studio->picked);
    const gboolean lit = known && number == studio->lit;
    const LabBox door = {cell.x + 2.2 * frame, cell.y + 1.5 * frame, cell.width - 4.4 * frame,
                         (1 - TAG_SHARE) * cell.height - 2.5 * frame};
    lab_canvas_rounded(
        canvas,
        (LabBox){door.x - frame, door.y - frame, door.width + 2 * frame, door.height + 2 * frame},
        frame);
    lab_canvas_fill(canvas, lit ? LAB_WHITE : is_held ? canvas->look.palette->gold : 0xB9A89AU, 1);
    if (open > 0)
        lab_doorway_draw(canvas, door, number == studio->car);
    draw_leaf(canvas, door, number, open, lit);
    if (open >= 0.35)
        lab_canvas_text(canvas,
                        &(LabTextStyle){0.2 * door.width, TRUE,
                                        number == studio->car ? DOORWAY : 0xC9CFDAU, 1, 0},
                        door.x + door.width - frame, door.y + frame / 2,
                        lab_text("%d", number + 1).text);
    if (known)
        draw_tag(studio, canvas, cell, number);
}

static void draw_small(const LabStudio *studio, LabCanvas *canvas, const LabGrid *grid)
{
    const LabPalette *palette = canvas->look.palette;
    const LabTextStyle style = {(studio->doors < 100 ? 0.55 : 0.46) * grid->first.width, FALSE,
                                LAB_WHITE, 0.5, 0.5};
    const gboolean numbered = studio->doors <= MOST_NUMBERED && style.size >= 6;
    const int ringed[] = {studio->opening > 0 ? studio->offered : LAB_NO_DOOR, studio->picked,
                          studio->lit};
    g_auto(LabLayer) goat = lab_stamp_new(canvas, grid->first.width, grid->first.height);
    lab_goat_draw(&goat.canvas, 0.46 * grid->first.width, 0.47 * grid->first.height,
                  0.8 * grid->first.width);

    for (int is_open = 0; is_open < 2; is_open++) {
        for (guint door = 0; door < studio->doors; door++)
            if ((openness(studio, (int)door) > 0.5) == is_open)
                lab_grid_add_tile(canvas, lab_grid_cell(grid, door));
        lab_canvas_fill(canvas, is_open ? DOORWAY : palette->series[0], 1);
    }
    for (guint door = 0; door < studio->doors; door++) {
        const LabBox cell = lab_grid_cell(grid, door);
        const double x = cell.x + 0.46 * cell.width, y = cell.y + 0.47 * cell.height;
        if (openness(studio, (int)door) <= 0.5) {
            if (numbered)
                lab_canvas_text(canvas, &style, x, y, lab_text("%u", door + 1).text);
        } else if ((int)door == studio->car) {
            lab_car_draw(canvas, x, y, 0.85 * cell.width);
        } else if (cell.width >= SMALLEST_GOAT) {
            lab_stamp_print(&goat, canvas, cell.x, cell.y);
        }
    }
    for (guint i = 0; i < G_N_ELEMENTS(ringed); i++) {
        if (ringed[i] == LAB_NO_DOOR)
            continue;
        lab_grid_add_tile(canvas, lab_grid_cell(grid, (guint)ringed[i]));
        lab_canvas_stroke(canvas, ringed[i] == studio->picked ? palette->gold : LAB_WHITE, 1,
                          0.17 * canvas->look.em);
    }
}

void lab_studio_draw(const LabStudio *studio, LabCanvas *canvas, LabBox box)
{
    const Layout layout = lay_out(studio, box);
    draw_curtain(canvas, box);
    if (layout.last_two.count > 0)
        draw_small(studio, canvas, &layout.all);
    else
        for (guint door = 0; door < studio->doors; door++)
            draw_large(studio, canvas, lab_grid_cell(&layout.all, door), (int)door);
    for (guint side = 0; side < layout.last_two.count; side++)
        draw_large(studio, canvas, lab_grid_cell(&layout.last_two, side),
                   last_door(studio, (int)side));
}
