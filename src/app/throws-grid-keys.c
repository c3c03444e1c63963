/* What the keys do in the grid. */
#include "app/throws-grid-private.h"

/* Down the column and on to the top of the next or, after a run of Tab, back under its start. */
static void go_on(LabThrowsGrid *self, gboolean backwards)
{
    const LabPlace at = self->sheet.cursor;
    if (backwards && at.row == 0 && at.group > 0)
        lab_throws_grid_move_to(self, last_row(self), at.group - 1);
    else if (backwards)
        lab_throws_grid_move_to(self, at.row - 1, at.group);
    else if (at.row < last_row(self))
        lab_throws_grid_move_to(self, at.row + 1,
                                self->tabbed_from >= 0 ? self->tabbed_from : at.group);
    else
        lab_throws_grid_move_to(
            self, 0, MIN(at.group + 1, MAX(at.group, lab_throws_sheet_columns(&self->sheet) - 1)));
}

/* FALSE at either end of the grid, where Tab leaves it. */
static gboolean tab(LabThrowsGrid *self, gboolean backwards)
{
    const LabPlace at = self->sheet.cursor;
    const int last_group = lab_throws_sheet_columns(&self->sheet) - 1;
    const int from = self->tabbed_from >= 0 ? self->tabbed_from : at.group;
    if (backwards ? at.group == 0 && at.row <= 0
                  : at.group >= last_group && at.row == last_row(self))
        return FALSE;
    if (backwards) {
        lab_throws_grid_move_to(self, at.group > 0 ? at.row : at.row - 1,
                                at.group > 0 ? at.group - 1 : last_group);
    } else if (at.group >= last_group) {
        lab_throws_grid_move_to(self, at.row + 1, 0);
    } else {
        lab_throws_grid_move_to(self, at.row, at.group + 1);
        self->tabbed_from = from;
    }
    return TRUE;
}

/* Where a key leads, if it is one that moves straight there. */
static gboolean find_target(LabThrowsGrid *self, guint key, gboolean far, LabPlace *to)
{
    const int end_group = MAX(lab_throws_sheet_columns(&self->sheet) - 2, 0);
    const gboolean in_text = lab_throws_grid_is_on_name(self) && (self->edited || self->in_text);
    *to = self->sheet.cursor;
    if (key == GDK_KEY_Up || key == GDK_KEY_KP_Up)
        to->row = far ? 0 : to->row - 1;
    else if (key == GDK_KEY_Down || key == GDK_KEY_KP_Down)
        to->row = far ? last_row(self) : to->row + 1;
    else if (key == GDK_KEY_Page_Up)
        to->row = MAX(0, to->row - self->sheet.rows_in_view);
    else if (key == GDK_KEY_Page_Down)
        to->row += self->sheet.rows_in_view;
    else if (!in_text && (key == GDK_KEY_Left || key == GDK_KEY_KP_Left))
        to->group = far ? 0 : to->group - 1;
    else if (!in_text && (key == GDK_KEY_Right || key == GDK_KEY_KP_Right))
        to->group = far ? end_group : to->group + 1;
    else if (!in_text && (key == GDK_KEY_Home || key == GDK_KEY_End))
        *to = key == GDK_KEY_Home ? (LabPlace){far ? 0 : to->row, 0}
                                  : (LabPlace){far ? last_row(self) : to->row, end_group};
    else
        return FALSE;
    return TRUE;
}

gboolean lab_throws_grid_on_key(LabThrowsGrid *self, guint key, guint keycode G_GNUC_UNUSED,
                                GdkModifierType modifiers)
{
    const gboolean shift = (modifiers & GDK_SHIFT_MASK) != 0,
                   control = (modifiers & GDK_CONTROL_MASK) != 0;
    const gunichar character = gdk_keyval_to_unicode(key);
    const gboolean on_count = !lab_throws_grid_is_on_name(self) && !control;
    LabPlace to;

    if ((key == GDK_KEY_Tab || key == GDK_KEY_ISO_Left_Tab) && !control)
        return !lab_throws_grid_settle(self) || tab(self, shift);
    if (key == GDK_KEY_Escape)
        return lab_throws_grid_revert(self);
    if (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter) {
        if (lab_throws_grid_settle(self))
            go_on(self, shift);
    } else if (find_target(self, key, control, &to)) {
        if (lab_throws_grid_settle(self))
            lab_throws_grid_move_to(self, to.row, to.group);
    } else if (on_count &&
               (character == '+' || (!self->edited && (character == ' ' || character == '-')))) {
        lab_throws_grid_nudge(self, character == '-' ? -1 : 1);
    } else if (on_count && !self->edited && key == GDK_KEY_Delete) {
        lab_throws_grid_enter(self, "");
    } else {
        /* Typing replaces the cell even if the selection is lost, as X11 may have it. */
        if (!self->edited && !self->in_text && !control && !(modifiers & GDK_ALT_MASK) &&
            (g_unichar_isprint(character) || key == GDK_KEY_BackSpace))
            gtk_editable_set_text(self->entry, "");
        return FALSE;
    }
    return TRUE;
}
