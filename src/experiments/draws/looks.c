/* What the settings make of the items: marbles, the parts of a spinner, or cards. */
#include "experiments/draws/draws.h"

#include "experiments/draws/signs.h"

#include <string.h>

enum {
    DECK = 52,
    WHOLE_WORD = 2, /* characters: a name this short is its own mark */
    LONGEST_MARK = 3,
};

/* "diamonds:2, pebbles:9" is no deck. */
static gboolean is_deck(const LabBag *bag)
{
    guint cards = 0;

    for (guint i = 0; i < bag->n_kinds; i++)
        cards += lab_card_sign(bag->kinds[i].label) != NULL;
    return cards == bag->n_kinds || (cards > 0 && bag->items == DECK);
}

static gboolean begins_another(const LabBag *bag, const char *name, glong characters)
{
    const gsize length = (gsize)(g_utf8_offset_to_pointer(name, characters) - name);

    for (const LabKind *kind = bag->kinds; kind < bag->kinds + bag->n_kinds; kind++)
        if (kind->name != name && strncmp(kind->name, name, length) == 0)
            return TRUE;
    return FALSE;
}

/* The number that it ends in, or as much of its beginning as sets it apart. Where three characters
 * do not, as with green and grey, the last one takes the third's place. */
static char *abbreviate(const LabBag *bag, const char *name)
{
    const char *end = name + strlen(name), *number = end;

    while (number > name && g_ascii_isdigit(number[-1]))
        number--;
    if (g_utf8_strlen(name, -1) <= WHOLE_WORD + g_ascii_isdigit(*name))
        return g_strdup(name);
    if (*number && strlen(number) <= LONGEST_MARK && g_unichar_isalpha(g_utf8_get_char(name)))
        return g_strdup(number);
    for (glong characters = 1; characters <= LONGEST_MARK; characters++)
        if (!begins_another(bag, name, characters))
            return g_utf8_substring(name, 0, characters);

    g_autofree char *beginning = g_utf8_substring(name, 0, LONGEST_MARK - 1);

    return g_strconcat(beginning, g_utf8_prev_char(end), NULL);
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

        draws->marks[i] = sign ? g_strdup(sign) : abbreviate(bag, bag->kinds[i].name);
    }
}
