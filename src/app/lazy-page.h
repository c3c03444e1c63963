/* Stands in for a page until that is first wanted, so that the window opens at once. */
#pragma once

#include <adwaita.h>

#define LAB_TYPE_LAZY_PAGE (lab_lazy_page_get_type())
G_DECLARE_FINAL_TYPE(LabLazyPage, lab_lazy_page, LAB, LAZY_PAGE, AdwBin)

typedef GtkWidget *(*LabBuildPage)(gconstpointer data);

GtkWidget *lab_lazy_page_new(LabBuildPage build, gconstpointer data);

/* The page itself or, for a stand-in, the one that it stands for, which is built now if need be. */
GtkWidget *lab_real_page(GtkWidget *page);
