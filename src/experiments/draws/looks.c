/* What the settings make of the items: marbles, the parts of a spinner, or cards. */
#include "experiments/draws/draws.h"

#include "core/i18n.h"

#include <string.h>

enum {
    DECK = 52,
    LONGEST_WHOLE_MARK = 2, /* characters; a number or a card may have one more */
};

static const struct {
    const char *word, *sign;
} card_words[] = {
    {N_("hearts"), "♥"}, {N_("diamonds"), "♦"}, {N_("spades"), "♠"}, {N_("clubs"), "♣"},
    {N_("heart"), "♥"},  {N_("diamond"), "♦"},  {N_("spade"), "♠"},  {N_("club"), "♣"},
    {N_("aces"), "A"},   {N_("kings"), "K"},    {N_("queens"), "Q"}, {N_("jacks"), "J"},
    {N_("ace"), "A"},    {N_("king"), "K"},     {N_("queen"), "Q"},  {N_("jack"), "J"},
};

static gboolean is_short(const char *label, int extra)
{
    return g_utf8_strlen(label, -1) <= LONGEST_WHOLE_MARK + extra;
}

/* NULL unless the label names a suit or a rank, or is such as "10♠". */
static const char *card_sign(const char *label)
{
    for (guint i = 0; i < G_N_ELEMENTS(card_words); i++) {
        const char *sign = card_words[i].sign;

        if (g_ascii_strcasecmp(label, card_words[i].word) == 0 ||
            g_ascii_strcasecmp(label, _(card_words[i].word)) == 0)
            return sign;
        if (!g_ascii_isalpha(*sign) && strstr(label, sign) && is_short(label, 1))
            return label;
    }
    return NULL;
}

gboolean lab_names_card(const char *label)
{
    return card_sign(label) != NULL;
}

/* "diamonds:2, pebbles:9" is no deck. */
static gboolean is_deck(const LabBag *bag)
{
    guint cards = 0;

    for (guint i = 0; i < bag->n_kinds; i++)
        cards += (guint)lab_names_card(bag->kinds[i].label);
    return cards == bag->n_kinds || (cards > 0 && bag->items == DECK);
}

/* Its first character, and a second where another label begins alike. */
static char *abbreviate(const LabBag *bag, const char *label)
{
    guint alike = 0;

    if (is_short(label, g_ascii_isdigit(*label)))
        return g_strdup(label);
    for (guint i = 0; i < bag->n_kinds && alike < 2; i++)
        alike += g_utf8_get_char(bag->kinds[i].label) == g_utf8_get_char(label);
    return g_utf8_substring(label, 0, alike);
}

void lab_draws_prepare_looks(LabDraws *draws)
{
    const LabBag *bag = draws->bag;

    draws->look = is_deck(bag)                            ? LAB_DRAWS_CARDS
                  : draws->draws == 1 && draws->puts_back ? LAB_DRAWS_SPINNER
                                                          : LAB_DRAWS_MARBLES;
    draws->marks = g_new0(char *, bag->n_kinds + 1);
    for (guint i = 0; i < bag->n_kinds; i++) {
        const char *label = bag->kinds[i].label;
        const char *sign = draws->look == LAB_DRAWS_CARDS ? card_sign(label) : NULL;

        draws->marks[i] = sign ? g_strdup(sign) : abbreviate(bag, label);
    }
}
