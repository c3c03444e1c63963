/* What every page can do with a lab. */
#pragma once

#include "app/instructions.h"
#include "lab/lab.h"

#define LAB_TYPE_PAGE (lab_page_get_type())
G_DECLARE_INTERFACE(LabPage, lab_page, LAB, PAGE, GtkWidget)

struct _LabPageInterface {
    GTypeInterface parent;

    /* These two leave the instructions and the theory switch to their callers. */
    Lab *(*save)(LabPage *page);
    void (*load)(LabPage *page, const Lab *lab);

    /* Optional: whether `load` would lose the user's work. */
    gboolean (*has_unsaved)(LabPage *page);

    /* Optional: the lab, which `save` gave, is now in a file. */
    void (*mark_saved)(LabPage *page, const Lab *lab);
};

Lab *lab_page_save(LabPage *page);

/* It asks nothing. */
void lab_page_load(LabPage *page, const Lab *lab);

gboolean lab_page_has_unsaved(LabPage *page);
void lab_page_mark_saved(LabPage *page, const Lab *lab);

LabInstructions *lab_page_instructions(LabPage *page);

/* For a page whose tab has just been chosen. After a click the keys go to the page, which knows
 * where they are best begun, but one who moves along the tabs by keys stays there. */
void lab_page_take_focus(GtkWidget *page);
