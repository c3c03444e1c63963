/* Every colour in every picture. The hues follow Okabe and Ito's set for colour-blind readers. */
#pragma once

#include <glib.h>

typedef guint32 LabColour; /* 0xRRGGBB */

enum {
    LAB_SERIES = 5
};

typedef struct {
    LabColour paper;
    LabColour card; /* a panel on the paper */
    LabColour grid;
    LabColour muted; /* secondary text and lines */
    LabColour ink;
    LabColour data;
    LabColour real;   /* results that people threw */
    LabColour accent; /* the exact law, a hit, the ball */
    LabColour gold, silver;
    LabColour series[LAB_SERIES]; /* things that must differ; white reads on each */
} LabPalette;

#define LAB_WHITE 0xFFFFFFU
#define LAB_BLACK 0x000000U

const LabPalette *lab_palette(gboolean dark, gboolean high_contrast);

/* `amount` of the way from one colour to the other. */
LabColour lab_colour_mix(LabColour from, LabColour to, double amount);
