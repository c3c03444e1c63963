#include "experiments/draws/colours.h"

#include "core/i18n.h"
#include "experiments/draws/signs.h"

#include <string.h>

const LabNamedColour lab_named_colours[LAB_NAMED_COLOURS] = {
    {N_("blue"), 0x1F6FC5},      {N_("orange"), 0xF08A1C}, {N_("green"), 0x14966B},
    {N_("purple"), 0x8A4FBF},    {N_("yellow"), 0xF5D033}, {N_("red"), 0xD6382F},
    {N_("turquoise"), 0x4CC6D9}, {N_("pink"), 0xF291BC},   {N_("brown"), 0x8C5A36},
    {N_("grey"), 0x8D96A3},      {N_("black"), 0x33373F},  {N_("white"), 0xF4F2EC},
};

/* Understood, but not offered. */
static const LabNamedColour further_colours[] = {
    {"gray", 0x8D96A3},       {N_("violet"), 0x8A4FBF}, {N_("cyan"), 0x4CC6D9},
    {N_("gold"), 0xD9A521},   {N_("silver"), 0xB9C6D6}, {N_("bronze"), 0xB0763A},
    {N_("indigo"), 0x4B3FA8},
};

static const LabNamedColour *known_colour(guint index)
{
    if (index < LAB_NAMED_COLOURS)
        return &lab_named_colours[index];
    index -= LAB_NAMED_COLOURS;
    return index < G_N_ELEMENTS(further_colours) ? &further_colours[index] : NULL;
}

gboolean lab_colour_parse(const char *text, LabColour *colour)
{
    if (text[0] == '#' && strlen(text) == 7 && strspn(text + 1, "0123456789abcdefABCDEF") == 6) {
        *colour = (LabColour)g_ascii_strtoull(text + 1, NULL, 16);
        return TRUE;
    }

    g_autofree char *folded = g_utf8_casefold(text, -1);

    for (guint i = 0; known_colour(i); i++) {
        g_autofree char *translated = g_utf8_casefold(_(known_colour(i)->word), -1);

        if (g_str_equal(folded, known_colour(i)->word) || g_str_equal(folded, translated)) {
            *colour = known_colour(i)->colour;
            return TRUE;
        }
    }
    return FALSE;
}

gboolean lab_colour_of_label(const char *label, LabColour *colour)
{
    const char *sign = lab_card_sign(label);

    if (sign && (strstr(sign, "♥") || strstr(sign, "♦")))
        return lab_colour_parse("red", colour);
    if (sign && (strstr(sign, "♠") || strstr(sign, "♣")))
        return lab_colour_parse("black", colour);
    return lab_colour_parse(label, colour);
}

char *lab_colour_spell(LabColour colour)
{
    for (guint i = 0; known_colour(i); i++)
        if (known_colour(i)->colour == colour)
            return g_strdup(known_colour(i)->word);
    return g_strdup_printf("#%06x", colour);
}

LabColour lab_colour_in_turn(guint turn)
{
    /* Grey, black and white would make a spinner drab. */
    const guint bright = LAB_NAMED_COLOURS - 3, round = turn / bright % 3;

    return lab_colour_mix(lab_named_colours[turn % bright].colour,
                          round == 1 ? LAB_WHITE : LAB_BLACK, round == 0 ? 0 : 0.35);
}

LabColour lab_colour_for_text_on(LabColour colour)
{
    const guint lightness = 3 * (colour >> 16) + 6 * ((colour >> 8) & 0xFF) + (colour & 0xFF);

    return lightness > 1400 ? LAB_BLACK : LAB_WHITE;
}
