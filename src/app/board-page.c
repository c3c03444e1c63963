#include "app/board-page-private.h"

#include "app/board-actions.h"
#include "app/dialogs.h"
#include "app/page.h"
#include "app/resources.h"
#include "board/setting.h"
#include "board/trace.h"
#include "core/i18n.h"

#include <math.h>

enum {
    USUAL_RATE = 3,
    TOP_RATE = 200
};

static void implement_page(LabPageInterface *page);

G_DEFINE_FINAL_TYPE_WITH_CODE(LabBoardPage, lab_board_page, GTK_TYPE_BOX,
                              G_IMPLEMENT_INTERFACE(LAB_TYPE_PAGE, implement_page))

const LabBoard *lab_board_page_board(LabBoardPage *self)
{
    return lab_board_document_board(self->document);
}

const char *lab_board_page_name(LabBoardPage *self)
{
    return lab_board_document_name(self->document);
}

static char *write_headline(LabBoardPage *self, guint move, gboolean arrived)
{
    if (is_editing(self))
        return g_strdup(_("Click or drag to place and clear pegs."));
    if (self->mark)
        return lab_mark_list_headline(self->marks);
    if (self->drop)
        return arrived && move == lab_drop_last(self->drop)
                   ? lab_drop_describe_ending(self->drop)
                   : lab_move_describe(lab_drop_move(self->drop, move));
    return lab_ending_list_paths(self->endings) ? lab_ending_list_summary(self->endings)
                                                : g_strdup(_("Click a column to drop the ball."));
}

static const char *choose_details(LabBoardPage *self)
{
    if (is_editing(self))
        return "tools";
    if (lab_mark_list_is_open(self->marks))
        return "marks";
    if (gtk_check_button_get_active(self->every_column))
        return "endings";
    return self->drop ? "drop" : "empty";
}

static LabTickNeed take_step(GtkWidget *page, double now)
{
    LabBoardPage *self = LAB_BOARD_PAGE(page);
    const gboolean arrived = lab_playback_has_arrived(&self->playback, now);
    const guint move = lab_playback_move(&self->playback, now);
    const char *details = choose_details(self);
    g_autofree char *headline = write_headline(self, move, arrived);
    self->playing &= !arrived;
    gtk_label_set_label(self->headline, headline);
    lab_play_controls_set_playing(self->controls, self->playing);
    gtk_widget_action_set_enabled(page, "page.back", self->playback.target > 0);
    lab_rules_view_light(self->rules, self->mark ? self->mark->rule
                                      : self->drop && !is_editing(self)
                                          ? lab_drop_move(self->drop, move)->rule
                                          : LAB_RULE_START);
    if (g_str_equal(details, "drop"))
        lab_move_list_reach(self->moves, move);
    gtk_stack_set_visible_child_name(self->details, details);
    return arrived ? LAB_TICK_IDLE : LAB_TICK_STEPS_AND_FRAMES;
}

static void find_paths(LabBoardPage *self)
{
    lab_ending_list_set_board(
        self->endings,
        gtk_check_button_get_active(self->every_column) ? lab_board_page_board(self) : NULL,
        lab_rules_view_chosen(self->rules));
}

/* The ball's path follows the pegs as they are drawn. */
static void drop_again(LabBoardPage *self)
{
    lab_board_page_set_drop(
        self, self->drop ? lab_drop_new(lab_board_page_board(self), start_of(self->drop),
                                        lab_rules_view_chosen(self->rules), NULL)
                         : NULL);
    if (self->drop && is_editing(self))
        lab_board_page_head_for(self, G_MAXUINT, INFINITY);
    else if (self->drop)
        lab_board_page_play_to_end(self);
    find_paths(self);
    lab_ticker_wake(&self->ticker);
}

static void on_every_column(LabBoardPage *self)
{
    if (gtk_check_button_get_active(self->every_column) && !lab_mark_list_is_open(self->marks))
        lab_board_page_set_drop(self, NULL);
    find_paths(self);
    lab_ticker_wake(&self->ticker);
}

static void on_paths(LabBoardPage *self)
{
    lab_board_view_show_paths(self->view, lab_ending_list_paths(self->endings));
    lab_ticker_wake(&self->ticker);
}

/* The focus leaves first, so that a size that was only typed takes effect while still editing. */
void lab_board_page_stop_editing(LabBoardPage *self)
{
    if (is_editing(self))
        gtk_widget_grab_focus(GTK_WIDGET(self));
    gtk_toggle_button_set_active(self->drop_mode, TRUE);
}

static void on_outputs_chosen(gpointer page, GListModel *files)
{
    LabBoardPage *self = page;
    lab_board_page_stop_editing(self);
    lab_mark_list_open(self->marks, files);
}

static void on_choose_outputs(GtkWidget *page, const char *name G_GNUC_UNUSED,
                              GVariant *parameter G_GNUC_UNUSED)
{
    lab_choose_files_to_open(page, _("Choose the Outputs to Mark"), on_outputs_chosen);
}

static void on_mode(LabBoardPage *self)
{
    lab_board_view_set_editing(self->view, is_editing(self));
    lab_board_page_show_mark(self, NULL);
    if (self->drop && is_editing(self))
        lab_board_page_head_for(self, G_MAXUINT, INFINITY);
    lab_ticker_wake(&self->ticker);
}

static void on_switch_mode(GtkWidget *page, const char *name G_GNUC_UNUSED,
                           GVariant *parameter G_GNUC_UNUSED)
{
    LabBoardPage *self = LAB_BOARD_PAGE(page);
    if (is_editing(self))
        lab_board_page_stop_editing(self);
    else
        gtk_toggle_button_set_active(self->edit_mode, TRUE);
    gtk_widget_grab_focus(page);
}

static void on_opened(LabBoardPage *self)
{
    lab_board_page_set_drop(self, NULL);
    lab_ending_list_set_board(self->endings, NULL, lab_rules_view_chosen(self->rules));
    lab_mark_list_open(self->marks, NULL);
    gtk_toggle_button_set_active(
        lab_board_document_is_blank(self->document) ? self->edit_mode : self->drop_mode, TRUE);
    drop_again(self);
}

/* Undo and paste work from the keys at any time, and then bring out the tools. */
static void on_edited(LabBoardPage *self)
{
    if (!is_editing(self)) {
        lab_board_page_set_drop(self, NULL);
        gtk_toggle_button_set_active(self->edit_mode, TRUE);
    }
    drop_again(self);
}

static void show_notice(LabBoardPage *self)
{
    const char *notice = lab_board_document_notice(self->document);
    gtk_label_set_label(self->notice, notice ? notice : "");
    gtk_widget_set_visible(GTK_WIDGET(self->notice), notice != NULL);
}

static void on_zoom(GtkWidget *page, const char *name G_GNUC_UNUSED, GVariant *factor)
{
    lab_board_view_zoom(LAB_BOARD_PAGE(page)->view, g_variant_get_double(factor));
}

void lab_board_page_open(LabBoardPage *self, GFile *file)
{
    lab_board_document_open(self->document, file, NULL);
}

gboolean lab_board_page_may_close(LabBoardPage *self)
{
    return lab_board_document_may_close(self->document);
}

static gboolean grab_focus(GtkWidget *page)
{
    return gtk_widget_grab_focus(GTK_WIDGET(LAB_BOARD_PAGE(page)->view));
}

static Lab *save(LabPage *page)
{
    LabBoardPage *self = LAB_BOARD_PAGE(page);

    return lab_new_drop(lab_board_value(lab_board_page_board(self), lab_board_page_name(self)),
                        self->drop ? start_of(self->drop) : -1, lab_rules_view_chosen(self->rules),
                        gtk_check_button_get_active(self->every_column));
}

static void load(LabPage *page, const Lab *lab)
{
    LabBoardPage *self = LAB_BOARD_PAGE(page);
    const LabValue *values = lab->settings->values;

    lab_board_document_replace(self->document, lab_value_board(&values[LAB_DROP_FILE]),
                               values[LAB_DROP_FILE].text);
    lab_rules_view_choose(self->rules, lab_drop_rules(lab));
    gtk_check_button_set_active(self->every_column, values[LAB_DROP_ALL_COLUMNS].whole != 0);
    if (!lab_value_is_blank(&values[LAB_DROP_COLUMN]))
        lab_board_page_drop_from(self, (int)values[LAB_DROP_COLUMN].whole);
}

static gboolean has_unsaved(LabPage *page)
{
    return lab_board_document_is_modified(LAB_BOARD_PAGE(page)->document);
}

static void implement_page(LabPageInterface *page)
{
    page->save = save;
    page->load = load;
    page->has_unsaved = has_unsaved;
}

static void finalize(GObject *object)
{
    g_clear_pointer(&LAB_BOARD_PAGE(object)->drop, lab_drop_free);
    g_object_unref(LAB_BOARD_PAGE(object)->document);
    G_OBJECT_CLASS(lab_board_page_parent_class)->finalize(object);
}

static void lab_board_page_class_init(LabBoardPageClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = finalize;
    widget_class->grab_focus = grab_focus;
    gtk_widget_class_install_action(widget_class, "page.zoom", "d", on_zoom);
    gtk_widget_class_install_action(widget_class, "page.switch-mode", NULL, on_switch_mode);
    gtk_widget_class_install_action(widget_class, "page.mark", NULL, on_choose_outputs);

    g_type_ensure(LAB_TYPE_BOARD_CHOOSER);
    g_type_ensure(LAB_TYPE_BOARD_TOOLS);
    g_type_ensure(LAB_TYPE_BOARD_VIEW);
    g_type_ensure(LAB_TYPE_ENDING_LIST);
    g_type_ensure(LAB_TYPE_MARK_LIST);
    g_type_ensure(LAB_TYPE_MOVE_LIST);
    g_type_ensure(LAB_TYPE_PLAY_CONTROLS);
    g_type_ensure(LAB_TYPE_RULES_VIEW);
    g_type_ensure(LAB_TYPE_TRACE_VIEW);
    g_type_ensure(LAB_TYPE_INSTRUCTIONS);
    gtk_widget_class_set_template_from_resource(widget_class, LAB_RESOURCES "board-page.ui");
    gtk_widget_class_bind_template_child(widget_class, LabBoardPage, chooser);
    gtk_widget_class_bind_template_child(widget_class, LabBoardPage, drop_mode);
    gtk_widget_class_bind_template_child(widget_class, LabBoardPage, edit_mode);
    gtk_widget_class_bind_template_child(widget_class, LabBoardPage, rules);
    gtk_widget_class_bind_template_child(widget_class, LabBoardPage, every_column);
    gtk_widget_class_bind_template_child(widget_class, LabBoardPage, notice);
    gtk_widget_class_bind_template_child(widget_class, LabBoardPage, headline);
    gtk_widget_class_bind_template_child(widget_class, LabBoardPage, view);
    gtk_widget_class_bind_template_child(widget_class, LabBoardPage, details);
    gtk_widget_class_bind_template_child(widget_class, LabBoardPage, moves);
    gtk_widget_class_bind_template_child(widget_class, LabBoardPage, trace);
    gtk_widget_class_bind_template_child(widget_class, LabBoardPage, tools);
    gtk_widget_class_bind_template_child(widget_class, LabBoardPage, endings);
    gtk_widget_class_bind_template_child(widget_class, LabBoardPage, marks);
    gtk_widget_class_bind_template_child(widget_class, LabBoardPage, controls);
    gtk_widget_class_bind_template_callback(widget_class, drop_again);
    gtk_widget_class_bind_template_callback(widget_class, on_every_column);
    gtk_widget_class_bind_template_callback(widget_class, on_mode);
    gtk_widget_class_bind_template_callback(widget_class, on_paths);
    gtk_widget_class_bind_template_callback(widget_class, lab_board_page_drop_from);
    lab_board_page_install_controls(widget_class);
}

static void lab_board_page_init(LabBoardPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->ticker = (LabTicker){
        .page = GTK_WIDGET(self), .step = take_step, .frame = lab_board_page_draw_frame};
    lab_ticker_attach(&self->ticker);
    lab_play_controls_set_rates(self->controls, USUAL_RATE, TOP_RATE);

    self->document = lab_board_chooser_new_document(self->chooser, GTK_WIDGET(self));
    lab_board_actions_add(GTK_WIDGET(self), self->document);
    lab_board_tools_set_document(self->tools, self->document);
    lab_board_view_set_document(self->view, self->document); /* first, to let go of the old board */
    g_signal_connect_swapped(self->document, "opened", G_CALLBACK(on_opened), self);
    g_signal_connect_swapped(self->document, "edited", G_CALLBACK(on_edited), self);
    g_signal_connect_swapped(self->document, "changed", G_CALLBACK(show_notice), self);
    on_opened(self);
}
