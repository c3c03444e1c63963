#include "app/lazy-page.h"

struct _LabLazyPage {
    AdwBin parent;
    LabBuildPage build;
    gconstpointer data;
};

G_DEFINE_FINAL_TYPE(LabLazyPage, lab_lazy_page, ADW_TYPE_BIN)

GtkWidget *lab_real_page(GtkWidget *page)
{
    if (!LAB_IS_LAZY_PAGE(page))
        return page;

    LabLazyPage *self = LAB_LAZY_PAGE(page);
    if (!adw_bin_get_child(ADW_BIN(self)))
        adw_bin_set_child(ADW_BIN(self), self->build(self->data));
    return adw_bin_get_child(ADW_BIN(self));
}

static gboolean grab_focus(GtkWidget *page)
{
    return gtk_widget_grab_focus(lab_real_page(page));
}

static void map(GtkWidget *page)
{
    lab_real_page(page);
    GTK_WIDGET_CLASS(lab_lazy_page_parent_class)->map(page);
}

static void lab_lazy_page_class_init(LabLazyPageClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

    widget_class->grab_focus = grab_focus;
    widget_class->map = map;
}

static void lab_lazy_page_init(LabLazyPage *self G_GNUC_UNUSED)
{
}

GtkWidget *lab_lazy_page_new(LabBuildPage build, gconstpointer data)
{
    LabLazyPage *self = g_object_new(LAB_TYPE_LAZY_PAGE, NULL);

    self->build = build;
    self->data = data;
    return GTK_WIDGET(self);
}
