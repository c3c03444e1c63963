/* What the settings make of the items: marbles, the parts of a spinner, or cards. */
#include "experiments/draws/draws.h"

#include "experiments/draws/signs.h"

#include <string.h>

enum {
    DECK = 52,
    LONGEST_WORD = 2, /* characters of a mark */
    LONGEST_NUMBER = 3,
};

/* "diamonds:2, pebbles:9" is no deck. */
static gboolean is_deck(const LabBag *bag)
{
    guint cards = 0;

    for (guint i = 0; i < bag->n_kinds; i++)
        cards += lab_card_sign(bag->kinds[i].label) != NULL;
    return cards == bag->n_kinds || (cards > 0 && bag->items == DECK);
}

/* The number that it ends in, or its first character, and a second where another begins alike. */
static char *abbreviate(const LabBag *bag, const char *label)
{
    const char *number = label + strlen(label);
    guint alike = 0;

    while (number > label && g_ascii_isdigit(number[-1]))
        number--;
    if (g_utf8_strlen(label, -1) <= LONGEST_WORD + g_ascii_isdigit(*label))
        return g_strdup(label);
    if (*number && strlen(number) <= LONGEST_NUMBER && g_unichar_isalpha(g_utf8_get_char(label)))
        return g_strdup(number);
    for (guint i = 0; i < bag->n_kinds && alike < 2; i++)
        alike += g_utf8_get_char(bag->kinds[i].label) == g_utf8_get_char(label);
    return g_utf8_substring(label, 0, alike);
}

void lab_draws_prepare_looks(LabDraws *draws)
{
    const LabBag *bag = draws->bag;

    /* A spinner or a deck is an open book. */
    draws->look = draws->model.is_secret                  ? LAB_DRAWS_MARBLES
                  : is_deck(bag)                          ? LAB_DRAWS_CARDS
                  : draws->draws == 1 && draws->puts_back ? LAB_DRAWS_SPINNER
                                                          : LAB_DRAWS_MARBLES;
    draws->marks = g_new0(char *, bag->n_kinds + 1);
    for (guint i = 0; i < bag->n_kinds; i++) {
        const char *label = bag->kinds[i].label;
        const char *sign = draws->look == LAB_DRAWS_CARDS ? lab_card_sign(label) : NULL;

        draws->marks[i] = sign ? g_strdup(sign) : abbreviate(bag, label);
    }
}
