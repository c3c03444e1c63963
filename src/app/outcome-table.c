#include "app/outcome-table.h"

#include "core/i18n.h"

#include <string.h>

typedef enum {
    OUTCOME,
    COUNT,
    SHARE,
    CHANCE,
    N_COLUMNS
} Column;

struct _LabOutcomeTable {
    AdwBin parent;

    GtkStringList *rows;       /* blank: the position of a row is its outcome */
    GHashTable *cells;         /* the Column of each GtkListItem that is bound */
    int characters[N_COLUMNS]; /* the width of each column */
    LabReport *latest, *shown; /* they differ while the table is hidden */
};

G_DEFINE_FINAL_TYPE(LabOutcomeTable, lab_outcome_table, ADW_TYPE_BIN)

static LabText cell_text(const LabReport *report, guint outcome, Column column)
{
    const LabTally *tally = report->tally;
    if (outcome >= tally->n_outcomes)
        return (LabText){""};
    if (column == OUTCOME)
        return lab_model_label(report->model, outcome);
    if (column == COUNT)
        return lab_format_whole((gint64)tally->counts[outcome]);
    if (column == SHARE)
        return tally->trials > 0 ? lab_format_share(tally->counts[outcome], tally->trials)
                                 : (LabText){"–"};
    return report->law ? lab_chance_describe(&report->law->chances[outcome]) : (LabText){"…"};
}

static void fill_cell(gpointer item, gpointer column_pointer, gpointer table)
{
    LabOutcomeTable *self = table;
    const Column column = GPOINTER_TO_UINT(column_pointer);
    const LabText text = cell_text(self->shown, gtk_list_item_get_position(item), column);
    GtkInscription *cell = GTK_INSCRIPTION(gtk_list_item_get_child(item));
    gtk_inscription_set_text(cell, text.text);

    /* Columns only widen, so that they hold still during a run. */
    const int characters = (int)g_utf8_strlen(text.text, -1);
    self->characters[column] = MAX(self->characters[column], characters);
    gtk_inscription_set_min_chars(cell, (guint)self->characters[column]);
}

static void on_setup(GtkListItemFactory *factory G_GNUC_UNUSED, GtkListItem *item)
{
    gtk_list_item_set_activatable(item, FALSE);
    gtk_list_item_set_child(item, g_object_new(GTK_TYPE_INSCRIPTION, "xalign", 0.0F, "wrap-mode",
                                               PANGO_WRAP_WORD, "text-overflow",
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

static void resize_rows(GtkStringList *rows, guint n_rows)
{
    g_autofree const char **blanks = g_new0(const char *, n_rows + 1);
    for (guint i = 0; i < n_rows; i++)
        blanks[i] = "";
    gtk_string_list_splice(rows, 0, g_list_model_get_n_items(G_LIST_MODEL(rows)), blanks);
}

static void show_latest(LabOutcomeTable *self)
{
    if (self->shown == self->latest || !gtk_widget_get_mapped(GTK_WIDGET(self)))
        return;
    g_autoptr(LabReport) earlier = self->shown;
    self->shown = lab_report_ref(self->latest);
    if (earlier && earlier->model == self->shown->model) {
        g_hash_table_foreach(self->cells, fill_cell, self);
        return;
    }
    memset(self->characters, 0, sizeof self->characters);

    resize_rows(self->rows, self->shown->model->n_outcomes);
}

void lab_outcome_table_set_report(LabOutcomeTable *self, LabReport *report)
{
    g_clear_pointer(&self->latest, lab_report_unref);
    self->latest = lab_report_ref(report);
    show_latest(self);
}

static void finalize(GObject *object)
{
    LabOutcomeTable *self = LAB_OUTCOME_TABLE(object);
    g_hash_table_unref(self->cells);
    g_clear_pointer(&self->latest, lab_report_unref);
    g_clear_pointer(&self->shown, lab_report_unref);
    G_OBJECT_CLASS(lab_outcome_table_parent_class)->finalize(object);
}

static void lab_outcome_table_class_init(LabOutcomeTableClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
}

static void lab_outcome_table_init(LabOutcomeTable *self)
{
    const char *titles[] = {[OUTCOME] = _("Result"),
                            [COUNT] = _("Count"),
                            [SHARE] = _("Percentage"),
                            [CHANCE] = _("Exact chance")};
    self->cells = g_hash_table_new(NULL, NULL);
    self->rows = gtk_string_list_new(NULL);
    GtkWidget *view =
        gtk_column_view_new(GTK_SELECTION_MODEL(gtk_no_selection_new(G_LIST_MODEL(self->rows))));
    g_object_set(view, "reorderable", FALSE, "show-row-separators", TRUE, "css-classes",
                 (const char *[]){"data-table", "numeric", NULL}, NULL);

    for (Column column = 0; column < N_COLUMNS; column++) {
        GtkListItemFactory *factory = gtk_signal_list_item_factory_new();
        g_object_set_data(G_OBJECT(factory), "column", GUINT_TO_POINTER(column));
        g_signal_connect(factory, "setup", G_CALLBACK(on_setup), NULL);
        g_signal_connect_object(factory, "bind", G_CALLBACK(on_bind), self, G_CONNECT_SWAPPED);
        g_signal_connect_object(factory, "unbind", G_CALLBACK(on_unbind), self, G_CONNECT_SWAPPED);
        g_autoptr(GtkColumnViewColumn) listed = gtk_column_view_column_new(titles[column], factory);
        gtk_column_view_column_set_expand(listed, TRUE);
        gtk_column_view_append_column(GTK_COLUMN_VIEW(view), listed);
    }
    adw_bin_set_child(ADW_BIN(self), g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", view, NULL));
    g_signal_connect(self, "map", G_CALLBACK(show_latest), NULL);
}
