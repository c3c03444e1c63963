#include "app/pane.h"

#include "app/style.h"

struct _LabPane {
    AdwBin parent;
};

G_DEFINE_FINAL_TYPE(LabPane, lab_pane, ADW_TYPE_BIN)

static int least(GtkWidget *pane, GtkOrientation orientation, int for_size)
{
    return lab_least_size(adw_bin_get_child(ADW_BIN(pane)), orientation, for_size);
}

static void measure(GtkWidget *pane, GtkOrientation orientation, int for_size G_GNUC_UNUSED,
                    int *minimum, int *natural, int *minimum_baseline, int *natural_baseline)
{
    const int least_width = least(pane, GTK_ORIENTATION_HORIZONTAL, -1),
              width = gtk_widget_get_width(pane);

    *minimum = *natural = orientation == GTK_ORIENTATION_HORIZONTAL
                              ? least_width
                              : least(pane, orientation, width >= least_width ? width : -1);
    *minimum_baseline = *natural_baseline = -1;
}

static void allocate(GtkWidget *pane, int width, int height, int baseline)
{
    gtk_widget_allocate(adw_bin_get_child(ADW_BIN(pane)), width,
                        MAX(height, least(pane, GTK_ORIENTATION_VERTICAL, width)), baseline, NULL);
}

static void lab_pane_class_init(LabPaneClass *class G_GNUC_UNUSED)
{
}

static void lab_pane_init(LabPane *self)
{
    gtk_widget_set_layout_manager(GTK_WIDGET(self), gtk_custom_layout_new(NULL, measure, allocate));
}
