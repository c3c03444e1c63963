#include "app/outcome-table.h"

#include "app/descendants.h"
#include "app/dialogs.h"
#include "app/resources.h"
#include "core/i18n.h"
#include "core/table.h"

#include <string.h>

enum {
    WIDEST_LABEL = 12 /* characters; a tooltip has the rest */
};

struct _LabOutcomeTable {
    GtkBox parent;
    GtkColumnView *view;
    GtkStringList *rows; /* blank: only a row's position counts */
    GtkWidget *statistics;
    GtkLabel *mean, *exact_mean, *deviation, *exact_deviation;

    GArray *outcomes;            /* of each row */
    GHashTable *cells;           /* the LabColumn of each GtkListItem that is bound */
    int characters[LAB_COLUMNS]; /* the width of each column */
    LabReport *latest, *shown;   /* they differ while the table is hidden */
};

G_DEFINE_FINAL_TYPE(LabOutcomeTable, lab_outcome_table, GTK_TYPE_BOX)

static void fill_cell(gpointer item, gpointer column_pointer, gpointer table)
{
    LabOutcomeTable *self = table;
    const LabColumn column = GPOINTER_TO_UINT(column_pointer);
    const guint row = gtk_list_item_get_position(item);
    if (row >= self->outcomes->len)
        return;
    const guint outcome = g_array_index(self->outcomes, guint, row);
    const LabText text = lab_table_cell(self->shown, outcome, column);
    GtkInscription *cell = GTK_INSCRIPTION(gtk_list_item_get_child(item));
    gtk_inscription_set_text(cell, text.text);
    if (column == LAB_COLUMN_OUTCOME)
        gtk_widget_set_tooltip_text(GTK_WIDGET(cell), lab_model_name(self->shown->model, outcome));

    /* Columns only widen, so that they hold still during a run. */
    self->characters[column] =
        MAX(self->characters[column], MIN(lab_text_columns(text.text),
                                          column == LAB_COLUMN_OUTCOME ? WIDEST_LABEL : G_MAXINT));
    gtk_inscription_set_min_chars(cell, (guint)self->characters[column]);
}

static void on_setup(GtkListItemFactory *factory G_GNUC_UNUSED, GtkListItem *item)
{
    gtk_list_item_set_activatable(item, FALSE);
    gtk_list_item_set_child(item, g_object_new(GTK_TYPE_INSCRIPTION, "wrap-mode", PANGO_WRAP_WORD,
                                               "text-overflow",
                                               GTK_INSCRIPTION_OVERFLOW_ELLIPSIZE_END, NULL));
}

static void on_bind(LabOutcomeTable *self, GtkListItem *item, GObject *factory)
{
    gpointer column = g_object_get_data(factory, "column");
    g_hash_table_insert(self->cells, item, column);
    fill_cell(item, column, self);
}

static void on_unbind(LabOutcomeTable *self, GtkListItem *item)
{
    g_hash_table_remove(self->cells, item);
}

/* The rows that are on screen are kept, because making them anew is what takes time. */
static void list_outcomes(LabOutcomeTable *self)
{
    const guint old_rows = self->outcomes->len;
    g_array_set_size(self->outcomes, 0);
    for (guint i = 0; i < self->shown->tally->n_outcomes; i++)
        if (lab_report_lists(self->shown, i))
            g_array_append_val(self->outcomes, i);

    const guint kept = MIN(old_rows, self->outcomes->len), added = self->outcomes->len - kept;
    g_autofree const char **blanks = g_new0(const char *, added + 1);
    for (guint i = 0; i < added; i++)
        blanks[i] = "";
    memset(self->characters, 0, sizeof self->characters);
    gtk_string_list_splice(self->rows, kept, old_rows - kept, blanks);
}

static void show_latest(LabOutcomeTable *self)
{
    /* A screen reader can reach a table that is out of sight, so no law may linger in it. */
    const gboolean gives_away = self->shown && self->shown->law && self->latest->theory_hidden;
    if (self->shown == self->latest || !(gives_away || gtk_widget_get_mapped(GTK_WIDGET(self))))
        return;
    const LabReport *report = self->latest;
    const gboolean same_rows = self->shown && self->shown->model == report->model &&
                               self->shown->law == report->law &&
                               self->shown->tally->trials <= report->tally->trials;
    lab_report_hold(&self->shown, self->latest);
    if (!same_rows)
        list_outcomes(self);
    g_hash_table_foreach(self->cells, fill_cell, self);
    for (LabColumn column = 0; column < LAB_COLUMNS; column++) {
        g_autoptr(GtkColumnViewColumn) listed =
            g_list_model_get_item(gtk_column_view_get_columns(self->view), column);
        gtk_column_view_column_set_title(listed, lab_column_title(column, report->against_fair));
        gtk_column_view_column_set_visible(listed, column < lab_table_columns(report));
    }

    gtk_widget_set_visible(self->statistics, lab_model_has_mean(report->model));
    gtk_label_set_label(self->mean, lab_table_statistic(report, report->mean.observed).text);
    gtk_label_set_label(self->exact_mean, lab_table_statistic(report, report->mean.expected).text);
    gtk_label_set_label(self->deviation,
                        lab_table_statistic(report, report->deviation.observed).text);
    gtk_label_set_label(self->exact_deviation,
                        lab_table_statistic(report, report->deviation.expected).text);
}

void lab_outcome_table_set_report(LabOutcomeTable *self, LabReport *report)
{
    lab_report_hold(&self->latest, report);
    show_latest(self);
}

LabReport *lab_outcome_table_report(LabOutcomeTable *self)
{
    return self->latest;
}

static void on_copy(LabOutcomeTable *self)
{
    g_autofree char *text = lab_table_for_spreadsheet(self->latest);
    lab_copy_text(self, text, _("Copied the table"));
}

static void finalize(GObject *object)
{
    LabOutcomeTable *self = LAB_OUTCOME_TABLE(object);
    g_array_unref(self->outcomes);
    g_hash_table_unref(self->cells);
    g_clear_pointer(&self->latest, lab_report_unref);
    g_clear_pointer(&self->shown, lab_report_unref);
    G_OBJECT_CLASS(lab_outcome_table_parent_class)->finalize(object);
}

static void lab_outcome_table_class_init(LabOutcomeTableClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = finalize;
    gtk_widget_class_set_template_from_resource(widget_class, LAB_RESOURCES "outcome-table.ui");
    gtk_widget_class_bind_template_child(widget_class, LabOutcomeTable, view);
    gtk_widget_class_bind_template_child(widget_class, LabOutcomeTable, rows);
    gtk_widget_class_bind_template_child(widget_class, LabOutcomeTable, statistics);
    gtk_widget_class_bind_template_child(widget_class, LabOutcomeTable, mean);
    gtk_widget_class_bind_template_child(widget_class, LabOutcomeTable, exact_mean);
    gtk_widget_class_bind_template_child(widget_class, LabOutcomeTable, deviation);
    gtk_widget_class_bind_template_child(widget_class, LabOutcomeTable, exact_deviation);
    gtk_widget_class_bind_template_callback(widget_class, on_copy);
    gtk_widget_class_bind_template_callback(widget_class, show_latest);
}

static void lab_outcome_table_init(LabOutcomeTable *self)
{
    self->outcomes = g_array_new(FALSE, FALSE, sizeof(guint));
    self->cells = g_hash_table_new(NULL, NULL);
    gtk_widget_init_template(GTK_WIDGET(self));
    lab_name_table(self->view, _("Table"));

    for (LabColumn column = 0; column < LAB_COLUMNS; column++) {
        GtkListItemFactory *factory = gtk_signal_list_item_factory_new();
        g_object_set_data(G_OBJECT(factory), "column", GUINT_TO_POINTER(column));
        g_signal_connect(factory, "setup", G_CALLBACK(on_setup), NULL);
        g_signal_connect_object(factory, "bind", G_CALLBACK(on_bind), self, G_CONNECT_SWAPPED);
        g_signal_connect_object(factory, "unbind", G_CALLBACK(on_unbind), self, G_CONNECT_SWAPPED);
        g_autoptr(GtkColumnViewColumn) listed = gtk_column_view_column_new(NULL, factory);
        gtk_column_view_column_set_expand(listed, TRUE);
        gtk_column_view_append_column(self->view, listed);
    }
}
