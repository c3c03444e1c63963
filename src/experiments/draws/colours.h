/* The colours of the things in a bag. They are the same on light paper and on dark. */
#pragma once

#include "draw/palette.h"

typedef struct {
    const char *word; /* untranslated */
    LabColour colour;
} LabNamedColour;

enum {
    LAB_NAMED_COLOURS = 12
};

/* In the order in which they are handed out. */
extern const LabNamedColour lab_named_colours[LAB_NAMED_COLOURS];

/* A colour word, in any case and in English or the user's language, or #rrggbb. */
gboolean lab_colour_parse(const char *text, LabColour *colour);

/* The colour that a label names, or that of its suit. */
gboolean lab_colour_of_label(const char *label, LabColour *colour);

/* Its English word, or else #rrggbb. */
char *lab_colour_spell(LabColour colour);

/* The named colours, then lighter and darker rounds of them. */
LabColour lab_colour_in_turn(guint turn);

/* Black or white, whichever reads better on this colour. */
LabColour lab_colour_for_text_on(LabColour colour);
