/* A notation in words, so that a user can see how it was read. */
#include "experiments/dice/notation.h"

#include "core/format.h"
#include "core/i18n.h"

enum {
    MOST_NAMED_FACES = 20
};

static char *listed_faces_in_words(const LabTerm *term)
{
    if (term->sides > MOST_NAMED_FACES)
        return g_strdup_printf(
            lab_term_is_loaded(term)
                ? ngettext("%s weighted face from %s to %s", "%s weighted faces from %s to %s",
                           term->sides)
                : ngettext("%s face from %s to %s", "%s faces from %s to %s", term->sides),
            lab_format_whole(term->sides).text, lab_format_whole(term->faces[0].value).text,
            lab_format_whole(term->faces[term->sides - 1].value).text);

    /* Without thousands separators, which would look like more faces. */
    g_autoptr(GString) list = g_string_new(NULL);
    for (const LabFace *face = term->faces; face < term->faces + term->sides; face++) {
        if (face > term->faces)
            g_string_append(list, C_("between faces", ", "));
        if (face->weight > 1)
            g_string_append_printf(list, _("%d (weight %u)"), face->value, face->weight);
        else
            lab_append_whole(list, face->value);
    }
    return g_strdup_printf(ngettext("the face %s", "the faces %s", term->sides), list->str);
}

static char *dice_in_words(const LabTerm *term)
{
    const LabText dice = lab_format_whole(term->dice);
    if (term->kind == LAB_DIE_FUDGE)
        return g_strdup_printf(
            ngettext("%s Fudge die (-1, 0 or +1)", "%s Fudge dice (each -1, 0 or +1)", term->dice),
            dice.text);

    g_autofree char *faces = term->kind == LAB_DIE_LISTED
                                 ? listed_faces_in_words(term)
                                 : g_strdup_printf(ngettext("%s side", "%s sides", term->sides),
                                                   lab_format_whole(term->sides).text);
    /* Translators: the second %s is "6 sides" or "the faces 1, 2, 2". */
    return g_strdup_printf(ngettext("%s die with %s", "%s dice with %s", term->dice), dice.text,
                           faces);
}

static char *term_in_words(const LabTerm *term)
{
    g_autofree char *dice = dice_in_words(term);
    if (!lab_term_drops(term))
        return g_steal_pointer(&dice);
    /* Translators: in these, the first %s is "4 dice with 6 sides". */
    if (term->kept == 1)
        return g_strdup_printf(
            term->keeps_lowest ? _("%s, keeping the lowest") : _("%s, keeping the highest"), dice);
    if (term->kept == term->dice - 1)
        return g_strdup_printf(term->keeps_lowest ? _("%s, dropping the highest")
                                                  : _("%s, dropping the lowest"),
                               dice);
    return g_strdup_printf(
        term->keeps_lowest
            ? ngettext("%s, keeping the lowest %u", "%s, keeping the lowest %u", term->kept)
            : ngettext("%s, keeping the highest %u", "%s, keeping the highest %u", term->kept),
        dice, term->kept);
}

/* Frees `so_far`. */
static char *join(char *so_far, gboolean subtracted, const char *next)
{
    char *joined = g_strdup_printf(subtracted ? _("%s, minus %s") : _("%s, plus %s"), so_far, next);
    g_free(so_far);
    return joined;
}

char *lab_notation_in_words(const LabNotation *notation)
{
    const LabTerm *first = notation->terms;
    const gboolean constant_leads = first->subtracted;
    char *words =
        constant_leads ? g_strdup(lab_format_whole(notation->constant).text) : term_in_words(first);
    if (!constant_leads && first->kept > 1) {
        g_autofree char *dice = words;
        words = g_strdup_printf(_("The total of %s"), dice);
    }
    for (guint i = constant_leads ? 0 : 1; i < notation->n_terms; i++) {
        g_autofree char *term = term_in_words(&notation->terms[i]);
        words = join(words, notation->terms[i].subtracted, term);
    }
    if (!constant_leads && notation->constant != 0)
        words = join(words, notation->constant < 0, lab_format_whole(ABS(notation->constant)).text);
    return words;
}
