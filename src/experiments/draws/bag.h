/* What a bag holds, and its text: `red:3, blue:2, "a, b":1:gold`. Each entry is a label, then
 * perhaps a count, then perhaps a colour. Any of the three may be in double quotes. */
#pragma once

#include "core/settings.h"
#include "draw/palette.h"

enum {
    LAB_BAG_MOST_ITEMS = 1000000,
    LAB_BAG_MOST_KINDS = 1000,
    LAB_LONGEST_LABEL = 100, /* characters */
};

typedef struct {
    char *label;
    const char *name; /* what people see; see names.h */
    guint count;
    guint start; /* the items of all kinds before it */
    LabColour colour;
    gboolean colour_is_chosen;
} LabKind;

/* Its kinds are in the order in which they were first named. */
typedef struct {
    guint n_kinds;
    guint items;
    LabKind *kinds;
} LabBag;

extern const LabSettingType lab_type_bag;
extern const LabSettingType lab_type_label;

LabBag *lab_bag_parse(const char *text, GError **error);
void lab_bag_free(LabBag *bag);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LabBag, lab_bag_free)

/* Its text for files, and the same with names and the user's colour words. */
char *lab_bag_format(const LabBag *bag);
char *lab_bag_show(const LabBag *bag);

/* Appends a label or a count, in quotes if it needs them. */
void lab_bag_append_part(GString *text, const char *part);

/* Adds a kind to a bag's text. `colour` may be NULL. */
void lab_bag_append_entry(GString *text, const char *label, const char *count, const char *colour);

/* With no spaces around it and in one Unicode spelling, so that labels which look equal are. */
char *lab_tidy_label(const char *text);

/* The kind with this label or name, perhaps in quotes as in the bag's text; NULL if none. */
const LabKind *lab_bag_find(const LabBag *bag, const char *label);

/* "3 × red, 2 × blue", ending in "…" where there are many kinds. */
char *lab_bag_in_words(const LabBag *bag);
