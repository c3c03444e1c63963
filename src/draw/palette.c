#include "draw/palette.h"

#define METALS .gold = 0xF0B429, .silver = 0xB9C6D6
#define SERIES .series = {0x1273B8, 0xCC5500, 0x008A65, 0xA8558A, 0x5A6472}

static const LabPalette palettes[2][2] = {
    {
        {.paper = 0xFFFFFF,
         .card = 0xF2F4F8,
         .grid = 0xDDE1E8,
         .muted = 0x5F6875,
         .ink = 0x1E2430,
         .data = 0x4C9FDB,
         .real = 0x007A5A,
         .accent = 0xD55E00,
         METALS,
         SERIES},
        {.paper = 0xFFFFFF,
         .card = 0xEEEEEE,
         .grid = 0x999999,
         .muted = 0x222222,
         .ink = 0x000000,
         .data = 0x3D8FCC,
         .real = 0x005C43,
         .accent = 0xA83800,
         METALS,
         SERIES},
    },
    {
        {.paper = 0x1C1F26,
         .card = 0x292E38,
         .grid = 0x3A414E,
         .muted = 0xA6AFBD,
         .ink = 0xF0F2F5,
         .data = 0x3C8CC8,
         .real = 0x4FD1A5,
         .accent = 0xFFA23E,
         METALS,
         SERIES},
        {.paper = 0x000000,
         .card = 0x222222,
         .grid = 0x777777,
         .muted = 0xE6E6E6,
         .ink = 0xFFFFFF,
         .data = 0x3C8CC8,
         .real = 0x4FD1A5,
         .accent = 0xFFC04D,
         METALS,
         SERIES},
    },
};

const LabPalette *lab_palette(gboolean dark, gboolean high_contrast)
{
    return &palettes[dark ? 1 : 0][high_contrast ? 1 : 0];
}

LabColour lab_colour_mix(LabColour from, LabColour to, double amount)
{
    LabColour mixed = 0;
    for (int shift = 0; shift < 24; shift += 8) {
        const double channel =
            ((from >> shift) & 0xFF) * (1 - amount) + ((to >> shift) & 0xFF) * amount;
        mixed |= (LabColour)channel << shift;
    }
    return mixed;
}
