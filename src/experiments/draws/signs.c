#include "experiments/draws/signs.h"

#include "core/i18n.h"

#include <string.h>

enum {
    LONGEST_SIGN = 3 /* characters */
};

typedef struct {
    const char *word, *sign;
} CardWord;

static const CardWord suits[] = {
    {N_("hearts"), "♥"}, {N_("diamonds"), "♦"}, {N_("spades"), "♠"}, {N_("clubs"), "♣"},
    {N_("heart"), "♥"},  {N_("diamond"), "♦"},  {N_("spade"), "♠"},  {N_("club"), "♣"},
};

static const CardWord ranks[] = {
    {N_("aces"), NC_("on a card", "A")},   {N_("ace"), "A"},
    {N_("kings"), NC_("on a card", "K")},  {N_("king"), "K"},
    {N_("queens"), NC_("on a card", "Q")}, {N_("queen"), "Q"},
    {N_("jacks"), NC_("on a card", "J")},  {N_("jack"), "J"},
};

static gboolean is_word(const char *label, const char *word)
{
    return g_ascii_strcasecmp(label, word) == 0 || g_ascii_strcasecmp(label, _(word)) == 0;
}

const char *lab_card_sign(const char *label)
{
    for (const CardWord *suit = suits; suit < suits + G_N_ELEMENTS(suits); suit++) {
        if (is_word(label, suit->word))
            return suit->sign;
        if (strstr(label, suit->sign) && g_utf8_strlen(label, -1) <= LONGEST_SIGN)
            return label;
    }
    for (const CardWord *rank = ranks; rank < ranks + G_N_ELEMENTS(ranks); rank++)
        if (is_word(label, rank->word))
            return g_dpgettext2(NULL, "on a card", rank->sign);
    return NULL;
}
