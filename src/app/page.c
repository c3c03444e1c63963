#include "app/page.h"

#include "app/descendants.h"

#include <adwaita.h>

G_DEFINE_INTERFACE(LabPage, lab_page, GTK_TYPE_WIDGET)

static void lab_page_default_init(LabPageInterface *interface G_GNUC_UNUSED)
{
}

LabInstructions *lab_page_instructions(LabPage *page)
{
    g_autoptr(GPtrArray) found = lab_descendants(page, LAB_TYPE_INSTRUCTIONS);
    return found->pdata[0];
}

Lab *lab_page_save(LabPage *page)
{
    Lab *lab = LAB_PAGE_GET_IFACE(page)->save(page);

    lab_instructions_save(lab_page_instructions(page), lab);
    return lab;
}

void lab_page_load(LabPage *page, const Lab *lab)
{
    lab_instructions_load(lab_page_instructions(page), lab);
    LAB_PAGE_GET_IFACE(page)->load(page, lab);
}

gboolean lab_page_has_unsaved(LabPage *page)
{
    const LabPageInterface *own = LAB_PAGE_GET_IFACE(page);
    return lab_instructions_are_unsaved(lab_page_instructions(page)) ||
           (own->has_unsaved && own->has_unsaved(page));
}

void lab_page_mark_saved(LabPage *page, const Lab *lab)
{
    lab_instructions_mark_saved(lab_page_instructions(page), lab);
    if (LAB_PAGE_GET_IFACE(page)->mark_saved)
        LAB_PAGE_GET_IFACE(page)->mark_saved(page, lab);
}

void lab_page_take_focus(GtkWidget *page)
{
    GtkWindow *window = GTK_WINDOW(gtk_widget_get_root(page));
    GtkWidget *focus = gtk_window_get_focus(window);

    if (!focus || !gtk_window_get_focus_visible(window) ||
        !gtk_widget_get_ancestor(focus, ADW_TYPE_VIEW_SWITCHER))
        gtk_widget_grab_focus(page);
}
