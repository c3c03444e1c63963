/* Real results as a grid: a row for each outcome and a column for each group, between names and
 * totals that stay in place while the counts scroll. */
#pragma once

#include "core/throws.h"
#include "draw/canvas.h"

enum {
    LAB_NAME_ROW = -1
};

typedef struct {
    int row; /* of those listed, or LAB_NAME_ROW */
    int group;
} LabPlace;

typedef struct {
    const LabModel *model;
    const LabThrows *throws;
    GArray *outcomes; /* of each row */
    LabPlace cursor;
    LabPlace first; /* in view */

    /* Set by lab_throws_sheet_lay_out. */
    double label_width, total_width, column_width, plus_width, row_height, head_height;
    int rows_in_view, groups_in_view;
} LabThrowsSheet;

/* There is always one more than there are, to type the next group into. */
int lab_throws_sheet_columns(const LabThrowsSheet *sheet);

static inline guint lab_throws_sheet_outcome(const LabThrowsSheet *sheet, int row)
{
    return g_array_index(sheet->outcomes, guint, row);
}

void lab_throws_sheet_lay_out(LabThrowsSheet *sheet, double width, double height, double em);
void lab_throws_sheet_draw(const LabThrowsSheet *sheet, LabCanvas *canvas);

/* Where the count or name stands. FALSE if it is out of view. */
gboolean lab_throws_sheet_text_box(const LabThrowsSheet *sheet, LabPlace place, LabBox *box);

/* FALSE if there is no cell at this point. */
gboolean lab_throws_sheet_hit(const LabThrowsSheet *sheet, double x, double y, LabPlace *place,
                              gboolean *on_plus);
