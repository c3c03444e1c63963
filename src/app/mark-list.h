/* Pupils' outputs, marked in a thread, with a line for each. It signals "changed" when it opens or
 * closes and when another mark, or none, is selected. Where no column is set, it signals
 * "column-chosen" with the one in which most of the outputs start. */
#pragma once

#include "board/marking.h"

#include <gtk/gtk.h>

#define LAB_TYPE_MARK_LIST (lab_mark_list_get_type())
G_DECLARE_FINAL_TYPE(LabMarkList, lab_mark_list, LAB, MARK_LIST, GtkBox)

enum {
    LAB_ANY_COLUMN = -1
};

/* What the outputs are held against. The board must last until another is set. */
void lab_mark_list_set_task(LabMarkList *self, const LabBoard *board, int column,
                            LabDropRules rules);

/* NULL closes it. */
void lab_mark_list_open(LabMarkList *self, GListModel *files);
gboolean lab_mark_list_is_open(LabMarkList *self);

/* NULL, or what lasts until the next "changed". */
const LabMark *lab_mark_list_selected(LabMarkList *self);
void lab_mark_list_unselect(LabMarkList *self);

/* Of the selected mark. */
char *lab_mark_list_headline(LabMarkList *self);
