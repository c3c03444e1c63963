/* Dice notation, such as "3d6", "4d6kh3" or "2d{1,2,3:4}-d8+1", as data. */
#pragma once

#include "core/settings.h"

enum {
    LAB_DICE_MOST = 1000,
    LAB_DICE_MOST_IN_POOLS = 100, /* in the terms that drop some */
    LAB_DICE_MOST_SIDES = 1000,
    LAB_DICE_MOST_WEIGHT = 10000,  /* of all faces of a die together */
    LAB_DICE_MOST_SPAN = 20000,    /* steps from the lowest total to the highest */
    LAB_DICE_MOST_VALUE = 1000000, /* either side of 0, so that 10^12 totals add up in 64 bits */
};

typedef struct {
    gint32 value;
    guint32 weight;
} LabFace;

typedef enum {
    LAB_DIE_NUMBERED, /* fair, from 1 up */
    LAB_DIE_FUDGE,    /* fair, with -1, 0 and 1 */
    LAB_DIE_LISTED,
} LabDieKind;

/* Some dice that are all alike. */
typedef struct {
    gboolean subtracted;
    guint dice;
    guint kept;
    gboolean keeps_lowest; /* FALSE if all are kept */
    LabDieKind kind;
    guint sides;
    LabFace *faces; /* rising; the weights have no common factor */
    guint weight;   /* of all faces */
} LabTerm;

typedef struct {
    guint n_terms;
    LabTerm *terms;
    guint dice;      /* in all terms */
    gint64 constant; /* the sum of the plain numbers */
} LabNotation;

/* Every total is `lowest` plus a whole number of steps. */
typedef struct {
    gint64 lowest, highest, step;
} LabTotals;

/* NULL if the text cannot be read or passes a limit. */
LabNotation *lab_notation_parse(const char *text, GError **error);
void lab_notation_free(LabNotation *notation);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LabNotation, lab_notation_free)

/* The one spelling, which reads back to the same notation. */
char *lab_notation_format(const LabNotation *notation);
char *lab_notation_in_words(const LabNotation *notation);

/* "3d6", with nothing more. */
gboolean lab_notation_is_plain(const LabNotation *notation);
gboolean lab_notation_is_loaded(const LabNotation *notation);
LabTotals lab_notation_totals(const LabNotation *notation);

/* Gives the term these faces, which it then owns, and puts them in their one form. */
void lab_term_take_faces(LabTerm *term, LabFace *faces, guint sides);

static inline gboolean lab_term_drops(const LabTerm *term)
{
    return term->kept < term->dice;
}

static inline gboolean lab_term_is_loaded(const LabTerm *term)
{
    return term->weight > term->sides;
}

/* The highest face less the lowest. */
static inline gint64 lab_term_spread(const LabTerm *term)
{
    return term->faces[term->sides - 1].value - term->faces[0].value;
}

extern const LabSettingType lab_type_notation;
