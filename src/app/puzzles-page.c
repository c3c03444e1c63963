#include "app/puzzles-page.h"

#include "app/experiment-page.h"
#include "app/lazy-page.h"
#include "app/page-actions.h"
#include "app/page.h"
#include "app/resources.h"
#include "core/i18n.h"
#include "experiments/list.h"

#include <adwaita.h>

struct _LabPuzzlesPage {
    GtkBox parent;
    AdwViewStack *puzzles;
};

G_DEFINE_FINAL_TYPE(LabPuzzlesPage, lab_puzzles_page, GTK_TYPE_BOX)

static GtkWidget *visible_puzzle(GtkWidget *page)
{
    return lab_real_page(adw_view_stack_get_visible_child(LAB_PUZZLES_PAGE(page)->puzzles));
}

GtkWidget *lab_puzzles_page_show(LabPuzzlesPage *self, const char *id)
{
    if (id)
        adw_view_stack_set_visible_child_name(self->puzzles, id);
    return visible_puzzle(GTK_WIDGET(self));
}

static void on_puzzle_shown(GtkWidget *page)
{
    if (gtk_widget_get_mapped(page))
        lab_page_take_focus(visible_puzzle(page));
}

static void on_action(GtkWidget *page, const char *name, GVariant *parameter)
{
    gtk_widget_activate_action_variant(visible_puzzle(page), name, parameter);
}

static gboolean grab_focus(GtkWidget *page)
{
    return gtk_widget_grab_focus(visible_puzzle(page));
}

static void lab_puzzles_page_class_init(LabPuzzlesPageClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    widget_class->grab_focus = grab_focus;
    lab_page_install_actions(widget_class, on_action);
    gtk_widget_class_set_template_from_resource(widget_class, LAB_RESOURCES "puzzles-page.ui");
    gtk_widget_class_bind_template_child(widget_class, LabPuzzlesPage, puzzles);
    gtk_widget_class_bind_template_callback(widget_class, on_puzzle_shown);
}

static void lab_puzzles_page_init(LabPuzzlesPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    for (guint i = 0; lab_scenes[i]; i++) {
        const LabExperiment *experiment = lab_scenes[i]->experiment;
        if (lab_scenes[i]->is_puzzle)
            adw_view_stack_add_titled_with_icon(
                self->puzzles, lab_experiment_page_new_lazy(lab_scenes[i]), experiment->id,
                _(experiment->title), lab_scenes[i]->icon);
    }
}
