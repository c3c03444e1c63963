#include "experiments/draws/draft.h"

#include "core/format.h"
#include "core/i18n.h"
#include "experiments/draws/colours.h"

static void clear_kind(gpointer data)
{
    LabDraftKind *kind = data;

    g_free(kind->label);
    g_free(kind->count);
}

LabDraft *lab_draft_new(void)
{
    LabDraft *draft = g_array_new(FALSE, TRUE, sizeof(LabDraftKind));

    g_array_set_clear_func(draft, clear_kind);
    return draft;
}

void lab_draft_load(LabDraft *draft, const LabBag *bag)
{
    g_array_set_size(draft, 0);
    for (const LabKind *kind = bag->kinds; kind < bag->kinds + bag->n_kinds; kind++) {
        const LabDraftKind copy = {g_strdup(kind->label), g_strdup_printf("%u", kind->count),
                                   kind->colour, kind->colour_is_chosen};

        g_array_append_val(draft, copy);
    }
}

char *lab_draft_format(LabDraft *draft)
{
    GString *text = g_string_new(NULL);

    for (guint i = 0; i < draft->len; i++) {
        const LabDraftKind *kind = lab_draft_at(draft, i);

        lab_bag_append_entry(text, kind->label, kind->count,
                             kind->colour_is_chosen ? &kind->colour : NULL);
    }
    return g_string_free(text, FALSE);
}

void lab_draft_retype(LabDraft *draft, guint index, const char *label, const char *count)
{
    LabDraftKind *kind = lab_draft_at(draft, index);

    clear_kind(kind);
    kind->label = g_strdup(label);
    kind->count = g_strdup(count);
}

void lab_draft_choose_colour(LabDraft *draft, guint index, const char *word)
{
    LabDraftKind *chosen = lab_draft_at(draft, index);

    chosen->colour_is_chosen = word && lab_colour_parse(word, &chosen->colour);
    for (guint i = 0; i < draft->len; i++) {
        LabDraftKind *kind = lab_draft_at(draft, i);

        if (g_str_equal(kind->label, chosen->label)) {
            kind->colour = chosen->colour;
            kind->colour_is_chosen = chosen->colour_is_chosen;
        }
    }
}

void lab_draft_take_colours(LabDraft *draft, const LabBag *bag)
{
    for (guint i = 0; i < draft->len; i++) {
        g_autofree char *label = lab_tidy_label(lab_draft_at(draft, i)->label);

        lab_draft_at(draft, i)->colour = lab_bag_find(bag, label)->colour;
    }
}

static gboolean is_free(LabDraft *draft, const char *label, const LabColour *colour)
{
    for (guint i = 0; i < draft->len; i++)
        if (g_str_equal(lab_draft_at(draft, i)->label, label) ||
            (colour && lab_draft_at(draft, i)->colour == *colour))
            return FALSE;
    return TRUE;
}

void lab_draft_add_kind(LabDraft *draft)
{
    LabDraftKind kind = {.count = g_strdup("1")};

    for (guint i = 0; !kind.label && i < LAB_NAMED_COLOURS; i++) {
        const LabNamedColour *named = &lab_named_colours[i];

        kind.colour = named->colour;
        if (is_free(draft, _(named->word), &named->colour))
            kind.label = g_strdup(_(named->word));
    }
    for (guint number = draft->len + 1; !kind.label; number++)
        if (is_free(draft, lab_text("%u", number).text, NULL))
            kind.label = g_strdup_printf("%u", number);
    g_array_append_val(draft, kind);
}
