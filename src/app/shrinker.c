#include "app/shrinker.h"

#include "app/style.h"

enum {
    MOST_WIDTH_NEEDED = 780,
    MOST_HEIGHT_NEEDED = 480,
    SCALE_STEPS = 25 /* few, so that the size holds still while numbers grow */
};

struct _LabShrinker {
    AdwBin parent;
};

G_DEFINE_FINAL_TYPE(LabShrinker, lab_shrinker, ADW_TYPE_BIN)

static void measure(GtkWidget *bin, GtkOrientation orientation, int for_size G_GNUC_UNUSED,
                    int *minimum, int *natural, int *minimum_baseline, int *natural_baseline)
{
    gtk_widget_measure(adw_bin_get_child(ADW_BIN(bin)), orientation, -1, minimum, natural, NULL,
                       NULL);
    *minimum = MIN(*minimum, orientation == GTK_ORIENTATION_HORIZONTAL ? MOST_WIDTH_NEEDED
                                                                       : MOST_HEIGHT_NEEDED);
    *minimum_baseline = *natural_baseline = -1;
}

static void allocate(GtkWidget *bin, int width, int height, int baseline G_GNUC_UNUSED)
{
    GtkWidget *child = adw_bin_get_child(ADW_BIN(bin));
    const int least_width = lab_least_size(child, GTK_ORIENTATION_HORIZONTAL, -1);
    int steps = SCALE_STEPS;

    while (steps > 1 &&
           (width * SCALE_STEPS / steps < least_width ||
            height * SCALE_STEPS / steps <
                lab_least_size(child, GTK_ORIENTATION_VERTICAL, width * SCALE_STEPS / steps)))
        steps--;

    const float scale = (float)steps / SCALE_STEPS;
    gtk_widget_allocate(child, width * SCALE_STEPS / steps, height * SCALE_STEPS / steps, -1,
                        gsk_transform_scale(NULL, scale, scale));
}

static void lab_shrinker_class_init(LabShrinkerClass *class G_GNUC_UNUSED)
{
}

static void lab_shrinker_init(LabShrinker *self)
{
    gtk_widget_set_layout_manager(GTK_WIDGET(self), gtk_custom_layout_new(NULL, measure, allocate));
}
