#include "app/throws-view.h"

#include "app/dialogs.h"
#include "app/resources.h"
#include "app/throws-grid.h"
#include "app/throws-import.h"
#include "core/i18n.h"
#include "core/throws-text.h"

#include <string.h>

struct _LabThrowsView {
    GtkBox parent;
    LabThrowsGrid *grid;
    GtkSpinner *spinner;

    LabModel *model;
    LabThrows *throws;
    LabReport *report;
    LabGroups *saving; /* those on their way to a file */
    guint imports;     /* under way */
};

G_DEFINE_FINAL_TYPE(LabThrowsView, lab_throws_view, GTK_TYPE_BOX)

static guint changed, simulate;

static void announce(LabThrowsView *self)
{
    g_signal_emit(self, changed, 0);
}

void lab_throws_view_settle(LabThrowsView *self)
{
    lab_throws_grid_settle(self->grid);
}

LabGroups *lab_throws_view_groups(LabThrowsView *self)
{
    lab_throws_grid_settle(self->grid);
    return lab_throws_groups(self->throws);
}

void lab_throws_view_set_groups(LabThrowsView *self, const LabGroups *groups)
{
    g_autoptr(LabGroups) none = lab_groups_new();
    lab_throws_grid_revert(self->grid);
    lab_throws_replace(self->throws, groups ? groups : none);
    announce(self);
    lab_throws_grid_go_to(self->grid, 0, FALSE);
}

void lab_throws_view_mark_saved(LabThrowsView *self)
{
    lab_throws_mark_saved(self->throws);
}

gboolean lab_throws_view_is_unsaved(LabThrowsView *self)
{
    lab_throws_grid_settle(self->grid);
    return lab_throws_are_unsaved(self->throws);
}

gboolean lab_throws_view_would_lose(LabThrowsView *self, const LabModel *model)
{
    return self->model && !lab_models_share_outcomes(self->model, model) &&
           lab_groups_trials(lab_throws_view_groups(self)) > 0;
}

LabReport *lab_throws_view_new_report(LabThrowsView *self, LabLaw *law)
{
    LabReport *report = lab_report_new(self->model, law, lab_throws_pooled(self->throws), 0);
    report->groups = g_ptr_array_ref(lab_throws_groups(self->throws));
    return report;
}

void lab_throws_view_set_report(LabThrowsView *self, LabReport *report)
{
    GtkWidget *widget = GTK_WIDGET(self);
    const LabReport *last = self->report;
    /* A simulation reports many times a second, and changes nothing here. */
    if (last && last->groups == report->groups && last->model == report->model &&
        last->law == report->law && last->judged == report->judged)
        return;

    lab_report_hold(&self->report, report);
    lab_throws_grid_show(self->grid, self->throws, report);
    gtk_widget_action_set_enabled(widget, "throws.undo", lab_throws_can_undo(self->throws));
    gtk_widget_action_set_enabled(widget, "throws.redo", lab_throws_can_redo(self->throws));
    gtk_widget_action_set_enabled(widget, "throws.clear", report->groups->len > 0);
    gtk_widget_action_set_enabled(widget, "throws.remove", report->groups->len > 0);
    for (const char *const *name =
             (const char *[]){"throws.simulate", "throws.copy", "throws.save", NULL};
         *name; name++)
        gtk_widget_action_set_enabled(widget, *name, report->tally->trials > 0);
}

/* The class is likely the same for the next experiment. */
static void keep_only_names(LabThrowsView *self, const LabGroups *old)
{
    g_autoptr(LabGroups) groups = lab_groups_new();
    for (guint i = 0; i < old->len; i++)
        if (*lab_groups_at(old, i)->name)
            g_ptr_array_add(groups, lab_group_new(lab_groups_at(old, i)->name,
                                                  lab_tally_new(self->model->n_outcomes)));
    lab_throws_replace(self->throws, groups);
}

void lab_throws_view_clear_counts(LabThrowsView *self)
{
    keep_only_names(self, lab_throws_groups(self->throws));
    announce(self);
}

void lab_throws_view_set_model(LabThrowsView *self, LabModel *model)
{
    g_autoptr(LabModel) old_model = self->model;
    self->model = lab_model_ref(model);
    if (old_model && lab_models_share_outcomes(old_model, model))
        return;

    g_autoptr(LabThrows) old_throws = self->throws;
    self->throws = lab_throws_new(model->n_outcomes);
    if (old_throws)
        keep_only_names(self, lab_throws_groups(old_throws));
    g_autoptr(LabReport) report = lab_throws_view_new_report(self, NULL);
    lab_throws_view_set_report(self, report);
}

static void count_imports(LabThrowsView *self, int more)
{
    self->imports += (guint)more;
    gtk_spinner_set_spinning(self->spinner, self->imports > 0);
}

static void on_imported(gpointer view, const LabModel *model, const LabGroups *groups)
{
    LabThrowsView *self = view;
    g_autoptr(GError) error = NULL;
    count_imports(self, -1);
    if (!groups)
        return;
    lab_throws_grid_settle(self->grid);
    if (!lab_models_share_outcomes(model, self->model) ||
        !lab_throws_append(self->throws, groups, &error)) {
        lab_show_error(self, _("Cannot Add the Results"),
                       error ? error->message
                             : _("The settings changed while they were being read."));
        return;
    }

    const guint64 trials = lab_groups_trials(groups);
    g_autofree char *news =
        g_strdup_printf(ngettext("Added %s result", "Added %s results", lab_plural(trials)),
                        lab_format_whole((gint64)trials).text);
    announce(self);
    lab_throws_grid_go_to(self->grid, lab_throws_groups(self->throws)->len - groups->len, FALSE);
    lab_show_toast(self, news);
}

void lab_throws_view_open(LabThrowsView *self, GListModel *files)
{
    count_imports(self, 1);
    lab_import_files(self, self->report, files, on_imported);
}

static void on_files_chosen(gpointer view, GListModel *files)
{
    lab_throws_view_open(view, files);
}

static void open_files(LabThrowsView *self)
{
    lab_choose_files_to_open(self, _("Open Real Results"), on_files_chosen);
}

/* One number or name is meant for the current cell. */
static gboolean is_one_cell(LabThrowsView *self, const char *text)
{
    return *text && !strpbrk(text, "\t\r\n") &&
           (lab_throws_grid_is_on_name(self->grid) ||
            (!strpbrk(text, ", ") &&
             lab_parse_whole(text, 0, LAB_MOST_TRIALS, &(gint64){0}, NULL)));
}

static void on_pasted(GObject *clipboard, GAsyncResult *result, gpointer view)
{
    g_autoptr(LabThrowsView) self = view;
    g_autofree char *text = gdk_clipboard_read_text_finish(GDK_CLIPBOARD(clipboard), result, NULL);
    if (!gtk_widget_get_root(view))
        return;
    if (!text) {
        lab_show_error(self, _("Cannot Read the Results"), _("The clipboard holds no text."));
    } else if (is_one_cell(self, g_strchomp(text))) {
        lab_throws_grid_enter(self->grid, text);
    } else {
        count_imports(self, 1);
        lab_import_text(self, self->report, text, on_imported);
    }
}

static void paste(LabThrowsView *self)
{
    gdk_clipboard_read_text_async(gtk_widget_get_clipboard(GTK_WIDGET(self)), NULL, on_pasted,
                                  g_object_ref(self));
}

static void copy(LabThrowsView *self)
{
    g_autofree char *text = lab_groups_to_text(self->report, '\t');
    lab_copy_text(self, text, _("Copied the table"));
}

static void on_saved(gpointer view, const char *failure)
{
    g_autoptr(LabThrowsView) self = view;
    g_autoptr(LabGroups) saved = g_steal_pointer(&self->saving);
    if (gtk_widget_get_root(view))
        lab_tell_of_failure(self, failure);
    if (!failure && saved == lab_throws_groups(self->throws))
        lab_throws_mark_saved(self->throws);
}

static void on_place_chosen(gpointer view, GFile *file)
{
    LabThrowsView *self = view;
    if (!file)
        return;
    char *text = lab_groups_to_text(self->report, ',');
    g_autoptr(GBytes) contents = g_bytes_new_take(text, strlen(text));
    g_clear_pointer(&self->saving, g_ptr_array_unref);
    self->saving = g_ptr_array_ref(self->report->groups);
    lab_save(self, file, contents, on_saved, g_object_ref(self));
}

static void save(LabThrowsView *self)
{
    g_autofree char *name = g_strdup_printf("%s.csv", self->model->experiment->id);
    lab_choose_file_to_save(self, _("Save the Real Throws"), name, NULL, on_place_chosen, self);
}

static void undo(LabThrowsView *self)
{
    if (!lab_throws_grid_revert(self->grid))
        lab_throws_undo(self->throws);
    announce(self);
}

static void redo(LabThrowsView *self)
{
    lab_throws_redo(self->throws);
    announce(self);
}

static void add_group(LabThrowsView *self)
{
    lab_throws_grid_go_to(self->grid, lab_throws_groups(self->throws)->len, TRUE);
}

static void rename_group(LabThrowsView *self)
{
    lab_throws_grid_go_to(self->grid, lab_throws_grid_group(self->grid), TRUE);
}

static void remove_group(LabThrowsView *self)
{
    lab_throws_remove(self->throws, lab_throws_grid_group(self->grid));
    announce(self);
}

static void clear(LabThrowsView *self)
{
    lab_throws_view_set_groups(self, NULL);
}

static void ask_for_simulation(LabThrowsView *self)
{
    g_signal_emit(self, simulate, 0);
}

static const struct {
    const char *name;
    void (*run)(LabThrowsView *self);
} commands[] = {
    {"throws.add", add_group},       {"throws.clear", clear},
    {"throws.copy", copy},           {"throws.open", open_files},
    {"throws.paste", paste},         {"throws.redo", redo},
    {"throws.remove", remove_group}, {"throws.rename", rename_group},
    {"throws.save", save},           {"throws.simulate", ask_for_simulation},
    {"throws.undo", undo},
};

static void on_action(GtkWidget *view, const char *name, GVariant *parameter G_GNUC_UNUSED)
{
    LabThrowsView *self = LAB_THROWS_VIEW(view);
    for (guint i = 0; i < G_N_ELEMENTS(commands); i++)
        if (g_str_equal(commands[i].name, name) &&
            (commands[i].run == undo || lab_throws_grid_settle(self->grid)))
            commands[i].run(self);
}

static gboolean grab_focus(GtkWidget *view)
{
    return gtk_widget_grab_focus(GTK_WIDGET(LAB_THROWS_VIEW(view)->grid));
}

static void finalize(GObject *object)
{
    LabThrowsView *self = LAB_THROWS_VIEW(object);
    g_clear_pointer(&self->model, lab_model_unref);
    g_clear_pointer(&self->throws, lab_throws_free);
    g_clear_pointer(&self->report, lab_report_unref);
    G_OBJECT_CLASS(lab_throws_view_parent_class)->finalize(object);
}

static void lab_throws_view_class_init(LabThrowsViewClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = finalize;
    widget_class->grab_focus = grab_focus;
    for (guint i = 0; i < G_N_ELEMENTS(commands); i++)
        gtk_widget_class_install_action(widget_class, commands[i].name, NULL, on_action);

    g_type_ensure(LAB_TYPE_THROWS_GRID);
    gtk_widget_class_set_template_from_resource(widget_class, LAB_RESOURCES "throws-view.ui");
    gtk_widget_class_bind_template_child(widget_class, LabThrowsView, grid);
    gtk_widget_class_bind_template_child(widget_class, LabThrowsView, spinner);
    gtk_widget_class_bind_template_callback(widget_class, announce);
    changed = g_signal_new("changed", LAB_TYPE_THROWS_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                           G_TYPE_NONE, 0);
    simulate = g_signal_new("simulate", LAB_TYPE_THROWS_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                            NULL, G_TYPE_NONE, 0);
}

static void lab_throws_view_init(LabThrowsView *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
