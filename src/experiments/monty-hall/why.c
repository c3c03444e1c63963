/* A row for each place that the car can be, with what staying and switching would win. */
#include "experiments/monty-hall/why.h"

#include "core/i18n.h"
#include "draw/grid.h"
#include "draw/wall.h"
#include "experiments/monty-hall/monty-hall.h"
#include "experiments/monty-hall/studio.h"

#include <math.h>

enum {
    MOST_LISTED = 5
};

typedef struct {
    guint doors, listed;
    LabBox cell;   /* of the first door in the first row */
    double column; /* the width of each strategy's */
} Table;

static double x_of_strategy(const Table *table, gboolean switches)
{
    return table->cell.x + table->listed * table->cell.width + (0.6 + switches) * table->column;
}

static void draw_case(LabCanvas *canvas, const Table *table, guint row)
{
    const LabPalette *palette = canvas->look.palette;
    const int car = lab_elided_index(table->doors, MOST_LISTED, row);
    const double height = table->cell.height, y = table->cell.y + row * height;
    for (guint place = 0; place < table->listed; place++) {
        const int door = lab_elided_index(table->doors, MOST_LISTED, place);
        const LabBox box = {table->cell.x + place * table->cell.width + 1.5, y + 1.5,
                            table->cell.width - 3, height - 3};
        if (car < 0 || door < 0)
            lab_draw_dots(canvas, box, car >= 0);
        else
            lab_doorway_draw(canvas, box, door == car);
    }
    for (int switches = 0; switches < 2; switches++) {
        const gboolean wins = (car != 0) == switches;
        const double x = x_of_strategy(table, switches),
                     size = fmin(0.8 * height, 2.2 * canvas->look.em);
        lab_canvas_circle(canvas, x, y + height / 2, size / 2);
        lab_canvas_fill(canvas, palette->series[2], wins);
        lab_draw_mark(canvas, x, y + height / 2, size / 2, wins, wins ? LAB_WHITE : palette->muted);
    }
}

void lab_monty_hall_draw_why(const LabReport *report, LabRecords *latest G_GNUC_UNUSED,
                             LabCanvas *canvas)
{
    const LabPalette *palette = canvas->look.palette;
    const double em = canvas->look.em;
    Table table = {.doors = ((const LabMontyHall *)report->model)->doors, .column = 5 * em};
    table.listed = MIN(table.doors, MOST_LISTED);
    const double across = fmax(4, (canvas->width - 2.1 * table.column - 2 * em) / table.listed);
    table.cell.height =
        fmax(4, fmin(fmin(across, 6 * em), (canvas->height - 3.8 * em) / table.listed));
    table.cell.width = fmin(across, 1.3 * table.cell.height);
    table.cell.x = (canvas->width - table.listed * table.cell.width - 2.1 * table.column) / 2;
    table.cell.y = (canvas->height - table.listed * table.cell.height) / 2 + 0.15 * em;

    const double top = table.cell.y, bottom = top + table.listed * table.cell.height;
    lab_canvas_rounded(canvas,
                       (LabBox){table.cell.x - 1, top - 1, table.cell.width + 2, bottom - top + 2},
                       0.2 * em);
    lab_canvas_fill(canvas, palette->gold, 1);
    lab_canvas_text(canvas, &(LabTextStyle){0.85 * em, FALSE, palette->ink, 0.5, 1.15},
                    table.cell.x + table.cell.width / 2, top, _("Your pick"));
    for (guint row = 0; row < table.listed; row++)
        draw_case(canvas, &table, row);
    for (int switches = 0; switches < 2; switches++) {
        const double x = x_of_strategy(&table, switches);
        lab_canvas_text(canvas, &(LabTextStyle){0.85 * em, FALSE, palette->ink, 0.5, 1.15}, x, top,
                        switches ? _("Switch") : _("Stay"));
        lab_canvas_text(
            canvas,
            &(LabTextStyle){(table.doors < 100 ? 1.1 : 0.9) * em, TRUE, palette->ink, 0.5, 0}, x,
            bottom, lab_text("%u/%u", switches ? table.doors - 1 : 1, table.doors).text);
    }
}

char *lab_monty_hall_explain(const LabReport *report)
{
    const guint doors = ((const LabMontyHall *)report->model)->doors;
    return g_strdup_printf(
        _("Your first pick is right 1 time in %s. Every other time the host must "
          "leave the car's door shut, so switching wins."),
        lab_format_whole(doors).text);
}
