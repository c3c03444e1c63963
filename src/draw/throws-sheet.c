#include "draw/throws-sheet.h"

#include "core/i18n.h"

#include <math.h>

#define CHARACTER 0.6    /* ems; about the width of a digit */
#define BOLD_LETTER 0.72 /* ems, with its share of a heading's margin */

int lab_throws_sheet_columns(const LabThrowsSheet *sheet)
{
    return (int)MIN(lab_throws_groups(sheet->throws)->len + 1, LAB_MOST_GROUPS);
}

static double width_of_count(guint64 count, double em)
{
    return (CHARACTER * lab_text_columns(lab_format_whole((gint64)count).text) + 0.9) * em;
}

static int widest_label(const LabModel *model)
{
    int widest = MAX(lab_text_columns(lab_model_label(model, 0).text),
                     lab_text_columns(lab_model_label(model, model->n_outcomes - 1).text));
    for (guint i = 0; i < model->n_named; i++)
        widest = MAX(widest, lab_text_columns(lab_model_name(model, i)));
    return MAX(widest, lab_text_columns(_("Total")));
}

void lab_throws_sheet_lay_out(LabThrowsSheet *sheet, double width, double height, double em)
{
    const LabGroups *groups = lab_throws_groups(sheet->throws);
    guint64 largest = 0;
    for (guint i = 0; i < groups->len; i++)
        largest = MAX(largest, lab_groups_at(groups, i)->tally->trials);

    sheet->label_width =
        round(fmin((CHARACTER * widest_label(sheet->model) + 0.9) * em, width / 4));
    sheet->total_width = round(fmax(BOLD_LETTER * lab_text_columns(_("Total")) * em,
                                    width_of_count(lab_throws_pooled(sheet->throws)->trials, em)));
    sheet->plus_width = round(1.9 * em);
    const double room = fmax(1, width - sheet->label_width - sheet->total_width);
    sheet->groups_in_view =
        (int)fmax(1, room / (sheet->plus_width + fmax(2.5 * em, width_of_count(largest, em))));
    sheet->column_width = floor(room / sheet->groups_in_view);

    sheet->head_height = round(1.7 * em);
    const double between = fmax(1, height - 2 * sheet->head_height);
    /* Tight rows are better than scrolling, if they then all fit. */
    const double least_height = (between >= 1.4 * em * sheet->outcomes->len ? 1.4 : 1.7) * em;
    sheet->rows_in_view = (int)CLAMP(between / least_height, 1, sheet->outcomes->len);
    sheet->row_height = floor(fmin(between / sheet->rows_in_view, 3.2 * em));
}

static double left_of(const LabThrowsSheet *sheet, int group)
{
    return sheet->label_width + (group - sheet->first.group) * sheet->column_width;
}

static double top_of(const LabThrowsSheet *sheet, int row)
{
    return sheet->head_height + (row - sheet->first.row) * sheet->row_height;
}

gboolean lab_throws_sheet_text_box(const LabThrowsSheet *sheet, LabPlace place, LabBox *box)
{
    const int column = place.group - sheet->first.group, row = place.row - sheet->first.row;
    *box = place.row == LAB_NAME_ROW
               ? (LabBox){left_of(sheet, place.group), 0, sheet->column_width, sheet->head_height}
               : (LabBox){left_of(sheet, place.group), top_of(sheet, place.row),
                          sheet->column_width - sheet->plus_width, sheet->row_height};
    return column >= 0 && column < sheet->groups_in_view &&
           (place.row == LAB_NAME_ROW || (row >= 0 && row < sheet->rows_in_view));
}

gboolean lab_throws_sheet_hit(const LabThrowsSheet *sheet, double x, double y, LabPlace *place,
                              gboolean *on_plus)
{
    LabBox box;
    place->group = sheet->first.group + (int)floor((x - sheet->label_width) / sheet->column_width);
    place->row = y < sheet->head_height
                     ? LAB_NAME_ROW
                     : sheet->first.row + (int)((y - sheet->head_height) / sheet->row_height);
    const gboolean in_view = lab_throws_sheet_text_box(sheet, *place, &box);
    *on_plus = x >= box.x + box.width;
    return in_view && place->group < LAB_MOST_GROUPS;
}

static void write_in(LabCanvas *canvas, LabBox box, const char *text, LabTextStyle style)
{
    const double margin = 0.4 * canvas->look.em;
    style.align_y = 0.5;
    lab_canvas_text_within(canvas, &style,
                           box.x + margin + style.align_x * (box.width - 2 * margin),
                           box.y + box.height / 2, box.width - margin, text);
}

static void write_total(LabCanvas *canvas, LabBox box, guint64 total)
{
    write_in(canvas, box, lab_format_whole((gint64)total).text,
             (LabTextStyle){.bold = total > 0,
                            .colour =
                                total > 0 ? canvas->look.palette->ink : canvas->look.palette->muted,
                            .align_x = 1});
}

static void draw_ground(const LabThrowsSheet *sheet, LabCanvas *canvas, double right, double bottom)
{
    const LabPalette *palette = canvas->look.palette;
    const double foot = bottom + sheet->head_height;
    lab_canvas_wipe(canvas);
    cairo_rectangle(canvas->cr, 0, 0, canvas->width, sheet->head_height);
    cairo_rectangle(canvas->cr, 0, bottom, canvas->width, sheet->head_height);
    cairo_rectangle(canvas->cr, 0, 0, sheet->label_width, foot);
    cairo_rectangle(canvas->cr, right, 0, canvas->width - right, foot);
    lab_canvas_fill(canvas, palette->card, 1);

    for (int i = 0; i <= sheet->groups_in_view; i++)
        cairo_rectangle(canvas->cr, left_of(sheet, sheet->first.group + i), 0, 1, foot);
    for (int i = 0; i <= sheet->rows_in_view; i++)
        cairo_rectangle(canvas->cr, 0, top_of(sheet, sheet->first.row + i), canvas->width, 1);
    lab_canvas_fill(canvas, palette->grid, 1);
}

static void draw_plus(const LabThrowsSheet *sheet, LabCanvas *canvas, LabBox text)
{
    const double em = canvas->look.em, x = round(text.x + text.width + sheet->plus_width / 2),
                 y = round(text.y + text.height / 2);
    lab_canvas_rounded(
        canvas,
        (LabBox){text.x + text.width + 2, text.y + 3, sheet->plus_width - 4, text.height - 5},
        0.35 * em);
    lab_canvas_fill(canvas, canvas->look.palette->real, 0.13);
    lab_canvas_line(canvas, x - round(0.32 * em), y, x + round(0.32 * em), y);
    lab_canvas_line(canvas, x, y - round(0.32 * em), x, y + round(0.32 * em));
    lab_canvas_stroke(canvas, canvas->look.palette->real, 1, 2);
}

static void draw_group(const LabThrowsSheet *sheet, LabCanvas *canvas, int group, double bottom)
{
    const LabPalette *palette = canvas->look.palette;
    const LabGroups *groups = lab_throws_groups(sheet->throws);
    const gboolean exists = (guint)group < groups->len;
    g_autofree char *title = lab_groups_title(groups, (guint)group);
    LabBox box;

    lab_throws_sheet_text_box(sheet, (LabPlace){LAB_NAME_ROW, group}, &box);
    write_in(canvas, box, title,
             (LabTextStyle){0.88 * canvas->look.em, exists, exists ? palette->ink : palette->muted,
                            .align_x = 0.5});
    for (int row = sheet->first.row; row < sheet->first.row + sheet->rows_in_view; row++) {
        const guint64 count =
            lab_throws_count(sheet->throws, (guint)group, lab_throws_sheet_outcome(sheet, row));
        lab_throws_sheet_text_box(sheet, (LabPlace){row, group}, &box);
        if (count > 0)
            write_in(canvas, box, lab_format_whole((gint64)count).text,
                     (LabTextStyle){.colour = palette->ink, .align_x = 1});
        draw_plus(sheet, canvas, box);
    }
    if (exists)
        write_total(canvas, (LabBox){box.x, bottom, box.width, sheet->head_height},
                    lab_groups_at(groups, (guint)group)->tally->trials);
}

void lab_throws_sheet_draw(const LabThrowsSheet *sheet, LabCanvas *canvas)
{
    const LabTally *pooled = lab_throws_pooled(sheet->throws);
    const int end_row = sheet->first.row + sheet->rows_in_view,
              end_group = sheet->first.group + sheet->groups_in_view;
    const double right = left_of(sheet, end_group), bottom = top_of(sheet, end_row),
                 rest = canvas->width - right;
    const LabTextStyle heading = {.bold = TRUE, .colour = canvas->look.palette->ink, .align_x = 1};

    draw_ground(sheet, canvas, right, bottom);
    for (int group = sheet->first.group; group < MIN(end_group, LAB_MOST_GROUPS); group++)
        draw_group(sheet, canvas, group, bottom);
    for (int row = sheet->first.row; row < end_row; row++) {
        const guint outcome = lab_throws_sheet_outcome(sheet, row);
        write_in(canvas, (LabBox){0, top_of(sheet, row), sheet->label_width, sheet->row_height},
                 lab_model_label(sheet->model, outcome).text, heading);
        write_total(canvas, (LabBox){right, top_of(sheet, row), rest, sheet->row_height},
                    pooled->counts[outcome]);
    }
    write_in(canvas, (LabBox){right, 0, rest, sheet->head_height}, _("Total"), heading);
    write_in(canvas, (LabBox){0, bottom, sheet->label_width, sheet->head_height}, _("Total"),
             heading);
    write_total(canvas, (LabBox){right, bottom, rest, sheet->head_height}, pooled->trials);
}
