/* A bag while it is being edited as a list, when its labels and counts may be anything. */
#pragma once

#include "experiments/draws/bag.h"

typedef struct {
    char *name, *count; /* as they stand in the list */
    char *label;        /* that the name stands for */
    LabColour colour;
    gboolean colour_is_chosen;
} LabDraftKind;

typedef GArray LabDraft;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LabDraft, g_array_unref)

LabDraft *lab_draft_new(void);
void lab_draft_load(LabDraft *draft, const LabBag *bag);

static inline LabDraftKind *lab_draft_at(LabDraft *draft, guint index)
{
    return &g_array_index(draft, LabDraftKind, index);
}

/* The bag's text. Whatever is wrong in the draft is an error there, and never another reading. */
char *lab_draft_format(LabDraft *draft);

/* A name that is in the `known` bag stands for its label there, and any other for itself. */
void lab_draft_retype(LabDraft *draft, const LabBag *known, guint index, const char *name,
                      const char *count);

/* The same for a whole bag as people type it. Text that cannot be read comes back as it is. */
char *lab_draft_read_text(const LabBag *known, const char *text);

/* NULL leaves the colour to the bag. */
void lab_draft_choose_colour(LabDraft *draft, guint index, const char *word);

/* The colours and names of the bag that its text gives. */
void lab_draft_take_looks(LabDraft *draft, const LabBag *bag);

/* One item with a new label: a colour that is still free, or else a number. */
void lab_draft_add_kind(LabDraft *draft);
