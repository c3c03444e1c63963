/* Cuts text, as spreadsheets save and copy it, into rows of cells. */
#pragma once

#include <glib.h>

enum {
    LAB_SHEET_MOST_CELLS = 2000000 /* in a row */
};

/* Without outer spaces and quotes. A quote inside is still doubled. */
typedef struct {
    const char *text;
    guint length;
    gboolean quoted;
} LabCell;

/* A place in the text, which may be copied to read twice. */
typedef struct {
    const char *at, *end;
    guint line;     /* from 1 */
    char separator; /* a space stands for any number of them; \n for none */
} LabSheet;

typedef struct {
    LabCell *cells;
    guint length; /* up to the last cell that holds anything */
    guint first;  /* the first that does */
    guint width;  /* with the empty ones at the end */
    guint line;
    guint room;
} LabRow;

LabSheet lab_sheet_start(const char *text, gsize length);

/* Reads the next row that is not blank. Cells past the limit are counted in `width` only. */
gboolean lab_sheet_next(LabSheet *sheet, LabRow *row);

void lab_row_clear(LabRow *row);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(LabRow, lab_row_clear)

static inline LabCell lab_row_cell(const LabRow *row, guint column)
{
    return column < row->length ? row->cells[column] : (LabCell){"", 0, FALSE};
}

/* Fit to stand inside a message. */
char *lab_cell_excerpt(LabCell cell);

/* Sets `text` to what the cell says, without the ' that keeps it from being a formula. */
void lab_cell_spell(LabCell cell, GString *text);

/* Sets `folded` to the text in one case and without a closing colon or full stop, and returns its
 * bytes. */
char *lab_fold_words(const char *text, gboolean keep_accents, GString *folded);
