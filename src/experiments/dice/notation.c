#include "experiments/dice/notation.h"

#include "core/i18n.h"

#include <stdlib.h>

void lab_notation_free(LabNotation *notation)
{
    for (guint i = 0; i < notation->n_terms; i++)
        g_free(notation->terms[i].faces);
    g_free(notation->terms);
    g_free(notation);
}

static int compare_faces(const void *one, const void *other)
{
    const LabFace *a = one, *b = other;
    return a->value != b->value ? a->value - b->value : (int)a->weight - (int)b->weight;
}

static gboolean counts_up_from(const LabTerm *term, int first)
{
    for (guint i = 0; i < term->sides; i++)
        if (term->faces[i].value != first + (int)i)
            return FALSE;
    return !lab_term_is_loaded(term);
}

void lab_term_take_faces(LabTerm *term, LabFace *faces, guint sides)
{
    guint factor = faces[0].weight;
    for (guint i = 1; i < sides; i++)
        factor = lab_common_factor(factor, faces[i].weight);
    term->weight = 0;
    for (guint i = 0; i < sides; i++) {
        faces[i].weight /= factor;
        term->weight += faces[i].weight;
    }
    qsort(faces, sides, sizeof *faces, compare_faces);
    term->faces = faces;
    term->sides = sides;
    term->kind = counts_up_from(term, 1)                  ? LAB_DIE_NUMBERED
                 : sides == 3 && counts_up_from(term, -1) ? LAB_DIE_FUDGE
                                                          : LAB_DIE_LISTED;
}

gboolean lab_notation_is_plain(const LabNotation *notation)
{
    const LabTerm *term = notation->terms;
    return notation->n_terms == 1 && notation->constant == 0 && term->kind == LAB_DIE_NUMBERED &&
           !term->subtracted && !lab_term_drops(term);
}

gboolean lab_notation_is_loaded(const LabNotation *notation)
{
    for (guint i = 0; i < notation->n_terms; i++)
        if (lab_term_is_loaded(&notation->terms[i]))
            return TRUE;
    return FALSE;
}

LabTotals lab_notation_totals(const LabNotation *notation)
{
    LabTotals totals = {notation->constant, notation->constant, 0};
    for (guint i = 0; i < notation->n_terms; i++) {
        const LabTerm *term = &notation->terms[i];
        const gint64 least = (gint64)term->kept * term->faces[0].value;
        const gint64 most = least + term->kept * lab_term_spread(term);
        totals.lowest += term->subtracted ? -most : least;
        totals.highest += term->subtracted ? -least : most;
        for (guint face = 1; face < term->sides; face++)
            totals.step = lab_common_factor(
                (guint)totals.step, (guint)(term->faces[face].value - term->faces[0].value));
    }
    totals.step = MAX(totals.step, 1);
    return totals;
}

static void append_listed_faces(GString *text, const LabTerm *term)
{
    for (guint i = 0; i < term->sides; i++) {
        g_string_append_printf(text, "%c%d", i == 0 ? '{' : ',', term->faces[i].value);
        if (term->faces[i].weight > 1)
            g_string_append_printf(text, ":%u", term->faces[i].weight);
    }
    g_string_append_c(text, '}');
}

static void append_term(GString *text, const LabTerm *term)
{
    if (term->subtracted || text->len > 0)
        g_string_append_c(text, term->subtracted ? '-' : '+');
    if (term->dice > 1)
        g_string_append_printf(text, "%u", term->dice);
    g_string_append_c(text, 'd');
    if (term->kind == LAB_DIE_NUMBERED)
        g_string_append_printf(text, "%u", term->sides);
    else if (term->kind == LAB_DIE_FUDGE)
        g_string_append_c(text, 'F');
    else
        append_listed_faces(text, term);
    if (lab_term_drops(term))
        g_string_append_printf(text, "k%c%u", term->keeps_lowest ? 'l' : 'h', term->kept);
}

char *lab_notation_format(const LabNotation *notation)
{
    /* A command line would take a leading minus for an option. */
    const gboolean constant_leads = notation->terms[0].subtracted && notation->constant >= 0;
    GString *text = g_string_new(NULL);
    if (notation->terms[0].subtracted)
        g_string_append_printf(text, "%" G_GINT64_FORMAT, constant_leads ? notation->constant : 0);
    for (guint i = 0; i < notation->n_terms; i++)
        append_term(text, &notation->terms[i]);
    if (notation->constant != 0 && !constant_leads)
        g_string_append_printf(text, "%+" G_GINT64_FORMAT, notation->constant);
    return g_string_free(text, FALSE);
}

static gboolean parse_value(const LabSetting *setting G_GNUC_UNUSED, const char *text,
                            LabValue *value, GError **error)
{
    g_autoptr(LabNotation) notation = lab_notation_parse(text, error);
    if (!notation)
        return FALSE;
    value->text = lab_notation_format(notation);
    return TRUE;
}

const LabSettingType lab_type_notation = {.placeholder = N_("NOTATION"), .parse = parse_value};
