/* A bag while it is being edited as a list, when its labels and counts may be anything. */
#pragma once

#include "experiments/draws/bag.h"

typedef struct {
    char *label, *count;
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

void lab_draft_retype(LabDraft *draft, guint index, const char *label, const char *count);

/* NULL leaves the colour to the bag. */
void lab_draft_choose_colour(LabDraft *draft, guint index, const char *word);

/* From the bag that its text gives. */
void lab_draft_take_colours(LabDraft *draft, const LabBag *bag);

/* One item with a new label: a colour that is still free, or else a number. */
void lab_draft_add_kind(LabDraft *draft);
