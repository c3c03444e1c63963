#include "experiments/draws/signs.h"

#include "core/i18n.h"

#include <string.h>

enum {
    LONGEST_SIGN = 3 /* characters */
};

static const struct {
    const char *word, *sign;
} card_words[] = {
    {N_("hearts"), "♥"}, {N_("diamonds"), "♦"}, {N_("spades"), "♠"}, {N_("clubs"), "♣"},
    {N_("heart"), "♥"},  {N_("diamond"), "♦"},  {N_("spade"), "♠"},  {N_("club"), "♣"},
    {N_("aces"), "A"},   {N_("kings"), "K"},    {N_("queens"), "Q"}, {N_("jacks"), "J"},
    {N_("ace"), "A"},    {N_("king"), "K"},     {N_("queen"), "Q"},  {N_("jack"), "J"},
};

const char *lab_card_sign(const char *label)
{
    for (guint i = 0; i < G_N_ELEMENTS(card_words); i++) {
        const char *sign = card_words[i].sign;

        if (g_ascii_strcasecmp(label, card_words[i].word) == 0 ||
            g_ascii_strcasecmp(label, _(card_words[i].word)) == 0)
            return sign;
        if (!g_ascii_isalpha(*sign) && strstr(label, sign) &&
            g_utf8_strlen(label, -1) <= LONGEST_SIGN)
            return label;
    }
    return NULL;
}
