#include "app/board-setting.h"

#include "app/sample-boards.h"
#include "app/settings-form.h"
#include "app/window.h"
#include "board/reader.h"
#include "board/setting.h"
#include "core/format.h"
#include "core/i18n.h"

#define FROM_PAGE "page"
#define FROM_LAB "lab" /* no item of the menu */

typedef struct {
    LabSettingField *field;
    GtkWidget *button;
    GtkLabel *name;
    GSimpleAction *choice;
    GBytes *chosen; /* the board that the choice last gave; may be NULL */
} BoardMenu;

static void free_menu(gpointer self)
{
    g_bytes_unref(((BoardMenu *)self)->chosen);
    g_free(self);
}

static void blank_the_rest(const BoardMenu *self)
{
    lab_settings_form_blank_after(
        LAB_SETTINGS_FORM(gtk_widget_get_ancestor(self->button, LAB_TYPE_SETTINGS_FORM)),
        self->field);
}

static void enter_board(BoardMenu *self, const LabBoard *board, const char *name)
{
    g_auto(LabValue) value = lab_board_value(board, name);

    g_bytes_unref(self->chosen);
    self->chosen = g_bytes_ref(value.data);
    lab_setting_field_enter_value(self->field, &value);
}

static void enter_from_page(BoardMenu *self)
{
    LabBoardPage *page = lab_window_board_page(LAB_WINDOW(gtk_widget_get_root(self->button)));
    enter_board(self, lab_board_page_board(page), lab_board_page_name(page));
}

static void enter_sample(BoardMenu *self, const LabSampleBoard *sample)
{
    g_autoptr(GFile) file = lab_sample_board_file(sample);
    g_autofree char *notice = NULL;
    g_autoptr(LabBoard) board = lab_board_load(file, sample->id, &notice, NULL);

    enter_board(self, board, _(sample->title));
}

static void on_choice(BoardMenu *self, GVariant *choice)
{
    const char *id = g_variant_get_string(choice, NULL);

    g_simple_action_set_state(self->choice, choice);
    blank_the_rest(self);
    if (!*id)
        lab_setting_field_enter(self->field, "");
    if (g_str_equal(id, FROM_PAGE))
        enter_from_page(self);
    if (lab_sample_board(id))
        enter_sample(self, lab_sample_board(id));
}

/* The start column is kept for as long as the board has it. */
static void follow_page(BoardMenu *self)
{
    g_autoptr(GVariant) choice = g_action_get_state(G_ACTION(self->choice));

    if (!g_str_equal(g_variant_get_string(choice, NULL), FROM_PAGE))
        return;
    enter_from_page(self);
    if (!lab_setting_fields_settle(GTK_WIDGET(self->field))) {
        blank_the_rest(self);
        enter_from_page(self);
    }
}

static gboolean holds_choice(const BoardMenu *self)
{
    const GBytes *board = lab_setting_field_held_data(self->field);
    return board && self->chosen && g_bytes_equal(board, self->chosen);
}

static void follow_field(BoardMenu *self)
{
    const char *text = lab_setting_field_text(self->field);
    const char *name = *text ? text : _("Triangle");
    g_autofree char *spoken = g_strdup_printf(_("Board: %s"), name);

    if (!*text)
        g_simple_action_set_state(self->choice, g_variant_new_string(""));
    else if (!holds_choice(self))
        g_simple_action_set_state(self->choice, g_variant_new_string(FROM_LAB));
    gtk_label_set_text(self->name, name);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   spoken, -1);
}

static GMenu *new_menu(void)
{
    GMenu *menu = g_menu_new();
    g_autoptr(GMenu) ready_made = g_menu_new();
    g_autoptr(GMenu) own = g_menu_new();

    g_menu_append(ready_made, _("Triangle"), "board.choose('')");
    for (const LabSampleBoard *sample = lab_sample_boards; sample->id; sample++)
        if (sample->group == LAB_SAMPLES_GALTON)
            g_menu_append(ready_made, _(sample->title),
                          lab_text("board.choose('%s')", sample->id).text);
    g_menu_append(own, _("Your Own, from the Board Page"), "board.choose::" FROM_PAGE);
    g_menu_append_section(menu, NULL, G_MENU_MODEL(ready_made));
    g_menu_append_section(menu, NULL, G_MENU_MODEL(own));
    return menu;
}

GtkWidget *lab_add_board_menu(LabSettingField *field)
{
    BoardMenu *self = g_new0(BoardMenu, 1);
    g_autoptr(GMenu) menu = new_menu();
    g_autoptr(GSimpleActionGroup) actions = g_simple_action_group_new();
    g_autoptr(GSimpleAction) choice =
        g_simple_action_new_stateful("choose", G_VARIANT_TYPE_STRING, g_variant_new_string(""));

    self->field = field;
    self->choice = choice;
    self->name = g_object_new(GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_MIDDLE,
                              "max-width-chars", 16, NULL);
    self->button = g_object_new(GTK_TYPE_MENU_BUTTON, "child", self->name, "always-show-arrow",
                                TRUE, "menu-model", menu, NULL);
    g_object_set_data_full(G_OBJECT(field), "board-menu", self, free_menu);
    g_action_map_add_action(G_ACTION_MAP(actions), G_ACTION(choice));
    gtk_widget_insert_action_group(self->button, "board", G_ACTION_GROUP(actions));
    g_signal_connect_swapped(choice, "change-state", G_CALLBACK(on_choice), self);
    g_signal_connect_swapped(self->button, "map", G_CALLBACK(follow_page), self);
    g_signal_connect_swapped(field, "committed", G_CALLBACK(follow_field), self);
    lab_setting_field_replace_entry(field, self->button);
    follow_field(self);
    return GTK_WIDGET(field);
}
