/* Works out how a sheet of real results is laid out, from its titles and its first rows. */
#pragma once

#include "core/observed-words.h"

typedef enum {
    LAB_FORM_LIST,   /* the cells are results */
    LAB_FORM_DOWN,   /* the cells are counts, with a row for each outcome */
    LAB_FORM_ACROSS, /* the cells are counts, with a column for each outcome */
} LabForm;

typedef enum {
    LAB_USE_NONE,
    LAB_USE_DATA,
    LAB_USE_TOTAL,
} LabUse;

typedef struct {
    LabUse use;
    LabWord title;
    gboolean has_number, has_text;
    gboolean has_unmarked; /* a whole number with no lone mark */
} LabColumnPlan;

enum {
    LAB_NO_COLUMN = G_MAXINT
};

typedef struct {
    LabForm form;
    LabSheet body;
    LabRow header; /* of length 0 if there is none */
    guint n_columns;
    LabColumnPlan *columns;
    guint key;            /* the column that says what each row is: its outcome, group or number */
    guint group;          /* one that names the group of each row */
    gboolean is_uneven;   /* rows differ in width from the header, or else from each other */
    gboolean is_pooled;   /* a list whose cells are all one group's, however many they are */
    gboolean is_own_list; /* as the program writes it, with values even for labels */
    gboolean may_repeat;  /* an outcome may have several rows */
    char *notice;
    GError *doubt; /* about its columns; a fault in a row comes first, since it may be the cause */
} LabLayout;

/* Any error says what is unclear, and leaves out the file's name. */
gboolean lab_layout_find(LabLayout *layout, LabSheet sheet, const LabModel *model, LabWords *words,
                         GError **error);
void lab_layout_clear(LabLayout *layout);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(LabLayout, lab_layout_clear)

static inline gboolean lab_layout_groups_are_rows(const LabLayout *layout)
{
    return layout->form == LAB_FORM_ACROSS || layout->group != LAB_NO_COLUMN;
}

/* A comment, or the header over again. */
gboolean lab_layout_skips(const LabLayout *layout, const LabRow *row);

/* Sets a LAB_ERROR_FILE about this line, and returns FALSE. */
gboolean lab_fail_on_line(GError **error, guint line, const char *format, ...) G_GNUC_PRINTF(3, 4);
